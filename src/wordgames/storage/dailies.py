"""The Daily's puzzles, who has used their attempt, and how everyone did."""

from datetime import date

from sqlalchemy import delete, func, select

from wordgames.engine.games import Game, restore
from wordgames.model.rounds import Crowd
from wordgames.storage.tables import SHARDS, daily_attempts, daily_puzzles, daily_results, upsert
from wordgames.storage.transaction import Transaction, all_given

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


async def offer_puzzle(db: Transaction, day: date, language: str, game: Game) -> None:
    """The first offer for a date and language stands."""
    values = {"day": day, "language": language, "kind": game.kind, "state": game.state()}
    await db.execute(upsert(daily_puzzles).on_conflict_do_nothing(), values)


async def drawn_before(db: Transaction, kind: str, language: str) -> list[str]:
    query = select(daily_puzzles.c.state).filter_by(language=language, kind=kind)
    games = (restore(kind, state) for state in await db.scalars(query.order_by(daily_puzzles.c.day)))
    return [game.drawn for game in games if game.drawn]


async def take_attempt(db: Transaction, day: date, player_id: int) -> bool:
    """False if it was taken already."""
    take = upsert(daily_attempts).on_conflict_do_nothing().returning(daily_attempts.c.day)
    return await db.scalar(take, {"day": day, "player_id": player_id}) is not None


async def attempted(db: Transaction, day: date, player_id: int) -> bool:
    return await db.scalar(select(daily_attempts.c.day).filter_by(day=day, player_id=player_id)) is not None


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
