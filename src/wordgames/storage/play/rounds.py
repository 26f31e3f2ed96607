"""The rounds that players play alone."""

from collections.abc import Sequence
from datetime import date, datetime
from math import inf
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    and_,
    bindparam,
    case,
    func,
    insert,
    literal_column,
    select,
    union,
    update,
)

from wordgames.engine.daily import Puzzle
from wordgames.engine.games import restore
from wordgames.model.account import Player
from wordgames.model.messages import Tap
from wordgames.model.play.rounds import Mark, Purpose, Round, TimeoutNotice, purpose_of
from wordgames.model.play.snapshots import Snapshot
from wordgames.model.standings import Tally
from wordgames.storage.account import players
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import chats, rounds, unreachable
from wordgames.storage.tables import players as player_table
from wordgames.storage.traffic import buttons

_COLUMNS = rounds.c[
    "id",
    "slot",
    "language",
    "kind",
    "state",
    "day",
    "duel",
    "ended_at",
    "told",
    "started_at",
    "closes_at",
    "seconds",
    "stars",
]
_OPEN = rounds.c.ended_at.is_(None)
RANKED = rounds.c.slot == Purpose.DAILY.value
# As its index has it, and with no parameter, or the index would not be used.
COUNTS = and_(rounds.c.day.is_not(None), rounds.c.slot != literal_column("'archive'"))

_asked = select(bindparam("player", type_=BigInteger).label("id")).subquery("asked")
_SNAPSHOT = (
    select(chats.c.version, unreachable.c.chat_id, *players.COLUMNS, *_COLUMNS)
    .select_from(_asked)
    .outerjoin(chats, chats.c.id == _asked.c.id)
    .outerjoin(unreachable, unreachable.c.chat_id == _asked.c.id)
    .outerjoin(player_table, player_table.c.id == _asked.c.id)
    .outerjoin(rounds, and_(rounds.c.player_id == _asked.c.id, _OPEN))
    .order_by(func.coalesce(rounds.c.moved_at, rounds.c.started_at))
)
_SNAPSHOT_AT_TAP = _SNAPSHOT.add_columns(*buttons.COLUMNS)
_OWN = rounds.c.player_id == bindparam("player")
_OF_DAY = (
    select(*_COLUMNS)
    .where(_OWN, rounds.c.day == bindparam("day"))
    .order_by(COUNTS.desc(), rounds.c.started_at)
)
_ENDED_DAILY = and_(_OWN, COUNTS, ~_OPEN)
_LAST_DAY = select(func.max(rounds.c.day)).where(_ENDED_DAILY).correlate(None).scalar_subquery()
_LAST_DAILIES = select(*_COLUMNS).where(_ENDED_DAILY, rounds.c.day == _LAST_DAY).order_by(rounds.c.moved_at)
# Each duel has a slot of its own, and they are all counted together.
_SLOT = case((rounds.c.slot.like(literal_column("'duel:%'")), literal_column("'duel'")), else_=rounds.c.slot)
_WAY = (_SLOT, *rounds.c["kind", "size", "won", "effort"])
_TALLIES = select(*_WAY, func.count()).where(_OWN, ~_OPEN).group_by(*_WAY)
_RESULT = ("ended_at", "won", "effort", "told", "seconds", "stars")
_ADD = insert(rounds).values(all_given(rounds, *(it.name for it in rounds.c if it.name not in _RESULT)))
_SAVE = (
    update(rounds)
    .where(rounds.c.id == given(rounds, "id"))
    .values(all_given(rounds, "state", "moved_at", *_RESULT))
)
_TELL = update(rounds).where(rounds.c.id == given(rounds, "id")).values(all_given(rounds, "told"))
_MET = (
    select(rounds.c.answer)
    .filter_by(**{name: bindparam(name) for name in ("player_id", "kind", "language")})
    .where(rounds.c.answer.is_not(None))
    .order_by(rounds.c.started_at)
)


def _timed_out(closes_at: datetime | None, ended_at: datetime | None) -> bool:
    return bool(closes_at and ended_at and ended_at >= closes_at)


def _round(row: Sequence[Any]) -> Round:
    round_id, slot, language, kind, state, day, duel, ended_at, told, *timing = row
    started_at, closes_at, seconds, stars = timing
    return Round(
        purpose_of(slot, kind),
        language,
        restore(kind, state),
        day,
        duel,
        ended=bool(ended_at),
        timed_out=_timed_out(closes_at, ended_at),
        id=round_id,
        told=told and TimeoutNotice(told),
        started_at=started_at,
        closes_at=closes_at,
        seconds=seconds,
        stars=stars,
    )


async def _newest(db: Transaction, player_id: int, *conditions: ColumnElement[bool]) -> Round | None:
    query = select(*_COLUMNS).where(rounds.c.player_id == player_id, *conditions)
    query = query.order_by(rounds.c.ended_at.desc(), rounds.c.started_at.desc())
    row = (await db.execute(query.limit(1))).first()
    return _round(row) if row else None


async def snapshot(
    db: Transaction, player_id: int, tap: Tap | None = None, offered: tuple[str, ...] = ()
) -> Snapshot:
    """All that a move needs, in one statement. The player is given the `offered` languages."""
    query, more = (_SNAPSHOT_AT_TAP, buttons.parameters(tap)) if tap else (_SNAPSHOT, {})
    rows = await db.read(query, player=player_id, **more)
    split = 2 + len(players.COLUMNS)
    version, lost, *player = rows[0][:split]
    opened = [_round(row[split : split + len(_COLUMNS)]) for row in rows if row[split]]
    age = buttons.age(tap, *rows[0][split + len(_COLUMNS) :]) if tap else inf
    known = Player(*player, offered=offered) if player[0] else None
    return Snapshot(version, bool(lost), opened, known, button_age=age)


async def get(db: Transaction, player_id: int, round_id: int) -> Round | None:
    return await _newest(db, player_id, rounds.c.id == round_id)


async def of_day(db: Transaction, player_id: int, day: date) -> list[Round]:
    """Those that count, and then the archive's, oldest first."""
    return [*map(_round, await db.read(_OF_DAY, player=player_id, day=day))]


async def of_duel(db: Transaction, player_id: int, token: str) -> Round | None:
    return await _newest(db, player_id, rounds.c.duel == token)


async def last_finished(db: Transaction, player_id: int, kind: str) -> Round | None:
    return await _newest(db, player_id, rounds.c.kind == kind, ~_OPEN)


async def last_ended(db: Transaction, player_id: int) -> Round | None:
    return await _newest(db, player_id, ~_OPEN)


async def last_dailies(db: Transaction, player_id: int) -> list[Round]:
    """The rounds that count, of the last date on which one has ended."""
    return [*map(_round, await db.read(_LAST_DAILIES, player=player_id))]


def add(db: Transaction, player_id: int, round_: Round, now: datetime) -> None:
    """The schema refuses a second round for a slot, date or duel."""
    game = round_.game
    db.defer(
        _ADD,
        id=round_.id,
        player_id=player_id,
        slot=round_.slot,
        kind=game.kind,
        language=round_.language,
        state=game.state(),
        day=round_.day,
        duel=round_.duel,
        started_at=now,
        closes_at=round_.closes_at,
        moved_at=now,
        size=game.size,
        answer=game.drawn,
    )


def save(db: Transaction, round_: Round, now: datetime) -> None:
    game = round_.game
    result = (now, game.won, game.effort, round_.told, round_.seconds, round_.stars)
    values = dict(zip(_RESULT, result, strict=True)) if round_.ended else dict.fromkeys(_RESULT)
    db.defer(_SAVE, id=round_.id, state=game.state(), moved_at=now, **values)


async def extend(db: Transaction, round_: Round) -> None:
    await db.execute(update(rounds).where(rounds.c.id == round_.id).values(closes_at=round_.closes_at))


def mark_told(db: Transaction, round_id: int, told: TimeoutNotice) -> None:
    db.defer(_TELL, id=round_id, told=told)


async def drawn_before(db: Transaction, player_id: int, kind: str, language: str) -> Sequence[str]:
    """Oldest first."""
    whose = {"player_id": player_id, "kind": kind, "language": language}
    return (await db.scalars(_MET, whose)).all()


async def marks(
    db: Transaction, player_id: int, first: date = date.min, last: date = date.max
) -> dict[Puzzle, Mark]:
    """In the order in which the player first opened them. Playing on in the archive replaces a mark."""
    query = select(*rounds.c["day", "kind", "language", "won", "closes_at", "ended_at", "told"])
    query = query.where(rounds.c.player_id == player_id, rounds.c.day.between(first, last))
    marked = {}
    for day, kind, language, won, closes_at, ended_at, told in await db.execute(
        query.order_by(COUNTS.desc(), rounds.c.started_at)
    ):
        goes_on = not ended_at or (_timed_out(closes_at, ended_at) and told != TimeoutNotice.SOLUTION)
        marked[Puzzle(day, kind, language)] = Mark.WON if won else Mark.UNFINISHED if goes_on else Mark.LOST
    return marked


async def tallies(db: Transaction, player_id: int) -> list[Tally]:
    return [Tally(*row) for row in await db.read(_TALLIES, player=player_id)]


async def lapsed(db: Transaction, puzzle: Puzzle, now: datetime) -> int:
    """How many have run out of time for it, and are still stored as open."""
    query = select(func.count()).select_from(rounds).filter_by(**vars(puzzle))
    return await db.scalar(query.where(_OPEN, COUNTS, rounds.c.closes_at <= now)) or 0


async def players_overdue(db: Transaction, since: datetime, limit: int) -> Sequence[int]:
    late = select(rounds.c.player_id).where(_OPEN, rounds.c.closes_at <= since)
    query = union(late.where(COUNTS, rounds.c.day <= since.date()), late.where(rounds.c.duel.is_not(None)))
    return (await db.scalars(query.limit(limit))).all()
