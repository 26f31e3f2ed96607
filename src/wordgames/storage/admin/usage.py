"""The census, and who has blocked the bot."""

from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import delete, func, insert, select

from wordgames.model.admin import Census
from wordgames.storage.admin.announcements import LISTENING
from wordgames.storage.groups import REACHABLE as STILL_A_MEMBER
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import census, circles, groups, players, unreachable


async def take_census(db: Transaction, today: date) -> Census:
    """Reads every player."""
    count = func.count()
    figures = select(
        count,
        *(count.filter(players.c.seen_on > today - timedelta(days=days)) for days in (1, 7, 30)),
        func.count(players.c.remind_at),
        select(count).where(unreachable.c.chat_id > 0).scalar_subquery(),
        select(count).select_from(groups).where(STILL_A_MEMBER).scalar_subquery(),
        select(count).select_from(circles).filter_by(group_id=None).scalar_subquery(),
    )
    audience = select(players.c.language, count).where(LISTENING).group_by(players.c.language)
    counted: tuple[Any, ...] = (*(await db.execute(figures)).one(), dict((await db.execute(audience)).all()))
    return Census(*counted)


async def store_census(db: Transaction, taken: Census, now: datetime) -> None:
    await db.execute(delete(census))
    await db.execute(insert(census), {"taken_at": now, "figures": vars(taken)})


async def stored_census(db: Transaction) -> Census | None:
    figures = await db.scalar(select(census.c.figures).order_by(census.c.taken_at.desc()))
    return Census(**figures) if figures else None


async def latest_to_block(db: Transaction, limit: int) -> list[tuple[int, str, datetime]]:
    """Each one's id and name, and since when."""
    query = (
        select(players.c.id, players.c.name, unreachable.c.since)
        .join_from(unreachable, players, players.c.id == unreachable.c.chat_id)
        .order_by(unreachable.c.since.desc())
    )
    return [(player_id, name, since) for player_id, name, since in await db.execute(query.limit(limit))]
