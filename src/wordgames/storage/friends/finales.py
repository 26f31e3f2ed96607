"""Weeks that wait to be closed, their crowns, and the finales that wait to be sent."""

from collections.abc import Collection, Sequence
from datetime import date

from sqlalchemy import delete, exists, insert, select, update

from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.play.rounds import COUNTS
from wordgames.storage.tables import circle_members, circles, crowns, finales, rounds, unreachable

SKIP_BATCH = 1000


async def unclosed(db: Transaction, before: date, limit: int) -> Sequence[int]:
    """The circles that have yet to close a week before this one."""
    query = select(circles.c.id).where(circles.c.open_week < before).order_by(circles.c.open_week)
    return (await db.scalars(query.limit(limit))).all()


async def skip_unplayed(db: Transaction, open_week: date) -> None:
    """Closes the earlier weeks of many circles at once, if none of their members has played in them."""
    played = exists().where(
        circle_members.c.circle_id == circles.c.id,
        rounds.c.player_id == circle_members.c.player_id,
        COUNTS,
        rounds.c.day >= circles.c.open_week,
        rounds.c.day < open_week,
    )
    idle = select(circles.c.id).where(circles.c.open_week < open_week, ~played).limit(SKIP_BATCH)
    batch = idle.with_for_update(key_share=True, skip_locked=True).correlate(None)
    await db.execute(update(circles).where(circles.c.id.in_(batch)).values(open_week=open_week))


async def crown(db: Transaction, circle_id: int, week: date, player_ids: Collection[int]) -> None:
    """The schema refuses a crown that was given before."""
    if rows := [{"circle_id": circle_id, "week": week, "player_id": it} for it in player_ids]:
        await db.execute(insert(crowns), rows)


async def crowned(db: Transaction, circle_id: int, week: date) -> set[int]:
    return set(await db.scalars(select(crowns.c.player_id).filter_by(circle_id=circle_id, week=week)))


async def add(db: Transaction, circle_id: int, week: date, listeners: Collection[int | None]) -> None:
    """None stands for the circle's group."""
    if rows := [{"circle_id": circle_id, "week": week, "player_id": it} for it in listeners]:
        await db.execute(insert(finales), rows)


async def waiting(db: Transaction, limit: int) -> list[tuple[int, int]]:
    """The circle and id of each, oldest first."""
    query = select(finales.c.circle_id, finales.c.id).order_by(finales.c.id).limit(limit)
    return [(circle_id, finale_id) for circle_id, finale_id in await db.execute(query)]


async def take(db: Transaction, ids: Collection[int]) -> list[tuple[date, int | None]]:
    """The week and listener of each, but for those that another replica has taken."""
    taking = delete(finales).where(finales.c.id.in_(ids)).returning(finales.c.week, finales.c.player_id)
    return [(week, player_id) for week, player_id in await db.execute(taking)]


async def has_blocked(db: Transaction, player_id: int) -> bool:
    return await db.scalar(select(unreachable.c.chat_id).filter_by(chat_id=player_id)) is not None
