"""Circles of friends and their members."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import date, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.engine.daily import Calendar, zone_named
from wordgames.model.circles import Circle, Member, Roster
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import circle_members as members
from wordgames.storage.tables import circles, crowns, group_members, groups, players, unreachable, upsert

_CIRCLE = [circles.c[it.name] for it in fields(Circle)]

# Members with their names. One who has never played is known only to their group.
NAMED = members.outerjoin(players, players.c.id == members.c.player_id).outerjoin(
    group_members,
    and_(group_members.c.group_id == members.c.circle_id, group_members.c.player_id == members.c.player_id),
)
NAME = func.coalesce(players.c.name, group_members.c.name, "")

_CROWNS = select(func.count()).where(
    crowns.c.circle_id == members.c.circle_id, crowns.c.player_id == members.c.player_id
)
_MEMBERS = (
    select(
        *members.c["id", "player_id"],
        NAME,
        func.coalesce(players.c.language, DEFAULT_LANGUAGE),
        *members.c["joined_at", "hears_finale"],
        _CROWNS.scalar_subquery(),
        *players.c["day_zone", "day_reached", "oldest_open"],
    )
    .select_from(NAMED)
    .where(members.c.circle_id == bindparam("circle"))
    .order_by(members.c.id)
)


def is_active(circle_id: ColumnElement[int]) -> ColumnElement[bool]:
    """The circle of a group that has removed the bot is kept for a while, and shown nowhere."""
    return ~exists().where(groups.c.id == circle_id, unreachable.c.chat_id == groups.c.chat_id)


def _member(row: Sequence[Any]) -> Member:
    zone, reached, oldest = row[-3:]
    values: list[Any] = [*row[:-3], Calendar(zone_named(zone), reached or date.min, oldest or date.min)]
    return Member(*values)


async def roster_of(db: Transaction, circle: Circle) -> Roster:
    rows = await db.execute(_MEMBERS, {"circle": circle.id})
    return Roster(circle, [*map(_member, rows)])


async def _find(db: Transaction, condition: ColumnElement[bool], lock: bool) -> Roster | None:
    query = select(*_CIRCLE).where(condition)
    # This lock leaves the key free, so a member's finish does not wait for it.
    rows = await db.lock(query, key_share=True) if lock else (await db.execute(query)).all()
    return await roster_of(db, Circle(*rows[0])) if rows else None


async def get(db: Transaction, circle_id: int, lock: bool = False) -> Roster | None:
    """Lock it to change its members or its week. Lock several in the order of their ids."""
    return await _find(db, circles.c.id == circle_id, lock)


async def is_shown(db: Transaction, circle_id: int) -> bool:
    return bool(await db.scalar(select(is_active(literal(circle_id, BigInteger)))))


async def invited_to(db: Transaction, token: str, lock: bool = False) -> Roster | None:
    return await _find(db, circles.c.token == token, lock)


async def add(db: Transaction, circle: Circle) -> None:
    """Does nothing for a group that has its circle already."""
    row = vars(circle) | {"group_id": None if circle.is_league else circle.id}
    await db.execute(upsert(circles).on_conflict_do_nothing(), row)


async def change(db: Transaction, circle_id: int, **changes: object) -> None:
    await db.execute(update(circles).filter_by(id=circle_id).values(changes))


async def of_player(db: Transaction, player_id: int, even_inactive: bool = False) -> list[Circle]:
    query = select(*_CIRCLE).join(members).where(members.c.player_id == player_id).order_by(members.c.id)
    rows = await db.execute(query if even_inactive else query.where(is_active(circles.c.id)))
    return [Circle(*row) for row in rows]


async def add_member(db: Transaction, circle_id: int, player_id: int, now: datetime) -> None:
    seat = {"circle_id": circle_id, "player_id": player_id, "joined_at": now, "hears_finale": True}
    await db.execute(insert(members), seat)


async def set_hears_finale(db: Transaction, seat: int, on: bool) -> None:
    await db.execute(update(members).filter_by(id=seat).values(hears_finale=on))


async def remove_member(db: Transaction, circle_id: int, player_id: int) -> None:
    """A league ends with its last member."""
    await db.execute(delete(members).filter_by(circle_id=circle_id, player_id=player_id))
    empty = ~exists().where(members.c.circle_id == circle_id)
    await db.execute(delete(circles).filter_by(id=circle_id, group_id=None).where(empty))


async def absorb(db: Transaction, group_id: int, other_id: int) -> None:
    """Put those on another group's card on this one's."""
    ours, seat = literal(group_id, BigInteger), members.c["player_id", "joined_at", "hears_finale"]
    circle = select(ours, ours.label("owner"), circles.c.name, circles.c.open_week).filter_by(id=other_id)
    theirs = select(ours, *seat).where(members.c.circle_id == other_id)
    for adding in (
        upsert(circles).from_select(["id", "group_id", "name", "open_week"], circle),
        upsert(members).from_select(["circle_id", *seat], theirs),
    ):
        await db.execute(adding.on_conflict_do_nothing())
