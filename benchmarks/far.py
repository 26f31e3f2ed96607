"""Guesses with the database or the Bot API far away, under default settings."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.crowd import Crowd, real_bot
from benchmarks.distance import distant
from benchmarks.scenarios import Play, Scenario, app_guesses, group_guesses, guesses
from tests.support.postgres import throw_away_postgres

# Milliseconds of a round trip to the database, and of a call to the Bot API.
SETUPS = ((2, 0), (30, 0), (30, 200))
SCENARIOS = {"Private": guesses, "Group": group_guesses, "Mini App": app_guesses}
LONE_PLAYERS = 10


async def measure(crowd: Crowd, scenario: Scenario) -> tuple[float, float]:
    """Guesses a second when everyone plays, and the median milliseconds of a guess when nobody else does."""
    play, waits = await scenario(crowd), []
    lone, rest = play.scripts[:LONE_PLAYERS], Play.of(play.scripts[LONE_PLAYERS:])
    started = time.perf_counter()
    await rest.run()
    rate = rest.size / (time.perf_counter() - started)
    await asyncio.sleep(1.5)
    for move in (move for script in lone for move in script):
        started = time.perf_counter()
        await move()
        waits.append(1000 * (time.perf_counter() - started))
    return rate, median(waits)


async def main() -> None:
    print("| Database | Bot API | " + " | ".join(SCENARIOS) + " |\n|---|---|" + "---|" * len(SCENARIOS))
    with throw_away_postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        for database_ms, api_ms in SETUPS:
            async with (
                distant(postgres.port, database_ms) as port,
                real_bot(postgres, Path(folder), 1000, port) as crowd,
            ):
                for method in ("sendMessage", "editMessageText"):
                    crowd.telegram.slow(api_ms / 1000, method)
                figures = [await measure(crowd, scenario) for scenario in SCENARIOS.values()]
            cells = " | ".join(f"{rate:.0f} a second; {wait:.0f} ms" for rate, wait in figures)
            print(f"| {database_ms} ms | {api_ms} ms | {cells} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
