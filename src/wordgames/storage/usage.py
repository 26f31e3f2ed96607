"""Figures for the operator."""

from datetime import date, timedelta

from sqlalchemy import func, select

from wordgames.model.operating import Usage
from wordgames.storage.tables import daily_attempts, leagues, players, rounds
from wordgames.storage.transaction import Transaction


async def measure(db: Transaction, today: date) -> Usage:
    count = func.count()
    people = select(
        count,
        count.filter(players.c.seen_on == today),
        count.filter(players.c.seen_on > today - timedelta(days=7)),
        func.count(players.c.remind_at),
    )
    others = (
        select(count).where(daily_attempts.c.day == today),
        select(count).where(rounds.c.ended_at.is_(None)),
        select(count).select_from(rounds),
        select(count).select_from(leagues),
    )
    return Usage(*(await db.execute(people)).one(), *[await db.scalar(query) or 0 for query in others])


async def unlisted(db: Transaction, limit: int) -> list[tuple[int, str]]:
    query = select(players.c.id, players.c.name).where(players.c.unlisted).order_by(players.c.id)
    return [(player_id, name) for player_id, name in await db.execute(query.limit(limit))]
