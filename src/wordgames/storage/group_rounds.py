"""The rounds that groups share."""

from collections.abc import Collection, Sequence
from dataclasses import astuple
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select, update

from wordgames.engine.games import UnknownKindError, restore
from wordgames.engine.shared import SHARED_KINDS
from wordgames.model.groups import Asked, GroupRound, Seat
from wordgames.storage.tables import group_rounds
from wordgames.storage.transaction import Transaction, all_given, given

# A group meets no answer twice within this many rounds.
REMEMBERED = 300

COLUMNS = group_rounds.c["id", "language", "kind", "state", "seats", "moved_at", "asked"]
OPEN = group_rounds.c.ended_at.is_(None)

_ADD = insert(group_rounds).values(all_given(group_rounds))
_SAVE = (
    update(group_rounds)
    .where(group_rounds.c.id == given(group_rounds, "id"))
    .values(all_given(group_rounds, "state", "seats", "asked", "moved_at", "ended_at"))
)


def read(row: Sequence[Any]) -> GroupRound:
    round_id, language, kind, state, seats, moved_at, asked = row
    if kind not in SHARED_KINDS:
        raise UnknownKindError(f"Groups have no game called {kind!r}")
    game, seated = SHARED_KINDS[kind].from_state(state), tuple(Seat(*seat) for seat in seats)
    return GroupRound(language, game, seated, moved_at, Asked(*asked) if asked else None, id=round_id)


def _changing(round_: GroupRound, now: datetime) -> dict[str, Any]:
    """A round that has ended keeps no names."""
    return {
        "id": round_.id,
        "state": round_.game.state(),
        "seats": [] if round_.ended else [(seat.player_id, seat.name) for seat in round_.seats],
        "asked": round_.asked and astuple(round_.asked),
        "moved_at": round_.moved_at,
        "ended_at": now if round_.ended else None,
    }


def add(db: Transaction, group_id: int, topic: int | None, round_: GroupRound, now: datetime) -> None:
    """The schema refuses a second open round in a topic."""
    fixed = {"group_id": group_id, "topic": topic or 0, "kind": round_.game.kind, "language": round_.language}
    db.defer(_ADD, **fixed, **_changing(round_, now), started_at=now)


def save(db: Transaction, round_: GroupRound, now: datetime) -> None:
    db.defer(_SAVE, **_changing(round_, now))


async def all_open(db: Transaction, group_ids: Collection[int]) -> list[GroupRound]:
    query = select(*COLUMNS).where(group_rounds.c.group_id.in_(group_ids), OPEN)
    return [read(row) for row in await db.execute(query)]


async def drawn_lately(db: Transaction, group_id: int, kind: str, language: str) -> list[str]:
    """Oldest first."""
    query = select(group_rounds.c.state).filter_by(group_id=group_id, kind=kind, language=language)
    states = (await db.scalars(query.order_by(group_rounds.c.started_at.desc()).limit(REMEMBERED))).all()
    return [drawn for state in reversed(states) if (drawn := restore(kind, state).drawn)]


async def close_idle(db: Transaction, before: datetime, now: datetime) -> None:
    idle = (
        select(group_rounds.c.id)
        .where(OPEN, group_rounds.c.moved_at < before)
        .with_for_update(skip_locked=True)
    )
    await db.execute(update(group_rounds).where(group_rounds.c.id.in_(idle)).values(ended_at=now, seats=[]))


async def absorb(db: Transaction, group_id: int, other_id: int, now: datetime) -> None:
    """Take over another group's rounds. Where both have one open, the other's closes."""
    ours = group_rounds.alias("ours")
    taken = select(ours.c.topic).where(ours.c.group_id == group_id, ours.c.ended_at.is_(None))
    theirs = update(group_rounds).filter_by(group_id=other_id)
    await db.execute(theirs.where(OPEN, group_rounds.c.topic.in_(taken)).values(ended_at=now, seats=[]))
    await db.execute(theirs.values(group_id=group_id))
