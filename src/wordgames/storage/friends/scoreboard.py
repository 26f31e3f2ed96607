"""What friends have done in the puzzles that count for their dates."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime

from sqlalchemy import ColumnElement, and_, bindparam, exists, false, func, or_, select

from wordgames.engine.game import Game
from wordgames.engine.games import restore
from wordgames.model.circles import Finish
from wordgames.storage.friends.circles import NAME, NAMED, is_active
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.play.rounds import COUNTS
from wordgames.storage.tables import awards, players, rounds
from wordgames.storage.tables import circle_members as members

_STARS = func.coalesce(rounds.c.stars, 0)
_RESULT = (
    *rounds.c["day", "kind", "language"],
    func.coalesce(rounds.c.won, false()),
    func.coalesce(rounds.c.effort, 0),
    func.coalesce(rounds.c.seconds, 0),
    _STARS,
)
# One that is stored as open has lost once its time is up.
_OVER = or_(rounds.c.ended_at.is_not(None), rounds.c.closes_at <= bindparam("now"))
_BEST_FIRST = (_STARS.desc(), rounds.c.effort.nulls_last(), rounds.c.seconds, rounds.c.id)
_IN_CIRCLE = members.c.circle_id == bindparam("circle")
_THEIRS = and_(rounds.c.player_id == members.c.player_id, COUNTS)
_DATED = rounds.c.day.between(bindparam("first"), bindparam("last"))

_FINISHES = (
    select(rounds.c.id, rounds.c.player_id, NAME, *_RESULT)
    .select_from(NAMED.join(rounds, _THEIRS))
    .where(_IN_CIRCLE)
)
_DAY_STARS = (
    select(rounds.c.player_id, rounds.c.day, func.sum(_STARS))
    .join_from(members, rounds, _THEIRS)
    .where(_IN_CIRCLE, _DATED)
    .group_by(rounds.c.player_id, rounds.c.day)
)

_mine = members.alias("mine")
_FRIENDS = (
    select(members.c.player_id)
    .join_from(_mine, members, members.c.circle_id == _mine.c.circle_id)
    .where(_mine.c.player_id == bindparam("player"), is_active(_mine.c.circle_id))
    .where(members.c.player_id != _mine.c.player_id)
)
_OF_FRIENDS = (rounds.c.player_id.in_(_FRIENDS), COUNTS, rounds.c.day == bindparam("day"))
_FRIENDS_FINISHES = (
    select(rounds.c.id, rounds.c.player_id, players.c.name, *_RESULT)
    .join_from(rounds, players)
    .where(*_OF_FRIENDS, rounds.c.kind == bindparam("kind"), _OVER)
    .order_by(*_BEST_FIRST)
    .limit(bindparam("limit"))
)
_FRIENDS_PLAYED = select(func.count(rounds.c.player_id.distinct())).where(*_OF_FRIENDS, _OVER)


async def finishes(db: Transaction, circle_id: int, first: date, last: date, now: datetime) -> list[Finish]:
    """The best first."""
    query = _FINISHES.where(_DATED, _OVER).order_by(*_BEST_FIRST)
    rows = await db.execute(query, {"circle": circle_id, "first": first, "last": last, "now": now})
    return [Finish(*row) for row in rows]


async def finishes_by_id(db: Transaction, circle_id: int, round_ids: Collection[int]) -> list[Finish]:
    """Of those who are still members, in the order of finishing."""
    query = _FINISHES.where(rounds.c.id.in_(round_ids)).order_by(rounds.c.ended_at, rounds.c.id)
    return [Finish(*row) for row in await db.execute(query, {"circle": circle_id})]


async def games(db: Transaction, round_ids: Collection[int]) -> dict[int, Game]:
    rows = await db.execute(select(*rounds.c["id", "kind", "state"]).where(rounds.c.id.in_(round_ids)))
    return {round_id: restore(kind, state) for round_id, kind, state in rows}


async def day_stars(db: Transaction, circle_id: int, first: date, last: date) -> dict[int, dict[date, int]]:
    """For each member who has opened a puzzle of these dates, their stars on each date."""
    stars: dict[int, dict[date, int]] = defaultdict(dict)
    for player_id, day, total in await db.execute(
        _DAY_STARS, {"circle": circle_id, "first": first, "last": last}
    ):
        stars[player_id][day] = total
    return dict(stars)


async def anybody_played(db: Transaction, circle_id: int, first: date, last: date) -> bool:
    asked = {"circle": circle_id, "first": first, "last": last}
    return bool(await db.scalar(select(exists().where(_IN_CIRCLE, _THEIRS, _DATED)), asked))


async def days_won(db: Transaction, circle_id: int, days: Sequence[date]) -> set[date]:
    """Asks of each date by itself, so that the search ends at its first winner."""

    def won(day: date) -> ColumnElement[bool]:
        return exists().where(_IN_CIRCLE, _THEIRS, rounds.c.day == day, rounds.c.won)

    answers = (await db.execute(select(*map(won, days)), {"circle": circle_id})).one()
    return {day for day, answer in zip(days, answers, strict=True) if answer}


async def points(db: Transaction, circle_id: int, month: date) -> Mapping[int, int]:
    """By member. Being hidden from the public leaderboard changes nothing here."""
    query = select(awards.c.player_id, func.sum(awards.c.points)).group_by(awards.c.player_id)
    query = query.where(_IN_CIRCLE, awards.c.player_id == members.c.player_id, awards.c.month == month)
    return dict((await db.execute(query, {"circle": circle_id})).all())


async def of_friends(
    db: Transaction, player_id: int, day: date, kind: str, now: datetime, limit: int
) -> list[Finish]:
    """The best results in one puzzle, of all who share a circle with the player."""
    asked = {"player": player_id, "day": day, "kind": kind, "now": now, "limit": limit}
    return [Finish(*row) for row in await db.execute(_FRIENDS_FINISHES, asked)]


async def friends_played(db: Transaction, player_id: int, day: date, now: datetime) -> int:
    """How many of them have finished either puzzle."""
    return await db.scalar(_FRIENDS_PLAYED, {"player": player_id, "day": day, "now": now}) or 0
