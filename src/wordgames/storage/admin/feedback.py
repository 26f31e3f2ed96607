"""Players' messages and reports."""

from dataclasses import fields
from datetime import datetime

from sqlalchemy import delete, func, insert, select, update

from wordgames.model.admin import Feedback
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import feedback, players

_COLUMNS = [feedback.c[field.name] for field in fields(Feedback)]


async def add(db: Transaction, note: Feedback) -> None:
    await db.execute(insert(feedback), vars(note) | {"closed": False})


async def get_open(db: Transaction, feedback_id: int) -> Feedback | None:
    row = (await db.execute(select(*_COLUMNS).filter_by(id=feedback_id, closed=False))).first()
    return Feedback(*row) if row else None


async def is_waiting(db: Transaction, note: Feedback) -> bool:
    """Whether the player has said the very same, and it is still open."""
    same = {name: getattr(note, name) for name in ("player_id", "about", "subject", "text")}
    theirs = await db.scalars(select(feedback.c.closed).filter_by(**same))
    return not all(theirs)


async def written_since(db: Transaction, player_id: int, since: datetime) -> int:
    theirs = (feedback.c.player_id == player_id, feedback.c.created_at >= since)
    return await db.scalar(select(func.count()).where(*theirs)) or 0


async def count_open(db: Transaction, limit: int) -> int:
    """Stops counting at the limit."""
    some = select(feedback.c.id).filter_by(closed=False).limit(limit).subquery()
    return await db.scalar(select(func.count()).select_from(some)) or 0


async def oldest_open(db: Transaction, skip: int, limit: int) -> list[tuple[Feedback, str]]:
    """Each with its author's name."""
    name = select(players.c.name).where(players.c.id == feedback.c.player_id).scalar_subquery()
    query = select(*_COLUMNS, name).filter_by(closed=False).order_by(feedback.c.created_at, feedback.c.id)
    return [(Feedback(*row), author) for *row, author in await db.execute(query.offset(skip).limit(limit))]


async def set_closed(db: Transaction, feedback_id: int, closed: bool) -> bool:
    """False if that changes nothing."""
    changing = update(feedback).filter_by(id=feedback_id, closed=not closed).values(closed=closed)
    return bool(await db.scalar(changing.returning(feedback.c.id)))


async def drop_closed(db: Transaction, written_before: datetime) -> None:
    await db.execute(delete(feedback).filter_by(closed=True).where(feedback.c.created_at < written_before))
