"""Words that players miss in the dictionary. A player counts once for each word."""

from sqlalchemy import func, select

from wordgames.model.operating import Suggestion
from wordgames.storage.tables import suggestions, upsert
from wordgames.storage.transaction import Transaction


async def add(db: Transaction, player_id: int, language: str, word: str) -> None:
    values = {"player_id": player_id, "language": language, "word": word}
    await db.execute(upsert(suggestions).on_conflict_do_nothing(), values)


async def most_wanted(db: Transaction, limit: int) -> list[Suggestion]:
    word = (suggestions.c.language, suggestions.c.word)
    query = select(*word, func.count()).group_by(*word).order_by(func.count().desc(), *word)
    return [Suggestion(*row) for row in await db.execute(query.limit(limit))]
