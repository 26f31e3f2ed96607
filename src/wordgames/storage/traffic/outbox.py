"""Messages that are decided but not yet known to have reached Telegram.

A chat's messages are sent by one replica at a time: the one that holds any of them. SQLite has one
writer at a time. On PostgreSQL a replica takes the chat's advisory lock before it looks for another holder,
and leaves the chat alone if it cannot have the lock at once.

Another replica's lease was timed by its own clock, so it counts for CLOCK_SKEW longer than it says, unless
it is seen to `lapse`.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Select,
    Text,
    and_,
    bindparam,
    case,
    cast,
    delete,
    exists,
    func,
    insert,
    literal_column,
    or_,
    select,
    true,
    union_all,
    update,
)
from sqlalchemy.sql.dml import UpdateBase

from wordgames.model.messages import Address, Lane, Outgoing, name_mark, named_players, without_name
from wordgames.storage.machinery.lists import among
from wordgames.storage.machinery.transaction import Transaction, given
from wordgames.storage.tables import Moment, new_buttons, outbox, posts, reservations, upsert
from wordgames.storage.traffic.jobs import CLOCK_SKEW


@dataclass(frozen=True)
class Lease:
    holder: int
    now: datetime
    until: datetime


@dataclass(frozen=True)
class Holding:
    """What a replica holds, or with no `holder` what nobody does."""

    holder: int | None
    last_timed: datetime
    first_due: datetime


@dataclass(frozen=True)
class Removed:
    player_id: int | None
    new_buttons: str


# One that reaches further was made before the clock went back.
LONGEST_RESERVATION = timedelta(minutes=1)


def _unreserved(chat_id: Any, holder: Any, now: Any, latest: Any) -> ColumnElement[bool]:
    theirs = (reservations.c.chat_id == chat_id, reservations.c.holder != holder)
    return ~exists().where(*theirs, reservations.c.until > now, reservations.c.until < latest)


_CONTENT = ("chat_id", "topic", "thread", "lane", "payload", "subject", "message_id", "attachment")
# Only the database keeps these, so that an erasure reaches them.
_CAUSE = ("player_id", "new_buttons")
_other = outbox.alias("other")
_SAME_CHAT = _other.c.chat_id == outbox.c.chat_id
_HELD_BY_ANOTHER = exists().where(
    _SAME_CHAT,
    _other.c.holder != bindparam("me"),
    _other.c.due_at > bindparam("past"),
    _other.c.timed_at <= bindparam("future"),
)
_READY = (
    select(outbox.c.chat_id)
    .where(
        ~exists().where(_SAME_CHAT, _other.c.id < outbox.c.id),
        ~_HELD_BY_ANOTHER,
        _unreserved(outbox.c.chat_id, bindparam("me"), bindparam("now"), bindparam("latest")),
        or_(
            outbox.c.due_at <= bindparam("now"),
            outbox.c.timed_at > bindparam("future"),
            and_(outbox.c.holder == bindparam("me"), exists().where(_SAME_CHAT, _other.c.holder.is_(None))),
        ),
    )
    .order_by(outbox.c.lane, outbox.c.id)
    .limit(bindparam("limit"))
)
_ready = _READY.subquery("ready")
_LOCK_READY = select(_ready.c.chat_id, func.pg_try_advisory_xact_lock(_ready.c.chat_id))
_TAKEN = (
    _READY.where(among(outbox.c.chat_id, "chats"))
    .with_for_update(skip_locked=True)
    .cte("taken")
    .prefix_with("MATERIALIZED")
)
_LEASED: dict[str, Any] = {
    "holder": bindparam("me"),
    "due_at": bindparam("until"),
    "timed_at": bindparam("now"),
}
_CLAIM = (
    update(outbox)
    .where(outbox.c.chat_id.in_(select(_TAKEN.c.chat_id)))
    .values(_LEASED)
    .returning(*outbox.c[*_CONTENT], outbox.c.failures, outbox.c.id)
)
# The sender serves every chat, so it never waits for a row.
_ASKED_FOR = among(_other.c.id, "ids")
_MINE = (
    select(_other.c.id)
    .where(_ASKED_FOR, _other.c.holder == bindparam("me"))
    .with_for_update(skip_locked=True)
    .cte("mine")
    .prefix_with("MATERIALIZED")
)
_THESE = outbox.c.id.in_(select(_MINE.c.id))
# If an older row cannot be removed, it will be sent again. So the newer ones stay and are sent again too,
# or the chat would end up showing an old board.
_BEHIND_ONE_THAT_STAYS = exists().where(
    _SAME_CHAT, _other.c.id < outbox.c.id, _ASKED_FOR, _other.c.id.not_in(select(_MINE.c.id))
)
_RENEW = update(outbox).where(_THESE).values(_LEASED).returning(outbox.c.id)
_REMOVE = delete(outbox).where(_THESE, ~_BEHIND_ONE_THAT_STAYS).returning(*outbox.c["id", *_CAUSE])
_reservation = upsert(reservations)
_RESERVE = _reservation.on_conflict_do_update(
    index_elements=reservations.primary_key,
    set_={"holder": _reservation.excluded.holder, "until": _reservation.excluded.until},
)
_HOLDINGS = select(outbox.c.holder, func.max(outbox.c.timed_at), func.min(outbox.c.due_at)).group_by(
    outbox.c.holder
)
_PAYLOAD_TEXT = cast(outbox.c.payload, Text)


def _content(message: Outgoing) -> dict[str, Any]:
    return {**vars(message.to), **{name: getattr(message, name) for name in (*_CONTENT[3:], *_CAUSE)}}


def _given_row(number: int) -> Select[Any]:
    columns = outbox.c[*_CONTENT, *_CAUSE]
    values = (bindparam(f"outbox_{it.name}_{number}", type_=it.type).label(it.name) for it in columns)
    return select(literal_column(str(number)).label("number"), *values)


@lru_cache
def _adding(count: int, dialect: str) -> UpdateBase:
    now, me, chat = (given(outbox, name) for name in ("created_at", "holder", "chat_id"))
    known, until = bindparam("outbox_known", type_=BigInteger), bindparam("outbox_until", type_=Moment)
    free = and_(
        ~exists().where(_other.c.chat_id == chat, or_(_other.c.id > known, _other.c.holder != me)),
        _unreserved(chat, me, now, bindparam("outbox_latest", type_=Moment)),
    )
    if dialect == "postgresql":
        free &= func.outbox_lock_if_free(chat, me, type_=Boolean)
    # A table of one row, so that it is decided once for all the messages.
    decided = select(free.label("free")).subquery("decided")
    # SQLAlchemy would compile an INSERT with a list of VALUES anew for every move.
    new = union_all(*map(_given_row, range(count))).subquery("written")
    claimed = and_(decided.c.free, new.c.chat_id == chat)
    row: dict[str, Any] = {name: new.c[name] for name in (*_CONTENT, *_CAUSE)}
    row |= {"holder": case((claimed, me)), "due_at": case((claimed, until), else_=now)}
    row |= {"created_at": now, "timed_at": now, "failures": literal_column("0")}
    rows = select(*row.values()).join_from(new, decided, true()).order_by(new.c.number)
    adding = insert(outbox).from_select(list(row), rows)
    same: dict[str, Any] = {name: literal_column(f"outbox.{name}") for name in ("chat_id", "subject")}
    posted = select(posts.c.message_id).filter_by(**same).scalar_subquery()
    return adding.returning(outbox.c.id, outbox.c.holder, posted.label("posted"))


async def add(db: Transaction, messages: Sequence[Outgoing], now: datetime) -> None:
    """For any replica to claim."""
    times = {"created_at": now, "due_at": now, "timed_at": now, "failures": 0}
    if messages:
        db.posts = True
        await db.execute(insert(outbox), [_content(message) | times for message in messages])


async def commit_with(
    db: Transaction, messages: Sequence[Outgoing], lease: Lease, known: int
) -> list[Outgoing]:
    """Add the messages and commit. Returns those that were claimed as they were written.

    Only those for the first one's chat can be, and only if they are next: `known` is the newest of that
    chat's rows that the holder has.
    """
    values = {
        f"{name}_{number}": value
        for number, message in enumerate(messages)
        for name, value in _content(message).items()
    }
    values |= {"chat_id": messages[0].to.chat_id, "known": known, "holder": lease.holder}
    values |= {"created_at": lease.now, "until": lease.until, "latest": lease.now + LONGEST_RESERVATION}
    rows = sorted(map(tuple, await db.finish(_adding(len(messages), db.dialect.name), **values)))
    return [
        replace(message, id=row_id, posted=posted or 0)
        for message, (row_id, holder, posted) in zip(messages, rows, strict=True)
        if holder
    ]


def _wanted(lease: Lease, limit: int) -> dict[str, Any]:
    ahead = {"future": lease.now + CLOCK_SKEW, "latest": lease.now + LONGEST_RESERVATION}
    return {"me": lease.holder, "now": lease.now, "past": lease.now - CLOCK_SKEW, "limit": limit, **ahead}


async def holdings(db: Transaction) -> list[Holding]:
    return [Holding(*row) for row in await db.execute(_HOLDINGS)]


async def lapse(db: Transaction, silent: Holding, now: datetime) -> None:
    """Ends the leases of a replica that has been seen to renew none for as long as they last."""
    over = now - CLOCK_SKEW
    unrenewed = select(_other.c.id).where(
        _other.c.holder == silent.holder, _other.c.timed_at <= silent.last_timed, _other.c.due_at > over
    )
    rows = unrenewed.with_for_update(skip_locked=True)
    await db.execute(update(outbox).where(outbox.c.id.in_(rows)).values(due_at=over))


async def claim(db: Transaction, lease: Lease, chats: int) -> list[Outgoing]:
    """All messages, oldest first, of chats that nobody holds and of the holder's chats that have new ones."""
    wanted = _wanted(lease, chats)
    if not (ready := (await db.scalars(_READY, wanted)).all()):
        return []
    if db.dialect.name == "postgresql":
        await db.open()
        ready = [chat_id for chat_id, locked in await db.execute(_LOCK_READY, wanted) if locked]
    rows = await db.execute(_CLAIM, wanted | {"chats": ready, "until": lease.until})
    found = (Outgoing(Address(*row[:3]), Lane(row.lane), *row[4:]) for row in rows)
    return sorted(found, key=lambda message: message.id)


async def renew(db: Transaction, ids: Collection[int], lease: Lease) -> set[int]:
    """Returns the ids that were still the holder's."""
    terms = {"ids": list(ids), "me": lease.holder, "now": lease.now, "until": lease.until}
    return set(await db.scalars(_RENEW, terms)) if ids else set()


async def remove(db: Transaction, ids: Collection[int], lease: Lease) -> dict[int, Removed]:
    """Returns the rows that were still the holder's, by id."""
    rows = await db.execute(_REMOVE, {"ids": list(ids), "me": lease.holder}) if ids else ()
    return {row_id: Removed(player_id, buttons or "") for row_id, player_id, buttons in rows}


async def reserve(db: Transaction, seconds: Mapping[int, float], lease: Lease) -> None:
    """Keep each of these chats from the other replicas for so long."""
    rows = [
        {"chat_id": chat_id, "holder": lease.holder, "until": lease.now + timedelta(seconds=it)}
        for chat_id, it in sorted(seconds.items())
    ]
    if rows:
        await db.execute(_RESERVE, rows)


async def cancel_reservations(db: Transaction, lease: Lease) -> None:
    await db.execute(delete(reservations).filter_by(holder=lease.holder))


async def release(
    db: Transaction, ids: Collection[int], lease: Lease, due: datetime, failed: Collection[int]
) -> None:
    failures = outbox.c.failures + case((outbox.c.id.in_(failed), 1), else_=0)
    free = update(outbox).where(_THESE).values(holder=None, due_at=due, timed_at=lease.now, failures=failures)
    await db.execute(free, {"ids": list(ids), "me": lease.holder})


async def redirect(db: Transaction, old_chat: int, new_chat: int) -> None:
    """Message ids do not carry over to a group's new chat, nor does a board that has a newer one there."""
    outdated = or_(
        exists().where(_other.c.chat_id == new_chat, _other.c.subject == outbox.c.subject),
        exists().where(posts.c.chat_id == new_chat, posts.c.subject == outbox.c.subject),
    )
    await db.execute(delete(outbox).where(outbox.c.chat_id == old_chat, outdated))
    await db.execute(
        update(outbox).filter_by(chat_id=old_chat).values(chat_id=new_chat, message_id=None, holder=None)
    )


async def forget_chat(db: Transaction, chat_id: int) -> None:
    for table in (outbox, posts, reservations, new_buttons):
        await db.execute(delete(table).filter_by(chat_id=chat_id))


async def forget_player(db: Transaction, player_id: int) -> None:
    """Their own chat, and what the messages to other chats say of them."""
    await forget_chat(db, player_id)
    for table in (outbox, new_buttons):
        await db.execute(update(table).filter_by(player_id=player_id).values(player_id=None))
    naming = select(outbox.c.id, _PAYLOAD_TEXT).where(_PAYLOAD_TEXT.contains(name_mark(player_id)))
    for row_id, payload in await db.lock(naming.order_by(outbox.c.id)):
        nameless = json.loads(without_name(payload, player_id))
        await db.execute(update(outbox).filter_by(id=row_id).values(payload=nameless))


async def players_named_in(db: Transaction, ids: Collection[int]) -> set[int]:
    return named_players("".join(await db.scalars(select(_PAYLOAD_TEXT).where(outbox.c.id.in_(ids)))))


async def expire(db: Transaction, ids: Collection[int], lease: Lease, before: datetime) -> int:
    """Deletes those of the holder's rows that were written before this time, and counts them."""
    old = delete(outbox).where(_THESE, outbox.c.created_at < before).returning(outbox.c.id)
    return len((await db.execute(old, {"ids": list(ids), "me": lease.holder})).all())


async def chats_waiting(db: Transaction, lane: Lane, failures: int) -> tuple[int, int]:
    """How many chats have a message in the lane, and how many of them have one that has failed so often."""
    chat = outbox.c.chat_id
    failing = case((exists().where(_SAME_CHAT, _other.c.failures >= failures), chat))
    query = select(func.count(chat.distinct()), func.count(failing.distinct())).where(outbox.c.lane == lane)
    chats, failed = (await db.execute(query)).one()
    return chats, failed


async def backlog(db: Transaction) -> tuple[int, datetime | None]:
    """How many messages there are, and when the oldest was written."""
    size, oldest = (await db.execute(select(func.count(), func.min(outbox.c.created_at)))).one()
    return size, oldest
