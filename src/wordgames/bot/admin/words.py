"""/admin words, allow, block and reset."""

from functools import partial

from wordgames.bot.admin.orders import Orders, first_word, page_in
from wordgames.bot.routing import Answer
from wordgames.bot.typed.languages import read_language
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.services.admin import words
from wordgames.services.play.turn import Turn
from wordgames.views.admin import words as views

_DECISIONS = {"allow": words.allow, "reject": words.reject, "block": words.block, "reset": words.reset}


async def suggested(turn: Turn, _rest: str) -> Answer:
    return views.suggested(await words.wanted(turn, views.SHOWN))


async def changes(turn: Turn, page: str) -> Answer:
    return views.changes(await words.stored_rules(turn.db), page_in(page))


async def decide(verb: str, turn: Turn, text: str) -> Answer:
    """A language may follow the word, by its code or its name."""
    word, rest = first_word(text)
    code = read_language(turn, rest, turn.player.offered)
    lengths = WORD_LENGTHS if verb == "allow" else words.BLOCKED_LENGTHS
    found = [
        it
        for it in await words.read(turn, f"{word} {code}" if code else text)
        if len(it.word) in lengths and len(it.word.encode()) <= views.MAX_WORD_BYTES
    ]
    if not found:
        return views.ask_for_word(verb, views.not_a_word(verb) if text else "")
    if len(found) > 1:
        return views.which_language(verb, found)
    [read] = found
    done = await _DECISIONS[verb](turn, read.language, read.word)
    undo = read if done and verb != "reset" else None
    note = views.outcome(verb, read, done)
    if verb == "allow" and read.word in turn.dictionaries.lexicons[read.language].blocked:
        note = f"{note} {views.still_blocked()}"
    return views.suggested(await words.wanted(turn, views.SHOWN), note, undo)


ORDERS: Orders = {
    "words": suggested,
    "changes": changes,
    **{verb: partial(decide, verb) for verb in _DECISIONS},
}
