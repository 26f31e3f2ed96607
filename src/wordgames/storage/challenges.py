"""Words that players set for their friends."""

from dataclasses import asdict
from datetime import datetime

from sqlalchemy import func, insert, select

from wordgames.model.friends import Attempt, Challenge
from wordgames.storage.tables import challenges, players, rounds
from wordgames.storage.transaction import Transaction


async def add(db: Transaction, challenge: Challenge, now: datetime) -> None:
    await db.execute(insert(challenges), {**asdict(challenge), "created_at": now})


async def get(db: Transaction, token: str) -> Challenge | None:
    query = select(*challenges.c["token", "author_id", "word", "language"]).filter_by(token=token)
    row = (await db.execute(query)).first()
    return Challenge(*row) if row else None


async def made_since(db: Transaction, author_id: int, since: datetime) -> int:
    theirs = (challenges.c.author_id == author_id, challenges.c.created_at >= since)
    return await db.scalar(select(func.count()).where(*theirs)) or 0


async def best_attempts(db: Transaction, token: str, limit: int) -> list[Attempt]:
    query = (
        select(players.c.name, players.c.anonymous, rounds.c.won, rounds.c.effort)
        .join_from(rounds, players)
        .where(rounds.c.challenge == token, rounds.c.ended_at.is_not(None))
        .order_by(rounds.c.won.desc(), rounds.c.effort, rounds.c.ended_at)
    )
    return [Attempt(*row) for row in await db.execute(query.limit(limit))]
