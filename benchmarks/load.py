"""What a move costs beside a bare aiogram echo, with real processes on PostgreSQL and the local Bot API."""

import argparse
import asyncio
import gc
import re
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from benchmarks import scenarios
from benchmarks.crowd import PLAYERS, Crowd, database_cpu_seconds, echo_bot, real_bot
from benchmarks.scenarios import MOVES_EACH, Move, Scenario, guesses, random, taps
from tests.support.postgres import Postgres, throw_away_postgres

LATENCY_BLOCKS = 3
OVERLAP = 25
# Seconds for the last replies to be ticked off, which is part of their cost.
SETTLING = 0.35


@dataclass(frozen=True)
class Cost:
    cpu_ms: float
    database_ms: float
    calls: float
    rate: float


async def measure(crowd: Crowd, scenario: Scenario, postgres: Postgres) -> Cost:
    def readings() -> tuple[float, ...]:
        calls = crowd.telegram.calls.total() - crowd.telegram.calls["getUpdates"]
        return crowd.cpu_seconds, database_cpu_seconds(postgres), calls

    play = await scenario(crowd)
    await asyncio.sleep(SETTLING)
    before, started = readings(), time.perf_counter()
    await play.run()
    seconds = time.perf_counter() - started
    await asyncio.sleep(SETTLING)
    cpu, database, calls = (new - old for new, old in zip(readings(), before, strict=True))
    return Cost(1000 * cpu / play.size, 1000 * database / play.size, calls / play.size, play.size / seconds)


async def statements(crowd: Crowd, scenario: Scenario, postgres: Postgres) -> float:
    """By the server's log: BEGIN, COMMIT and the outbox's share included."""
    play = await scenario(crowd)
    assert crowd.database
    log, name = postgres.data.parent / "log", crowd.database.url.database
    for setting in ("SET log_line_prefix = '%d '", "SET log_statement = 'all'"):
        postgres.sql(f"ALTER SYSTEM {setting}")
    postgres.sql("SELECT pg_reload_conf()")
    start = log.stat().st_size
    await play.run()
    logged = re.findall(
        rf"^{name} LOG:  (statement|execute)".encode(), log.read_bytes()[start:], re.MULTILINE
    )
    postgres.sql("ALTER SYSTEM RESET ALL")
    postgres.sql("SELECT pg_reload_conf()")
    return len(logged) / play.size


async def latencies(crowd: Crowd, rate: float) -> list[float]:
    """Guesses fall due at random at this mean rate. Seconds from then until each one's reply."""
    scripts, replies, due = (await guesses(crowd)).scripts, [], time.perf_counter()
    turns = [asyncio.Lock() for _ in scripts]

    async def guess(player: int, move: Move, due: float) -> float:
        # Two guesses of one player in flight would both take the first reply for their own.
        async with turns[player]:
            await move()
        return time.perf_counter() - due

    # Games overlap, so that one guess in four wins all along, as when the highest rate was measured.
    moves = sorted(product(range(PLAYERS), range(MOVES_EACH)), key=lambda it: it[0] + it[1] * OVERLAP)
    for player, move in moves:
        due += random.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        replies.append(asyncio.create_task(guess(player, scripts[player][move], due)))
    return await asyncio.gather(*replies)


def report(costs: dict[str, list[Cost]]) -> None:
    print("| Move | Bot CPU, ms | Times the echo (range) | PostgreSQL CPU, ms | API calls | Moves a second |")
    print("|---|---|---|---|---|---|")
    for name, blocks in costs.items():
        ratios = [block.cpu_ms / echo.cpu_ms for block, echo in zip(blocks, costs["Echo"], strict=True)]
        cost = Cost(*(median(column) for column in zip(*(vars(it).values() for it in blocks), strict=True)))
        print(
            f"| {name} | {cost.cpu_ms:.2f} | {median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f}) "
            f"| {cost.database_ms:.2f} | {cost.calls:.2f} | {cost.rate:.0f} |",
            flush=True,
        )


async def main(blocks: int, stored: int) -> None:
    with throw_away_postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        async with echo_bot() as echo, real_bot(postgres, Path(folder), 1000) as bot:
            gc.freeze()
            async with real_bot(postgres, Path(folder), stored) as old_bot:
                postgres.sql("CHECKPOINT")
                runs = {
                    "Echo": (echo, scenarios.echoes),
                    "Guess": (bot, guesses),
                    f"Guess, {stored:,} stored rounds": (old_bot, guesses),
                    "Tap": (bot, taps),
                    "Guess in a group": (bot, scenarios.group_guesses),
                    "Line of chatter": (bot, scenarios.chatter),
                    "Guess in the Mini App": (bot, scenarios.app_guesses),
                    "Opening the Daily": (bot, scenarios.daily_opens),
                }
                costs = defaultdict(list)
                for _ in range(1 + blocks):
                    for name in random.sample(list(runs), len(runs)):
                        costs[name].append(await measure(*runs[name], postgres))
            report({name: costs[name][1:] for name in runs})

            rate = median(cost.rate for cost in costs["Guess"][1:]) / 2
            waits = [wait for _ in range(LATENCY_BLOCKS) for wait in await latencies(bot, rate)]
            p50, p99 = (1000 * quantiles(waits, n=100)[index] for index in (49, 98))
            print(
                f"\nAt {rate:.0f} guesses a second: median reply {p50:.0f} ms, 99th percentile {p99:.0f} ms"
            )
            per_guess, per_tap = [await statements(bot, scenario, postgres) for scenario in (guesses, taps)]
            print(f"SQL statements: {per_guess:.1f} a guess, {per_tap:.1f} a tap", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blocks", type=int, default=7, help="measured blocks of each move")
    parser.add_argument("--stored", type=int, default=1_000_000, help="rounds in the larger database")
    asyncio.run(main(**vars(parser.parse_args())))
