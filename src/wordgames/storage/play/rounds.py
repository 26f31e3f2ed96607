"""The rounds that players play alone."""

from collections.abc import Sequence
from datetime import date, datetime
from math import inf
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, and_, bindparam, func, insert, select, update

from wordgames.engine.daily import oldest_playable
from wordgames.engine.games import restore
from wordgames.model.account import Player
from wordgames.model.messages import Tap
from wordgames.model.play.rounds import Mark, Purpose, Round, TimeoutNotice
from wordgames.model.play.snapshots import Snapshot
from wordgames.model.standings import Tally
from wordgames.storage.account import players
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import chats, rounds, unreachable
from wordgames.storage.tables import players as player_table
from wordgames.storage.traffic import buttons

_COLUMNS = rounds.c["id", "slot", "language", "kind", "state", "day", "challenge", "ended_at", "told"]
_OPEN = rounds.c.ended_at.is_(None)
RANKED = rounds.c.slot == Purpose.DAILY.value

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
_RESULT = ("ended_at", "won", "effort", "told")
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


def _timed_out(slot: str, day: date, ended_at: datetime | None) -> bool:
    return bool(slot == Purpose.DAILY and ended_at and day < oldest_playable(ended_at))


def _round(row: Sequence[Any]) -> Round:
    round_id, slot, language, kind, state, day, challenge, ended_at, told = row
    purpose = Purpose.ORDINARY if slot == kind else Purpose(slot)
    timed_out = _timed_out(slot, day, ended_at)
    game, ended = restore(kind, state), bool(ended_at)
    return Round(
        purpose, language, game, day, challenge, ended, timed_out, round_id, told and TimeoutNotice(told)
    )


async def _newest(db: Transaction, player_id: int, *conditions: ColumnElement[bool]) -> Round | None:
    query = select(*_COLUMNS).where(rounds.c.player_id == player_id, *conditions)
    query = query.order_by(rounds.c.ended_at.desc(), rounds.c.started_at.desc())
    row = (await db.execute(query.limit(1))).first()
    return _round(row) if row else None


async def snapshot(db: Transaction, player_id: int, tap: Tap | None = None) -> Snapshot:
    """All that a move needs, in one statement."""
    query, more = (_SNAPSHOT_AT_TAP, buttons.parameters(tap)) if tap else (_SNAPSHOT, {})
    rows = (await db.execute(query, {"player": player_id, **more})).all()
    split = 2 + len(players.COLUMNS)
    version, lost, *player = rows[0][:split]
    opened = [_round(row[split : split + len(_COLUMNS)]) for row in rows if row[split]]
    age = buttons.age(tap, *rows[0][split + len(_COLUMNS) :]) if tap else inf
    return Snapshot(version, bool(lost), opened, Player(*player) if player[0] else None, button_age=age)


async def get(db: Transaction, player_id: int, round_id: int) -> Round | None:
    return await _newest(db, player_id, rounds.c.id == round_id)


async def daily_of(db: Transaction, player_id: int, day: date) -> Round | None:
    return await _newest(db, player_id, RANKED, rounds.c.day == day)


async def from_archive(db: Transaction, player_id: int, day: date) -> Round | None:
    return await _newest(db, player_id, rounds.c.slot == Purpose.ARCHIVE.value, rounds.c.day == day)


async def of_challenge(db: Transaction, player_id: int, token: str) -> Round | None:
    return await _newest(db, player_id, rounds.c.challenge == token)


async def last_finished(db: Transaction, player_id: int, kind: str) -> Round | None:
    return await _newest(db, player_id, rounds.c.kind == kind, ~_OPEN)


async def last_ended(db: Transaction, player_id: int) -> Round | None:
    return await _newest(db, player_id, ~_OPEN)


async def last_daily(db: Transaction, player_id: int) -> Round | None:
    return await _newest(db, player_id, RANKED, ~_OPEN)


def add(db: Transaction, player_id: int, round_: Round, now: datetime) -> None:
    """The schema refuses a second round for a slot, date or challenge."""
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
        challenge=round_.challenge,
        started_at=now,
        moved_at=now,
        size=game.size,
        answer=game.drawn,
    )


def save(db: Transaction, round_: Round, now: datetime) -> None:
    game = round_.game
    result = (now, game.won, game.effort, round_.told) if round_.ended else (None,) * len(_RESULT)
    db.defer(_SAVE, id=round_.id, state=game.state(), moved_at=now, **dict(zip(_RESULT, result, strict=True)))


def mark_told(db: Transaction, round_id: int, told: TimeoutNotice) -> None:
    db.defer(_TELL, id=round_id, told=told)


async def drawn_before(db: Transaction, player_id: int, kind: str, language: str) -> Sequence[str]:
    """Oldest first."""
    whose = {"player_id": player_id, "kind": kind, "language": language}
    return (await db.scalars(_MET, whose)).all()


async def daily_outcomes(db: Transaction, player_id: int) -> dict[date, bool | None]:
    """For each Daily that the player opened: won, lost, or None while it is open."""
    query = select(rounds.c.day, rounds.c.won).where(rounds.c.player_id == player_id, RANKED)
    return {row.day: row.won for row in await db.execute(query)}


async def marks(
    db: Transaction, player_id: int, first: date = date.min, last: date = date.max
) -> dict[date, Mark]:
    """For each date that the player has played. A game in the archive counts over the Daily before it."""
    query = select(*rounds.c["day", "slot", "won", "ended_at", "told"])
    query = query.where(rounds.c.player_id == player_id, rounds.c.day.between(first, last))
    query = query.order_by(RANKED.desc())
    marked = {}
    for day, slot, won, ended_at, told in await db.execute(query):
        goes_on = not ended_at or (_timed_out(slot, day, ended_at) and told != TimeoutNotice.SOLUTION)
        marked[day] = Mark.WON if won else Mark.UNFINISHED if goes_on else Mark.LOST
    return marked


async def tallies(db: Transaction, player_id: int) -> list[Tally]:
    way = (rounds.c.slot, rounds.c.kind, rounds.c.size, rounds.c.won, rounds.c.effort)
    query = select(*way, func.count()).where(rounds.c.player_id == player_id, ~_OPEN).group_by(*way)
    return [Tally(*row) for row in await db.execute(query)]


async def open_dailies(db: Transaction, day: date, language: str) -> int:
    query = select(func.count()).where(_OPEN, RANKED, rounds.c.day == day, rounds.c.language == language)
    return await db.scalar(query) or 0


async def players_with_daily_before(db: Transaction, day: date, limit: int) -> Sequence[int]:
    query = select(rounds.c.player_id).where(_OPEN, RANKED, rounds.c.day.is_not(None), rounds.c.day < day)
    return (await db.scalars(query.limit(limit))).all()
