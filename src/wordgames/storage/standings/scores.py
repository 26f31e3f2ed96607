"""Awards, and the monthly tables that add them up: of all points, and with `daily` of the Daily's alone.

The caller guards or locks the player's chat.
"""

from datetime import date, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Insert,
    Integer,
    Select,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    select,
    union_all,
)

from wordgames.model.account import Player
from wordgames.model.standings import Score
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.play.rounds import RANKED
from wordgames.storage.tables import SHARDS, awards, players, rounds, score_counts, scores, upsert

# Everyone passes through the low scores. Few share a high one, and one row each keeps a rank's sum short.
CROWDED_BELOW = 1000


_POINTS = {False: scores.c.points, True: scores.c.daily_points}
_REACHED_AT = {False: scores.c.reached_at, True: scores.c.daily_reached_at}


def _recounting(changes: list[Select[*tuple[Any, ...]]], player_id: ColumnElement[int]) -> Insert:
    """Takes rows of month, table, points and change. They go in one order, so writers cannot deadlock."""
    month, daily, points, change = union_all(*changes).subquery().c
    shard = case((points < CROWDED_BELOW, player_id % SHARDS), else_=0)
    rows = select(month, daily, points, shard, change).where(points > 0).order_by(month, daily, points)
    counting = upsert(score_counts).from_select(score_counts.c.keys(), rows)
    return counting.on_conflict_do_update(
        index_elements=score_counts.primary_key,
        set_={"players": score_counts.c.players + counting.excluded.players},
    )


def _moving_up() -> Insert:
    """From the stored scores to those after an award. It reads them, so defer it before `_ADD_POINTS`."""
    player_id, month = bindparam("score_counts_player", type_=BigInteger), given(score_counts, "month")
    steps: list[Select[*tuple[Any, ...]]] = []
    for daily, points in _POINTS.items():
        gain = bindparam(f"score_counts_{points.name}", type_=Integer)
        stored = select(points).filter_by(player_id=player_id, month=month).scalar_subquery()
        before = func.coalesce(stored, 0)
        steps += [
            select(month.label("month"), literal(daily), score, literal(change)).where(gain > 0)
            for score, change in ((before, -1), (before + gain, 1))
        ]
    return _recounting(steps, player_id)


_AWARD = insert(awards).values(all_given(awards))
_MOVE_UP = _moving_up()
_score = upsert(scores).values(all_given(scores))
_ADD_POINTS = _score.on_conflict_do_update(
    index_elements=scores.primary_key,
    set_={
        **{it.name: it + _score.excluded[it.name] for it in _POINTS.values()},
        **{it.name: func.coalesce(_score.excluded[it.name], it) for it in _REACHED_AT.values()},
    },
)


async def _recount(db: Transaction, player_id: int, change: int) -> None:
    theirs: list[Select[*tuple[Any, ...]]] = [
        select(scores.c.month, literal(daily), points, literal(change)).filter_by(player_id=player_id)
        for daily, points in _POINTS.items()
    ]
    await db.execute(_recounting(theirs, literal(player_id, BigInteger)))


def award(
    db: Transaction,
    player: Player,
    round_id: int,
    month: date,
    points: int,
    now: datetime,
    daily: bool = False,
) -> None:
    """The schema refuses a second award for a round."""
    db.defer(_AWARD, round_id=round_id, player_id=player.id, month=month, points=points, awarded_at=now)
    if not player.unlisted:
        gain = {"month": month, "points": points, "daily_points": points if daily else 0}
        db.defer(_MOVE_UP, player=player.id, **gain)
        db.defer(
            _ADD_POINTS, player_id=player.id, **gain, reached_at=now, daily_reached_at=now if daily else None
        )


async def withdraw(db: Transaction, player_id: int) -> None:
    """Take a player off every month's tables. Their awards stay."""
    await _recount(db, player_id, -1)
    await db.execute(delete(scores).filter_by(player_id=player_id))


async def restore(db: Transaction, player_id: int) -> None:
    """Put a withdrawn player back, with the sum of their awards."""
    key, points, reached_at = awards.c["player_id", "month"], awards.c.points, func.max(awards.c.awarded_at)
    daily_points = func.sum(case((RANKED, points), else_=0))
    sums = (
        select(*key, func.sum(points), reached_at, daily_points, reached_at.filter(RANKED))
        .join_from(awards, rounds)
        .where(awards.c.player_id == player_id)
        .group_by(*key)
    )
    await db.execute(insert(scores).from_select(scores.c.keys(), sums))
    await _recount(db, player_id, 1)


async def leaders(db: Transaction, month: date, limit: int, daily: bool = False) -> list[Score]:
    query = (
        select(players.c.id, players.c.name, players.c.anonymous, _POINTS[daily])
        .join_from(scores, players)
        .where(scores.c.month == month, _REACHED_AT[daily].is_not(None))
        .order_by(_POINTS[daily].desc(), _REACHED_AT[daily], scores.c.player_id)
    )
    return [Score(*row) for row in await db.execute(query.limit(limit))]


async def points_of(db: Transaction, month: date, player_id: int, daily: bool = False) -> int:
    return await db.scalar(select(_POINTS[daily]).filter_by(month=month, player_id=player_id)) or 0


async def players_above(db: Transaction, month: date, points: int, daily: bool = False) -> int:
    query = select(func.sum(score_counts.c.players)).filter_by(month=month, daily=daily)
    return await db.scalar(query.where(score_counts.c.points > points)) or 0
