"""Players and their settings."""

from dataclasses import fields
from datetime import datetime
from functools import lru_cache

from sqlalchemy import bindparam, delete, exists, insert, select, update
from sqlalchemy.sql.dml import UpdateBase

from wordgames.model.players import Player
from wordgames.storage.tables import players, unreachable
from wordgames.storage.transaction import Transaction, all_given, given

COLUMNS = [players.c[field.name] for field in fields(Player)]
REACHABLE = ~exists().where(unreachable.c.chat_id == players.c.id)

_GET = select(*COLUMNS).where(players.c.id == bindparam("player"))
_ADD = insert(players).values(all_given(players))


@lru_cache
def _updating(columns: tuple[str, ...]) -> UpdateBase:
    return update(players).where(players.c.id == given(players, "id")).values(all_given(players, *columns))


async def get(db: Transaction, player_id: int) -> Player | None:
    row = (await db.execute(_GET, {"player": player_id})).first()
    return Player(*row) if row else None


def add(db: Transaction, player: Player) -> None:
    db.defer(_ADD, **vars(player))


def save(db: Transaction, before: Player, after: Player) -> None:
    """Writes only what differs, so that it undoes nobody else's change."""
    if changes := {name: value for name, value in vars(after).items() if value != getattr(before, name)}:
        db.defer(_updating(tuple(changes)), id=after.id, **changes)


async def erase(db: Transaction, player_id: int) -> None:
    """Deletes the player and every row that refers to them."""
    await db.execute(delete(players).where(players.c.id == player_id))
    db.erases = True


async def any_due_reminder(db: Transaction, now: datetime) -> bool:
    return bool(await db.scalar(select(exists().where(players.c.remind_at <= now, REACHABLE))))


async def lock_due_reminders(db: Transaction, now: datetime, limit: int) -> list[Player]:
    """Of players who have not blocked the bot."""
    due = select(*COLUMNS).where(players.c.remind_at <= now, REACHABLE).order_by(players.c.remind_at)
    return [Player(*row) for row in await db.lock(due.limit(limit), key_share=True, skip_locked=True)]
