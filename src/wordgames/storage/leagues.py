"""Private leagues and their members."""

from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, and_, delete, exists, func, insert, select, update

from wordgames.model.friends import League, Member
from wordgames.model.ids import new_id
from wordgames.storage.rounds import RANKED
from wordgames.storage.tables import leagues, members, players, rounds, scores
from wordgames.storage.transaction import Transaction


async def _lock(db: Transaction, condition: ColumnElement[bool]) -> League | None:
    return next((League(*row) for row in await db.lock(select(leagues).where(condition))), None)


async def lock_invited(db: Transaction, token: str) -> League | None:
    return await _lock(db, leagues.c.token == token)


async def lock(db: Transaction, league_id: int) -> League | None:
    return await _lock(db, leagues.c.id == league_id)


async def add(db: Transaction, name: str, token: str) -> League:
    league = League(new_id(), name, token)
    await db.execute(insert(leagues), vars(league))
    return league


async def replace_token(db: Transaction, league_id: int, token: str) -> None:
    await db.execute(update(leagues).filter_by(id=league_id).values(token=token))


async def of_player(db: Transaction, player_id: int) -> list[League]:
    query = select(leagues).join(members).where(members.c.player_id == player_id).order_by(members.c.id)
    return [League(*row) for row in await db.execute(query)]


async def add_member(db: Transaction, league_id: int, player_id: int) -> None:
    await db.execute(insert(members).values(league_id=league_id, player_id=player_id))


async def remove_member(db: Transaction, league_id: int, player_id: int) -> None:
    """A league ends with its last member."""
    await db.execute(delete(members).filter_by(league_id=league_id, player_id=player_id))
    await db.execute(
        delete(leagues).filter_by(id=league_id).where(~exists().where(members.c.league_id == league_id))
    )


async def table(db: Transaction, league_id: int, month: date, day: date) -> list[Member]:
    """The members, in the order of that month's leaderboard, each with that date's Daily."""
    points = func.coalesce(scores.c.points, 0)
    person = players.c["id", "name", "language", "unlisted"]
    columns: list[ColumnElement[Any]] = [members.c.id, *person, points, rounds.c.won, rounds.c.effort]
    query = (
        select(*columns)
        .join_from(members, players)
        .outerjoin(scores, and_(scores.c.player_id == players.c.id, scores.c.month == month))
        .outerjoin(rounds, and_(rounds.c.player_id == players.c.id, rounds.c.day == day, RANKED))
        .where(members.c.league_id == league_id)
        .order_by(points.desc(), scores.c.reached_at, members.c.id)
    )
    return [Member(*row) for row in await db.execute(query)]
