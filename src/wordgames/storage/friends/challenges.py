"""Words that players set for their friends."""

import hashlib
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import func, insert, select

from wordgames.model.friends import Attempt, Challenge
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import challenges, players, rounds, upsert, used_challenges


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


def _mark(token: str, player_id: int) -> dict[str, str]:
    return {"token": token, "mark": hashlib.sha256(f"{token}:{player_id}".encode()).hexdigest()}


async def mark_attempts(db: Transaction, player_id: int) -> None:
    """Leave a mark on each challenge that the player has opened. It outlives their rounds."""
    opened = select(challenges.c.token).join(rounds).where(rounds.c.player_id == player_id)
    if marks := [_mark(token, player_id) for token in await db.scalars(opened)]:
        await db.execute(upsert(used_challenges).on_conflict_do_nothing(), marks)


async def is_marked(db: Transaction, token: str, player_id: int) -> bool:
    return bool(await db.scalar(select(used_challenges.c.token).filter_by(**_mark(token, player_id))))
