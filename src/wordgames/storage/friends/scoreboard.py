"""The Dailies of a circle of friends: a league, or those on a group's card.

A circle is a subquery of `player_id` and `name`.
"""

from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Select, Subquery, func, select

from wordgames.engine.games import restore
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.play.rounds import RANKED
from wordgames.storage.tables import rounds

Circle = Subquery


def _dailies(
    circle: Circle, first: date, last: date, *columns: ColumnElement[Any]
) -> Select[*tuple[Any, ...]]:
    theirs = select(*columns).join_from(circle, rounds, rounds.c.player_id == circle.c.player_id)
    return theirs.where(RANKED, rounds.c.day.between(first, last))


async def results(db: Transaction, circle: Circle, first: date, last: date) -> list[DailyResult]:
    """Winners first, and among them the least effort. `won` is None for a round that is stored as open."""
    query = _dailies(circle, first, last, *circle.c, *rounds.c["day", "language", "kind", "state", "won"])
    order = (rounds.c.won.desc().nulls_last(), rounds.c.effort, rounds.c.ended_at, circle.c.player_id)
    return [
        DailyResult(player_id, name, day, language, restore(kind, state), won)
        for player_id, name, day, language, kind, state, won in await db.execute(query.order_by(*order))
    ]


async def records(db: Transaction, circle: Circle, first: date, last: date) -> list[DailyRecord]:
    """Of those who won any. The most wins first, and among equals the least effort."""
    wins, effort = func.count(), func.sum(rounds.c.effort)
    query = _dailies(circle, first, last, *circle.c, wins, effort).where(rounds.c.won).group_by(*circle.c)
    order = (wins.desc(), effort, func.max(rounds.c.ended_at))
    return [DailyRecord(*row) for row in await db.execute(query.order_by(*order))]


async def days_won(db: Transaction, circle: Circle, first: date, last: date) -> set[date]:
    return set(await db.scalars(_dailies(circle, first, last, rounds.c.day).where(rounds.c.won).distinct()))
