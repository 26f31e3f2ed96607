"""The boards of a duel's players, ranked."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    FromClause,
    Integer,
    and_,
    bindparam,
    case,
    exists,
    func,
    literal_column,
    or_,
    select,
)

from wordgames.engine.game import MOST_STARS
from wordgames.engine.games import KINDS, restore
from wordgames.model.duels import Board, Score
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import Moment, duel_players, players, rounds

_NOW = bindparam("now", type_=Moment)
_TIMED = [name for name, kind in KINDS.items() if kind.rules.timed]
# One guess or star outweighs any time, and a loss any win.
_STEP = literal_column("100000000", Integer)
_LOSS = literal_column("2000000000", Integer)


def _cost(board: FromClause) -> ColumnElement[Any]:
    """Less is better, and losses are all alike. NULL while the board can still be finished."""
    it = board.c
    steps = case((it.kind.in_(_TIMED), MOST_STARS - it.stars), else_=it.effort)
    ended = or_(it.ended_at.is_not(None), it.closes_at <= _NOW)
    return case((it.won, steps * _STEP + func.coalesce(it.seconds, 0)), (ended, _LOSS))


def _seat_at(board: FromClause, seat: FromClause) -> ColumnElement[bool]:
    return and_(
        seat.c.duel == board.c.duel, seat.c.player_id == board.c.player_id, seat.c.seated_at.is_not(None)
    )


_COST = _cost(rounds).label("cost")
_BOARDS = select(
    *players.c["id", "name", "anonymous"], *rounds.c["kind", "state", "stars", "seconds", "duel"], _COST
).join_from(rounds, players)
_SEATED = (
    _BOARDS.join(duel_players, _seat_at(rounds, duel_players))
    .where(rounds.c.duel.in_(bindparam("tokens", expanding=True)))
    .order_by(_COST.asc().nulls_last(), duel_players.c.seated_at, players.c.id)
)


# Two looks in an index for each of the player's duels. Plain joins would be planned for a few duels only.
_my_seat = select(duel_players).filter_by(player_id=bindparam("player")).cte().prefix_with("MATERIALIZED")
_theirs = rounds.alias()
_my_cost = select(_cost(rounds)).where(_seat_at(rounds, _my_seat)).correlate(_my_seat).scalar_subquery()
_they_sat = or_(_theirs.c.won, exists().where(_seat_at(_theirs, duel_players)).correlate(_theirs))
_lead = func.sign(case((_they_sat, _cost(_theirs))) - _my_cost).label("lead")
_SCORES = (
    select(_theirs.c.player_id, _lead, func.count())
    .join_from(_my_seat, _theirs, _theirs.c.duel == _my_seat.c.duel)
    .where((_theirs.c.player_id + literal_column("0")).in_(bindparam("rivals", expanding=True)))
    .group_by(_theirs.c.player_id, "lead")
)


def _ranked(rows: Sequence[Any]) -> list[Board]:
    """Takes one duel's rows, best first. Equal results share a rank."""
    costs = [it.cost for it in rows]
    return [
        Board(
            it.id,
            it.name,
            it.anonymous,
            restore(it.kind, it.state),
            None if it.cost is None else costs.index(it.cost) + 1,
            it.stars or 0,
            it.seconds,
        )
        for it in rows
    ]


async def seated(db: Transaction, tokens: Collection[str], now: datetime) -> dict[str, list[Board]]:
    """For each duel: those who have finished by rank, then the rest as they sat down."""
    rows = (await db.execute(_SEATED, {"tokens": list(tokens), "now": now})).all()
    return {token: _ranked([it for it in rows if it.duel == token]) for token in tokens}


async def best_attempts(db: Transaction, token: str, now: datetime, limit: int) -> list[Board]:
    """Of a challenge, which has no seats."""
    query = _BOARDS.where(rounds.c.duel == token, rounds.c.ended_at.is_not(None))
    return _ranked(
        (await db.execute(query.order_by(_COST, rounds.c.ended_at).limit(limit), {"now": now})).all()
    )


async def scores(db: Transaction, player_id: int, rivals: Collection[int], now: datetime) -> dict[int, Score]:
    """Against each of the rivals with whom the player has finished a duel."""
    rows = await db.execute(_SCORES, {"player": player_id, "rivals": list(rivals), "now": now})
    counts = {(rival, lead): count for rival, lead, count in rows if lead is not None}
    return {rival: Score(*(counts.get((rival, lead), 0) for lead in (1, -1, 0))) for rival, _ in counts}
