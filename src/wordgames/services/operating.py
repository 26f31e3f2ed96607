"""What the operator sees of the whole bot, and the words that players suggest to them."""

from wordgames.engine.daily import month_of
from wordgames.engine.fillword import WORD_LENGTHS
from wordgames.model.operating import Suggestion, Usage
from wordgames.model.standings import Score
from wordgames.services.standings import LEADERS
from wordgames.services.turn import Turn
from wordgames.storage import scores, suggestions, usage

SHOWN = 30


async def overview(turn: Turn) -> tuple[Usage, list[Suggestion]]:
    lexicons = turn.dictionaries.lexicons
    wanted = await suggestions.most_wanted(turn.db, 100 * SHOWN)
    missing = [it for it in wanted if it.word not in lexicons[it.language].accepted]
    return await usage.measure(turn.db, turn.today), missing[:SHOWN]


async def leaders_and_hidden(turn: Turn) -> tuple[list[Score], list[tuple[int, str]]]:
    return await scores.leaders(turn.db, month_of(turn.today), LEADERS), await usage.unlisted(turn.db, SHOWN)


def could_be_a_word(turn: Turn, language: str, word: str) -> bool:
    lexicon = turn.dictionaries.lexicons.get(language)
    return bool(lexicon and lexicon.alphabet.spells(word) and len(word) in WORD_LENGTHS)


async def suggest(turn: Turn, language: str, word: str) -> bool:
    """False if the word is accepted already."""
    if word in turn.dictionaries.lexicons[language].accepted:
        return False
    await suggestions.add(turn.db, turn.player.id, language, word)
    return True
