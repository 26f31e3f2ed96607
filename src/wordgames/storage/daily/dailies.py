"""The Daily's puzzles, who has used their attempt, and how everyone did."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import delete, func, select, union

from wordgames.engine.game import Game
from wordgames.engine.games import restore
from wordgames.model.play.rounds import Crowd
from wordgames.storage.machinery.transaction import Transaction, all_given
from wordgames.storage.tables import SHARDS, daily_attempts, daily_puzzles, daily_results, upsert

_COUNT_RESULT = (
    upsert(daily_results)
    .values(all_given(daily_results))
    .on_conflict_do_update(
        index_elements=daily_results.primary_key, set_={"players": daily_results.c.players + 1}
    )
)


async def puzzle(db: Transaction, day: date, language: str) -> Game | None:
    query = select(daily_puzzles.c.kind, daily_puzzles.c.state).filter_by(day=day, language=language)
    row = (await db.execute(query)).first()
    return restore(row.kind, row.state) if row else None


async def offer_puzzle(db: Transaction, day: date, language: str, number: int, game: Game) -> None:
    """The first offer for a date stands, and so does the first for a number: two dates never draw at once."""
    values = {"day": day, "language": language, "kind": game.kind, "state": game.state(), "number": number}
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


async def take_attempt(db: Transaction, day: date, player_id: int) -> bool:
    """False if it was taken already."""
    take = upsert(daily_attempts).on_conflict_do_nothing().returning(daily_attempts.c.day)
    return await db.scalar(take, {"day": day, "player_id": player_id}) is not None


async def attempted(db: Transaction, day: date, player_id: int) -> bool:
    return (player_id, day) in await attempts(db, [player_id])


async def attempts(db: Transaction, player_ids: Collection[int]) -> set[tuple[int, date]]:
    """Each player with a date whose Daily they have opened. Only the dates that are still open are kept."""
    query = select(daily_attempts.c.player_id, daily_attempts.c.day)
    rows = await db.execute(query.where(daily_attempts.c.player_id.in_(player_ids)))
    return {(player_id, day) for player_id, day in rows}


async def forget_attempts(db: Transaction, player_id: int, before: date) -> None:
    await db.execute(
        delete(daily_attempts).filter_by(player_id=player_id).where(daily_attempts.c.day < before)
    )


def count_result(db: Transaction, day: date, language: str, player_id: int, game: Game) -> None:
    result = {"won": game.won, "effort": game.effort if game.won else 0}
    key = {"day": day, "language": language, "shard": player_id % SHARDS}
    db.defer(_COUNT_RESULT, **key, **result, players=1)


async def crowd(db: Transaction, day: date, language: str) -> Crowd:
    result = (daily_results.c.won, daily_results.c.effort)
    query = select(*result, func.sum(daily_results.c.players)).filter_by(day=day, language=language)
    rows = (await db.execute(query.group_by(*result))).all()
    return Crowd(
        wins={effort: count for won, effort, count in rows if won},
        losses=sum(count for won, _, count in rows if not won),
    )
