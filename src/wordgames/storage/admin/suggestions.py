"""Words that players miss in the dictionary. A player counts once for each word."""

from collections.abc import Collection
from enum import StrEnum

from sqlalchemy import delete, select, tuple_, update

from wordgames.model.admin import Suggestion
from wordgames.storage.account.players import REACHABLE
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import players, suggestions, upsert, wanted_words

_COUNT = upsert(wanted_words).on_conflict_do_update(
    index_elements=wanted_words.primary_key, set_={"players": wanted_words.c.players + 1}
)


class Decision(StrEnum):
    AWAITED = "awaited"
    ACCEPTED = "accepted"
    CLOSED = "closed"


async def add(db: Transaction, player_id: int, language: str, word: str) -> bool:
    """False if the operator has turned the word down. It still counts, should they think again."""
    key = {"language": language, "word": word}
    verdict = await db.scalar(select(wanted_words.c.verdict).filter_by(**key))
    adding = upsert(suggestions).on_conflict_do_nothing().returning(suggestions.c.word)
    if await db.scalar(adding, key | {"player_id": player_id}):
        await db.execute(_COUNT, key | {"players": 1, "verdict": Decision.AWAITED})
    return bool(verdict != Decision.CLOSED)


async def was_made(db: Transaction, language: str, word: str) -> bool:
    return bool(await db.scalar(select(wanted_words.c.word).filter_by(language=language, word=word)))


async def most_wanted(
    db: Transaction, verdict: Decision, languages: Collection[str], limit: int
) -> list[Suggestion]:
    query = select(*wanted_words.c["language", "word", "players"]).filter_by(verdict=verdict)
    query = query.where(wanted_words.c.language.in_(list(languages)))
    query = query.order_by(wanted_words.c.players.desc(), wanted_words.c.language, wanted_words.c.word)
    return [Suggestion(*row) for row in await db.execute(query.limit(limit))]


async def judge(db: Transaction, language: str, word: str, verdict: Decision) -> bool:
    """False if nobody has suggested the word, or that is its verdict already."""
    judging = update(wanted_words).filter_by(language=language, word=word).values(verdict=verdict)
    return bool(
        await db.scalar(judging.where(wanted_words.c.verdict != verdict).returning(wanted_words.c.word))
    )


async def take_suggesters(db: Transaction, language: str, word: str, limit: int) -> list[tuple[int, str]]:
    """Forgets this many suggestions of an accepted word. Returns the id and language of those to tell."""
    key = {"language": language, "word": word}
    if not await db.lock(select(wanted_words.c.word).filter_by(**key, verdict=Decision.ACCEPTED)):
        return []
    ids = (await db.scalars(select(suggestions.c.player_id).filter_by(**key).limit(limit))).all()
    await db.execute(delete(suggestions).filter_by(**key).where(suggestions.c.player_id.in_(ids)))
    if len(ids) < limit:
        await db.execute(delete(wanted_words).filter_by(**key))
    else:
        await db.execute(update(wanted_words).filter_by(**key).values(players=wanted_words.c.players - limit))
    rows = await db.execute(select(players.c.id, players.c.language).where(players.c.id.in_(ids), REACHABLE))
    return [(player_id, spoken) for player_id, spoken in rows]


async def withdraw(db: Transaction, player_id: int) -> None:
    """Take a player's suggestions out of the counts. A word that only they wanted goes."""
    words = select(suggestions.c.language, suggestions.c.word).filter_by(player_id=player_id)
    theirs = tuple_(*wanted_words.primary_key).in_(words)
    await db.execute(update(wanted_words).where(theirs).values(players=wanted_words.c.players - 1))
    await db.execute(delete(wanted_words).where(theirs, wanted_words.c.players <= 0))
