"""The operator's say on words: judging suggestions, allowing and blocking."""

import asyncio
from datetime import datetime

from wordgames.engine.refusals import Refusal
from wordgames.model.admin import Rule, Suggestion
from wordgames.services import languages
from wordgames.services.admin import amended_lists
from wordgames.services.admin.operating import record
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.housekeeping import broadcast_room
from wordgames.services.languages import Reading
from wordgames.services.play.turn import Turn
from wordgames.storage.admin import suggestions, word_rules
from wordgames.storage.admin.suggestions import Decision
from wordgames.storage.machinery.database import Transaction

# Shorter ones are part of too many words. A longer one would not fit on a button.
BLOCKED_LENGTHS = range(3, 21)


async def read(turn: Turn, text: str) -> list[Reading]:
    """What the one word in the text may be. With more than one reading, the operator has to choose.

    A word that was suggested, allowed or blocked in a language is that language's before any that lists it.
    """
    found = languages.readings(turn, text)
    if isinstance(found, Refusal):
        return []
    await turn.dictionaries.load(*(it.language for it in found))
    met = {Reading(it.language, it.word) for it in await word_rules.every(turn.db)}
    met |= {it for it in found if await suggestions.was_made(turn.db, it.language, it.word)}
    for has in (met.__contains__, lambda it: languages.is_listed(turn, it)):
        if having := await languages.having(turn, found, has):
            return having
    return found


async def stored_rules(db: Transaction) -> frozenset[Rule]:
    return await word_rules.every(db)


async def wanted(turn: Turn, limit: int) -> list[Suggestion]:
    """In the offered languages. Suggestions that the lists have caught up with are closed on the way."""
    lexicons = turn.dictionaries.lexicons
    while True:
        found = await suggestions.most_wanted(turn.db, Decision.AWAITED, lexicons, limit)
        await turn.dictionaries.load(*(it.language for it in found))
        known = [it for it in found if it.word in lexicons[it.language].accepted]
        if not known:
            return found
        for it in known:
            await suggestions.judge(turn.db, it.language, it.word, Decision.CLOSED)


async def allow(turn: Turn, language: str, word: str) -> bool:
    """False if the lists accept it already."""
    if word in (turn.dictionaries.listed or turn.dictionaries).lexicons[language].accepted:
        return False
    await word_rules.put(turn.db, language, word, allowed=True)
    await suggestions.judge(turn.db, language, word, Decision.ACCEPTED)
    record(turn, f"allowed the word {word}")
    return True


async def reject(turn: Turn, language: str, word: str) -> bool:
    """It stays off the list however many more suggest it. False if it was not on the list."""
    if any(
        (it.language, it.word) == (language, word) and it.allowed for it in await word_rules.every(turn.db)
    ):
        return False
    if rejected := await suggestions.judge(turn.db, language, word, Decision.CLOSED):
        record(turn, f"rejected the word {word}")
    return rejected


async def block(turn: Turn, language: str, word: str) -> bool:
    """False if the games cannot spare it."""
    in_force = await word_rules.every(turn.db)
    if not await asyncio.to_thread(amended_lists.can_spare, turn.dictionaries, in_force, language, word):
        return False
    await word_rules.put(turn.db, language, word, blocked=True)
    record(turn, f"blocked the word {word}")
    return True


async def reset(turn: Turn, language: str, word: str) -> bool:
    """Undoes allowing, blocking and rejecting. False if there was nothing to undo."""
    removed = await word_rules.remove(turn.db, language, word)
    reopened = await suggestions.judge(turn.db, language, word, Decision.AWAITED)
    if removed or reopened:
        record(turn, f"reset the word {word}")
    return removed or reopened


async def take_suggesters(
    db: Transaction, now: datetime, dictionaries: Dictionaries
) -> list[tuple[int, str, str]]:
    """Whom to tell now that their word is accepted: each one's id and language, and the word."""
    for it in await suggestions.most_wanted(db, Decision.ACCEPTED, dictionaries.languages, 1):
        await dictionaries.load(it.language)
        if it.word in dictionaries.lexicons[it.language].accepted and (room := await broadcast_room(db, now)):
            told = await suggestions.take_suggesters(db, it.language, it.word, room)
            return [(player_id, language, it.word) for player_id, language in told]
    return []
