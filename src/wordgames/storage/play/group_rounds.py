"""The rounds that groups share."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select, update

from wordgames.engine.games import restore
from wordgames.model.play.rounds import Purpose, Round, Seat
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import group_rounds

# A group meets no answer twice within this many rounds.
REMEMBERED = 300

COLUMNS = group_rounds.c["id", "language", "kind", "state", "seats", "authors", "moved_at"]
OPEN = group_rounds.c.ended_at.is_(None)

_ADD = insert(group_rounds).values(all_given(group_rounds))
_SAVE = (
    update(group_rounds)
    .where(group_rounds.c.id == given(group_rounds, "id"))
    .values(all_given(group_rounds, "state", "seats", "authors", "moved_at", "ended_at"))
)


def read(row: Sequence[Any]) -> Round:
    round_id, language, kind, state, seats, authors, moved_at = row
    return Round(
        Purpose.GROUP,
        language,
        restore(kind, state).for_group(),
        id=round_id,
        seats=tuple(Seat(**seat | {"selection": tuple(seat["selection"])}) for seat in seats),
        authors=tuple(authors),
        moved_at=moved_at,
    )


def _changing(round_: Round, now: datetime) -> dict[str, Any]:
    """A round that has ended keeps no names."""
    return {
        "id": round_.id,
        "state": round_.game.state(),
        "seats": [] if round_.ended else [vars(seat) for seat in round_.seats],
        "authors": round_.authors,
        "moved_at": round_.moved_at,
        "ended_at": now if round_.ended else None,
    }


def add(db: Transaction, group_id: int, topic: int | None, round_: Round, now: datetime) -> None:
    """The schema refuses a second open round in a topic."""
    fixed = {"group_id": group_id, "topic": topic or 0, "kind": round_.game.kind, "language": round_.language}
    db.defer(_ADD, **fixed, **_changing(round_, now), started_at=now)


def save(db: Transaction, round_: Round, now: datetime) -> None:
    db.defer(_SAVE, **_changing(round_, now))


async def all_open(db: Transaction, group_ids: Collection[int]) -> list[Round]:
    query = select(*COLUMNS).where(group_rounds.c.group_id.in_(group_ids), OPEN)
    return [read(row) for row in await db.execute(query)]


async def drawn_lately(db: Transaction, group_id: int, kind: str, language: str) -> list[str]:
    """Oldest first."""
    query = select(group_rounds.c.state).filter_by(group_id=group_id, kind=kind, language=language)
    states = (await db.scalars(query.order_by(group_rounds.c.started_at.desc()).limit(REMEMBERED))).all()
    return [drawn for state in reversed(states) if (drawn := restore(kind, state).drawn)]


async def last_topic(db: Transaction, group_id: int) -> int:
    """Where the group played last: 0 for General, and outside forums."""
    query = select(group_rounds.c.topic).filter_by(group_id=group_id)
    return await db.scalar(query.order_by(group_rounds.c.started_at.desc()).limit(1)) or 0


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
