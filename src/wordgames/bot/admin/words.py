"""/admin words, allow, block and reset."""

from functools import partial

from wordgames.bot.admin.orders import Orders, page_in
from wordgames.bot.routing import Answer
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
    read = words.read(turn, text)
    if not read or len(read.word) not in (WORD_LENGTHS if verb == "allow" else words.BLOCKED_LENGTHS):
        return views.ask_for_word(verb, views.not_a_word(verb) if text else "")
    done = await _DECISIONS[verb](turn, read.language, read.word)
    undo = read.word if done and verb != "reset" else ""
    note = views.outcome(verb, read.word, done)
    if verb == "allow" and read.word in turn.dictionaries.lexicons[read.language].blocked:
        note = f"{note} {views.still_blocked()}"
    return views.suggested(await words.wanted(turn, views.SHOWN), note, undo)


ORDERS: Orders = {
    "words": suggested,
    "changes": changes,
    **{verb: partial(decide, verb) for verb in _DECISIONS},
}
