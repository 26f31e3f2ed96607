"""Counting visits and games as they happen, so that the operator's figures never scan the rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Date,
    Integer,
    bindparam,
    case,
    func,
    insert,
    literal_column,
    select,
    union_all,
)
from sqlalchemy.sql.dml import UpdateBase

from wordgames.model.admin import RETURN_DAYS, Activity, Period, Retention
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import SHARDS, counters, first_visits, returns, upsert

# A period, its first date, and what is counted in it.
Key = tuple[str, date, str]

_ACTIVE, _NEW, _GAME = "active", "new", "game:"
_KEY = ("period", "start", "name")
_FIRST_VISIT = insert(first_visits).values(all_given(first_visits))


@lru_cache
def _adding(count: int) -> UpdateBase:
    def row(number: int) -> list[ColumnElement[Any]]:
        return [bindparam(f"counters_{it}_{number}", type_=counters.c[it].type) for it in (*_KEY, "amount")]

    shard = given(counters, "shard")
    # SQLAlchemy would compile an INSERT with a list of VALUES anew every time.
    rows = union_all(*(select(*row(number), shard) for number in range(count)))
    adding = upsert(counters).from_select([*_KEY, "amount", "shard"], rows)
    return adding.on_conflict_do_update(
        index_elements=counters.primary_key, set_={"amount": counters.c.amount + adding.excluded.amount}
    )


def _returning() -> UpdateBase:
    """The first visit is looked up by the write itself, so that it costs no round trip."""
    ago = {days: bindparam(f"returns_ago_{days}", type_=Date) for days in RETURN_DAYS}
    days = case(*((first_visits.c.day == day, literal_column(str(days))) for days, day in ago.items()))
    theirs = select(days, first_visits.c.day, given(returns, "shard"), literal_column("1", Integer)).where(
        first_visits.c.player_id == bindparam("returns_player", type_=BigInteger), days.is_not(None)
    )
    return (
        upsert(returns)
        .from_select(returns.c.keys(), theirs)
        .on_conflict_do_update(index_elements=returns.primary_key, set_={"players": returns.c.players + 1})
    )


_RETURN = _returning()


def visit(day: date, last_seen: date | None) -> list[Key]:
    """A player counts once in each period."""
    names = [_ACTIVE] if last_seen else [_ACTIVE, _NEW]
    unseen = [it for it in Period if not last_seen or last_seen < it.start(day)]
    return [(period.value, period.start(day), name) for period in unseen for name in names]


def game(slot: str, day: date) -> list[Key]:
    return [(period.value, period.start(day), _GAME + slot) for period in Period]


def add(db: Transaction, chat_id: int, keys: Iterable[Key]) -> None:
    """The rows go in ascending order, so writers cannot deadlock."""
    if rows := sorted(Counter(keys).items()):
        values = {
            f"{column}_{number}": value
            for number, (key, amount) in enumerate(rows)
            for column, value in (*zip(_KEY, key, strict=True), ("amount", amount))
        }
        db.defer(_adding(len(rows)), shard=chat_id % SHARDS, **values)


def note_first_visit(db: Transaction, player_id: int, day: date) -> None:
    db.defer(_FIRST_VISIT, player_id=player_id, day=day)


def note_return(db: Transaction, player_id: int, day: date) -> None:
    """Call it once for each later date on which the player comes."""
    ago = {f"ago_{days}": day - timedelta(days=days) for days in RETURN_DAYS}
    db.defer(_RETURN, player=player_id, shard=player_id % SHARDS, **ago)


async def activity(db: Transaction, period: Period, starts: Sequence[date]) -> list[Activity]:
    key = (counters.c.start, counters.c.name)
    query = select(*key, func.sum(counters.c.amount)).filter_by(period=period.value).group_by(*key)
    found: defaultdict[date, dict[str, int]] = defaultdict(dict)
    for start, name, amount in await db.execute(query.where(counters.c.start.in_(starts))):
        found[start][name] = int(amount)
    return [
        Activity(
            start,
            found[start].pop(_ACTIVE, 0),
            found[start].pop(_NEW, 0),
            {name.removeprefix(_GAME): amount for name, amount in found[start].items()},
        )
        for start in starts
    ]


async def retention(db: Transaction, days: int, first: date, last: date) -> Retention:
    """Of the players who first came between these dates."""
    joined = select(func.sum(counters.c.amount)).filter_by(period=Period.DAY.value, name=_NEW)
    returned = select(func.sum(returns.c.players)).filter_by(days=days)
    both = select(
        joined.where(counters.c.start.between(first, last)).scalar_subquery(),
        returned.where(returns.c.joined_on.between(first, last)).scalar_subquery(),
    )
    return Retention(days, *(int(it or 0) for it in (await db.execute(both)).one()))
