"""Each date's puzzles, who has used their attempt, and how everyone did."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import Date, bindparam, delete, func, insert, null, select, union, union_all

from wordgames.engine.daily import Puzzle
from wordgames.engine.game import Game
from wordgames.engine.games import restore
from wordgames.model.play.rounds import Attempt, Crowd, History
from wordgames.storage.machinery.transaction import Transaction, all_given
from wordgames.storage.play.rounds import COUNTS
from wordgames.storage.tables import (
    SHARDS,
    daily_attempts,
    daily_puzzles,
    daily_results,
    rounds,
    skipped_days,
    upsert,
)

_COUNT_RESULT = (
    upsert(daily_results)
    .values(all_given(daily_results))
    .on_conflict_do_update(
        index_elements=daily_results.primary_key, set_={"players": daily_results.c.players + 1}
    )
)
_GAME = select(daily_puzzles.c.state).filter_by(**{it: bindparam(it) for it in ("day", "kind", "language")})
_ATTEMPTED = select(daily_attempts.c.kind).filter_by(day=bindparam("day"), player_id=bindparam("player"))
_TAKE_ATTEMPT = upsert(daily_attempts).values(all_given(daily_attempts)).on_conflict_do_nothing()
_COUNTED = (rounds.c.player_id == bindparam("player"), COUNTS)
_SINCE = bindparam("since", type_=Date)
_HISTORY = select(
    union_all(
        select(*rounds.c["day", "kind", "won", "stars", "closes_at"]).where(
            *_COUNTED, rounds.c.day >= _SINCE
        ),
        select(rounds.c.day, null(), func.count().filter(rounds.c.won) > 0, func.sum(rounds.c.stars), null())
        .where(*_COUNTED, rounds.c.day < _SINCE)
        .group_by(rounds.c.day),
        select(skipped_days.c.day, null(), null(), null(), null()).filter_by(player_id=bindparam("player")),
    ).subquery()
)


async def game_of(db: Transaction, puzzle: Puzzle) -> Game | None:
    rows = await db.read(_GAME, **vars(puzzle))
    return restore(puzzle.kind, rows[0][0]) if rows else None


async def offer_game(db: Transaction, game: Game, puzzle: Puzzle, number: int) -> None:
    """The first offer for a date stands, and so does the first for a number: two dates never draw at once."""
    values = {**vars(puzzle), "state": game.state(), "number": number}
    await db.execute(upsert(daily_puzzles).on_conflict_do_nothing(), values)


async def drawn_before(db: Transaction, kind: str, language: str) -> dict[int, Game]:
    """By number, oldest first."""
    query = select(daily_puzzles.c.number, daily_puzzles.c.state).filter_by(language=language, kind=kind)
    rows = await db.execute(query.order_by(daily_puzzles.c.number))
    return {number: restore(kind, state) for number, state in rows}


async def days_drawn(db: Transaction, start: date, end: date) -> set[date]:
    """From `start` until `end`, with the nearest date on either side. In any language."""
    day = daily_puzzles.c.day
    query = union(
        select(func.max(day)).where(day < start),
        select(day).where(day >= start, day < end),
        select(func.min(day)).where(day >= end),
    )
    return {drawn for drawn in await db.scalars(query) if drawn}


def take_attempt(db: Transaction, puzzle: Puzzle, player_id: int) -> None:
    """There is one for all languages. The caller guards the player's chat."""
    db.defer(_TAKE_ATTEMPT, day=puzzle.day, kind=puzzle.kind, player_id=player_id)


async def kinds_attempted(db: Transaction, day: date, player_id: int) -> set[str]:
    return {kind for (kind,) in await db.read(_ATTEMPTED, day=day, player=player_id)}


async def attempts(db: Transaction, player_ids: Collection[int]) -> set[tuple[int, date]]:
    """Each player with a date of which they have opened a puzzle. Only the dates still open are kept."""
    query = select(daily_attempts.c.player_id, daily_attempts.c.day)
    rows = await db.execute(query.where(daily_attempts.c.player_id.in_(player_ids)))
    return {(player_id, day) for player_id, day in rows}


async def history(db: Transaction, player_id: int, since: date) -> History:
    """Attempts from `since` on come in full. The database sums up the earlier ones, which may be years'."""
    history = History()
    for day, kind, won, stars, closes_at in await db.read(_HISTORY, player=player_id, since=since):
        history.stars += stars or 0
        if kind:
            history.attempts.append(Attempt(day, kind, won, stars, closes_at))
        elif won is None:
            history.skipped.add(day)
        else:
            history.earlier[day] = won
    return history


async def skip(db: Transaction, player_id: int, day: date) -> None:
    await db.execute(insert(skipped_days).values(player_id=player_id, day=day))


async def forget_attempts(db: Transaction, player_id: int, before: date) -> None:
    await db.execute(
        delete(daily_attempts).filter_by(player_id=player_id).where(daily_attempts.c.day < before)
    )


def count_result(db: Transaction, puzzle: Puzzle, player_id: int, game: Game) -> None:
    result = {"won": game.won, "effort": game.effort if game.won else 0}
    key = {**vars(puzzle), "shard": player_id % SHARDS}
    db.defer(_COUNT_RESULT, **key, **result, players=1)


async def crowd(db: Transaction, puzzle: Puzzle) -> Crowd:
    result = (daily_results.c.won, daily_results.c.effort)
    query = select(*result, func.sum(daily_results.c.players)).filter_by(**vars(puzzle))
    rows = (await db.execute(query.group_by(*result))).all()
    return Crowd(
        wins={effort: count for won, effort, count in rows if won},
        losses=sum(count for won, _, count in rows if not won),
    )
