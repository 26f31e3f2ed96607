"""Awards, and the monthly leaderboard that adds them up. The caller guards or locks the player's chat."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Insert,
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

from wordgames.model.players import Player
from wordgames.model.standings import Score
from wordgames.storage.tables import SHARDS, awards, players, score_counts, scores, upsert
from wordgames.storage.transaction import Transaction, all_given, given

# Everyone passes through the low scores. Few share a high one, and one row each keeps a rank's sum short.
CROWDED_BELOW = 1000


def _recounting(changes: Select[*tuple[Any, ...]], player_id: ColumnElement[int]) -> Insert:
    """Takes rows of month, points and change. They go in ascending order, so writers cannot deadlock."""
    month, points, change = changes.subquery().c
    shard = case((points < CROWDED_BELOW, player_id % SHARDS), else_=0)
    rows = select(month, points, shard, change).where(points > 0).order_by(month, points)
    counting = upsert(score_counts).from_select(score_counts.c.keys(), rows)
    return counting.on_conflict_do_update(
        index_elements=score_counts.primary_key,
        set_={"players": score_counts.c.players + counting.excluded.players},
    )


def _moving_up() -> Insert:
    """From the stored score to the one after an award. It goes before the award is added."""
    player_id, month = bindparam("score_counts_player", type_=BigInteger), given(score_counts, "month")
    stored = select(scores.c.points).filter_by(player_id=player_id, month=month).scalar_subquery()
    before = func.coalesce(stored, 0)
    steps = union_all(
        select(month.label("month"), before.label("points"), literal(-1).label("change")),
        select(month, before + given(score_counts, "points"), literal(1)),
    )
    return _recounting(select(steps.subquery()), player_id)


_AWARD = insert(awards).values(all_given(awards))
_MOVE_UP = _moving_up()
_score = upsert(scores).values(all_given(scores))
_ADD_POINTS = _score.on_conflict_do_update(
    index_elements=scores.primary_key,
    set_={"points": scores.c.points + _score.excluded.points, "reached_at": _score.excluded.reached_at},
)


async def _recount(db: Transaction, player_id: int, change: int) -> None:
    theirs = select(scores.c.month, scores.c.points, literal(change)).filter_by(player_id=player_id)
    await db.execute(_recounting(theirs, literal(player_id, BigInteger)))


def award(db: Transaction, player: Player, round_id: int, month: date, points: int, now: datetime) -> None:
    """The schema refuses a second award for a round."""
    db.defer(_AWARD, round_id=round_id, player_id=player.id, month=month, points=points, awarded_at=now)
    if not player.unlisted:
        db.defer(_MOVE_UP, player=player.id, month=month, points=points)
        db.defer(_ADD_POINTS, player_id=player.id, month=month, points=points, reached_at=now)


async def withdraw(db: Transaction, player_id: int) -> None:
    """Take a player off every month's table. Their awards stay."""
    await _recount(db, player_id, -1)
    await db.execute(delete(scores).filter_by(player_id=player_id))


async def restore(db: Transaction, player_id: int) -> None:
    """Put a withdrawn player back, with the sum of their awards."""
    key = awards.c["player_id", "month"]
    sums = select(*key, func.sum(awards.c.points), func.max(awards.c.awarded_at))
    back = insert(scores).from_select(scores.c.keys(), sums.filter_by(player_id=player_id).group_by(*key))
    await db.execute(back)
    await _recount(db, player_id, 1)


async def leaders(db: Transaction, month: date, limit: int) -> list[Score]:
    query = (
        select(players.c.id, players.c.name, players.c.anonymous, scores.c.points)
        .join_from(scores, players)
        .where(scores.c.month == month)
        .order_by(scores.c.points.desc(), scores.c.reached_at, scores.c.player_id)
    )
    return [Score(*row) for row in await db.execute(query.limit(limit))]


async def points_of(db: Transaction, month: date, player_id: int) -> int:
    return await db.scalar(select(scores.c.points).filter_by(month=month, player_id=player_id)) or 0


async def players_above(db: Transaction, month: date, points: int) -> int:
    query = select(func.sum(score_counts.c.players)).filter_by(month=month)
    return await db.scalar(query.where(score_counts.c.points > points)) or 0
