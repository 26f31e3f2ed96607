"""Players and their settings."""

from collections.abc import Collection
from dataclasses import fields
from datetime import datetime, timedelta
from functools import lru_cache

from sqlalchemy import ColumnElement, bindparam, delete, exists, insert, or_, select, update
from sqlalchemy.sql.dml import UpdateBase

from wordgames.model.account import Player
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import players, unreachable

COLUMNS = [players.c[field.name] for field in fields(Player) if field.name in players.c]
_NAMES = [str(it.name) for it in COLUMNS]
REACHABLE = ~exists().where(unreachable.c.chat_id == players.c.id)

# The next reminder is never further off, unless it was set by a clock that has since gone back.
FURTHEST_REMINDER = timedelta(hours=25)

_GET = select(*COLUMNS).where(players.c.id == bindparam("player"))
_ADD = insert(players).values(all_given(players))


@lru_cache
def _updating(columns: tuple[str, ...]) -> UpdateBase:
    return update(players).where(players.c.id == given(players, "id")).values(all_given(players, *columns))


def _stored(player: Player) -> dict[str, object]:
    return {name: getattr(player, name) for name in _NAMES}


async def get(db: Transaction, player_id: int) -> Player | None:
    row = (await db.execute(_GET, {"player": player_id})).first()
    return Player(*row) if row else None


def add(db: Transaction, player: Player) -> None:
    db.defer(_ADD, **_stored(player))


def save(db: Transaction, before: Player, after: Player) -> None:
    """Writes only what differs, so that it undoes nobody else's change."""
    if after is before:
        return
    old, new = vars(before), vars(after)
    if changes := {name: new[name] for name in _NAMES if new[name] != old[name]}:
        db.defer(_updating(tuple(changes)), id=after.id, **changes)


async def erase(db: Transaction, player_id: int) -> None:
    """Deletes the player and every row that refers to them."""
    await db.execute(delete(players).where(players.c.id == player_id))
    db.erases = True


async def change_all(db: Transaction, player_ids: Collection[int], **changes: object) -> None:
    await db.execute(update(players).where(players.c.id.in_(player_ids)).values(changes))


def _due(now: datetime) -> list[ColumnElement[bool]]:
    """Two conditions, as each alone can be read off the index in order."""
    return [players.c.remind_at <= now, players.c.remind_at > now + FURTHEST_REMINDER]


async def any_due_reminder(db: Transaction, now: datetime) -> bool:
    return bool(await db.scalar(select(or_(*(exists().where(it, REACHABLE) for it in _due(now))))))


async def lock_due_reminders(db: Transaction, now: datetime, limit: int) -> list[Player]:
    """Oldest first, of players who have not blocked the bot; then those that are too far off."""
    for condition in _due(now):
        due = select(*COLUMNS).where(condition, REACHABLE).order_by(players.c.remind_at).limit(limit)
        if rows := await db.lock(due, key_share=True, skip_locked=True):
            return [Player(*row) for row in rows]
    return []
