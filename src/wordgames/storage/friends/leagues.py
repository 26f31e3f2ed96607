"""Private leagues and their members."""

from datetime import date

from sqlalchemy import ColumnElement, Subquery, and_, delete, exists, func, insert, select, update

from wordgames.model.friends import League, Member
from wordgames.model.ids import new_id
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import awards, leagues, members, players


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


def circle(league_id: int) -> Subquery:
    """Its members, as `storage.circles` takes them."""
    people = select(members.c.player_id, players.c.name).join_from(members, players)
    return people.where(members.c.league_id == league_id).subquery()


async def table(db: Transaction, league_id: int, month: date) -> list[Member]:
    """The members by that month's points. Being hidden from the public leaderboard changes nothing here."""
    points = func.coalesce(func.sum(awards.c.points), 0)
    who = (members.c.id, *players.c["id", "name", "language"])
    query = (
        select(*who, points)
        .join_from(members, players)
        .outerjoin(awards, and_(awards.c.player_id == players.c.id, awards.c.month == month))
        .where(members.c.league_id == league_id)
        .group_by(*who)
        .order_by(points.desc(), func.max(awards.c.awarded_at), members.c.id)
    )
    return [Member(*row) for row in await db.execute(query)]
