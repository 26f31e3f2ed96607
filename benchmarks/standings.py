"""/top, /stats and the Daily's result as the leaderboard grows, and whether wins queue. On PostgreSQL."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from datetime import UTC, datetime
from statistics import median

from tests.support.postgres import Postgres, throw_away_postgres
from tests.support.turns import begin, type_word
from wordgames.engine.daily import month_of
from wordgames.engine.levels import DAILY_POINTS
from wordgames.engine.wordle import Wordle
from wordgames.model.messages import Address
from wordgames.model.play.rounds import Round
from wordgames.paths import DICTIONARIES
from wordgames.services import standings
from wordgames.services.daily import puzzles
from wordgames.services.dictionaries import Dictionaries, load_dictionaries
from wordgames.services.play.results import result_of
from wordgames.services.play.turn import Turn, look
from wordgames.storage.machinery.database import POOL_SIZE, Database
from wordgames.storage.standings.scores import CROWDED_BELOW
from wordgames.storage.tables import SHARDS
from wordgames.storage.upkeep.upgrading import migrate

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
SIZES = (10_000, 100_000, 1_000_000)
OWN_ROUNDS = 1000
REPEATS = 40
WINNERS = 800
HOLD_SECONDS = 0.02

# Points have a long tail: a median near 200, and tens of thousands at the top.
CROWD = f"""
SELECT setseed(0.5);
INSERT INTO players (id, name, language, seen_on, strict, high_contrast, anonymous, unlisted)
    SELECT n, 'Player', 'en', '2026-12-25', false, false, false, false FROM generate_series(1, {{players}}) n;
INSERT INTO scores (player_id, month, points, reached_at)
    SELECT id, '2026-12-01', 5 * (2 + floor(150 * (power(1 - random(), -1 / 3.0) - 1))), now() FROM players;
UPDATE scores SET daily_points = {DAILY_POINTS} * least(25, points / {DAILY_POINTS}), daily_reached_at = now()
    WHERE points >= {DAILY_POINTS};
INSERT INTO score_counts
    SELECT month, daily, score,
           CASE WHEN score < {CROWDED_BELOW} THEN player_id % {SHARDS} ELSE 0 END, count(*)
    FROM scores, LATERAL (VALUES (false, points), (true, daily_points)) AS tables (daily, score)
    WHERE score > 0 GROUP BY 1, 2, 3, 4;
INSERT INTO daily_attempts SELECT '2026-12-25', id, 'wordle' FROM players;
INSERT INTO rounds (id, player_id, slot, kind, language, state, day, started_at, ended_at, size, won, effort,
                    closes_at, seconds, stars)
    SELECT id, id, 'daily', 'wordle', 'en',
           '{{{{"answer": "crane", "guesses": ["crane"], "strict": false}}}}',
           '2026-12-25', now(), now(), 5, true, 1 + floor(random() * 6),
           '2026-12-26 01:00Z', 60, 3 FROM players;
INSERT INTO daily_results (day, language, kind, won, effort, shard, players)
    SELECT day, language, kind, won, effort, player_id % {SHARDS}, count(*)
    FROM rounds GROUP BY 1, 2, 3, 4, 5, 6;
"""
HISTORY = f"""
INSERT INTO rounds (id, player_id, slot, kind, language, state, day, started_at, ended_at, size, won, effort,
                    closes_at)
    SELECT 10000000 + {{player}}::bigint * {OWN_ROUNDS} + n, {{player}},
           CASE WHEN n <= 365 THEN 'daily' ELSE 'wordle' END, 'wordle', 'en',
           '{{{{"answer": "crane", "guesses": ["crane"], "strict": false}}}}',
           CASE WHEN n <= 365 THEN date '2026-12-25' - n END,
           date '2026-12-25' - n, date '2026-12-25' - n, 4 + n % 3, n % 7 > 0, 1 + n % 6,
           CASE WHEN n <= 365 THEN date '2026-12-26' - n + interval '1 hour' END
    FROM generate_series(1, {OWN_ROUNDS}) n
"""
SERVER_TIME = """
SELECT sum(total_plan_time + total_exec_time) FROM pg_stat_statements
    WHERE dbid <> (SELECT oid FROM pg_database WHERE datname = 'postgres')
"""


async def daily_result(turn: Turn) -> None:
    round_ = await puzzles.open_today(turn)
    assert isinstance(round_, Round) and round_.ended
    await result_of(turn, round_)


SCREENS: dict[str, Callable[[Turn], Awaitable[object]]] = {
    "/top": lambda turn: standings.leaderboard(turn, month_of(turn.today)),
    "/top daily": lambda turn: standings.leaderboard(turn, month_of(turn.today), daily=True),
    "/stats": standings.statistics,
    "Daily result": daily_result,
}


async def fresh(postgres: Postgres) -> tuple[Database, str]:
    url = postgres.create_database()
    await migrate(url)
    return Database(url), url.rpartition("/")[2]


async def screens(postgres: Postgres, dictionaries: Dictionaries, players: int) -> None:
    database, name = await fresh(postgres)
    postgres.sql(CROWD.format(players=players), name)
    ranked = "SELECT player_id FROM scores ORDER BY points DESC OFFSET {} LIMIT 1"
    places = {"top": 0, "middle": players // 2, "bottom": players - 1}
    probes = {place: int(postgres.sql(ranked.format(offset), name)) for place, offset in places.items()}
    for player in probes.values():
        postgres.sql(HISTORY.format(player=player), name)
    postgres.sql("ANALYZE", name)
    postgres.sql("CHECKPOINT")
    for place, player in probes.items():
        cells = []
        for screen in SCREENS.values():
            postgres.sql("SELECT pg_stat_statements_reset()")
            times = []
            for _ in range(REPEATS):
                async with database.connection() as db:
                    started = time.perf_counter()
                    await screen(await look(db, NOW, dictionaries, Address(player)))
                    times.append(time.perf_counter() - started)
            cells.append(f"{float(postgres.sql(SERVER_TIME)) / REPEATS:.1f} ({1000 * median(times):.1f})")
        print(f"| {players:,} | {place} | {' | '.join(cells)} |", flush=True)
    await database.close()


async def wins_a_second(postgres: Postgres, dictionaries: Dictionaries, players: Iterable[int]) -> float:
    """Newcomers win the same Daily in one guess, so they all meet on the same score and result."""
    database, _name = await fresh(postgres)
    waiting = list(players)
    for player in waiting:
        async with database.transaction() as db:
            await puzzles.open_today(await begin(db, NOW, dictionaries, player, "Player", "en"))

    async def connection() -> None:
        while waiting:
            player = waiting.pop()
            async with database.connection() as db:
                turn = await begin(db, NOW, dictionaries, player, "Player", "en")
                assert isinstance(turn.rounds["daily"].game, Wordle)
                await type_word(turn, turn.rounds["daily"], turn.rounds["daily"].game.answer)
                # A read sends the deferred writes, whose locks are then held as by a slow commit.
                assert await standings.standing(turn, month_of(turn.today))
                await asyncio.sleep(HOLD_SECONDS)

    started, count = time.perf_counter(), len(waiting)
    await asyncio.gather(*(connection() for _ in range(POOL_SIZE)))
    rate = count / (time.perf_counter() - started)
    await database.close()
    return rate


async def main() -> None:
    dictionaries = load_dictionaries(DICTIONARIES)
    with throw_away_postgres() as postgres:
        postgres.sql("ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'")
        postgres.stop()
        postgres.start()
        postgres.sql("CREATE EXTENSION pg_stat_statements")
        postgres.sql("ALTER ROLE wordgames SET pg_stat_statements.track_planning = on")
        print(
            "Milliseconds a screen: the server's planning and execution (and all that the bot waits for).\n"
        )
        print(f"| Players | Place | {' | '.join(SCREENS)} |\n|{'---|' * (len(SCREENS) + 2)}")
        for players in SIZES:
            await screens(postgres, dictionaries, players)
        spread = await wins_a_second(postgres, dictionaries, range(1, WINNERS + 1))
        one_row = await wins_a_second(postgres, dictionaries, range(SHARDS, SHARDS * WINNERS + 1, SHARDS))
        print(
            f"\nWins a second on {POOL_SIZE} connections, each held {1000 * HOLD_SECONDS:.0f} ms before its "
            f"commit: {spread:.0f}; forced onto one row: {one_row:.0f} ({spread / one_row:.1f} times fewer)."
        )


if __name__ == "__main__":
    asyncio.run(main())
