"""Guesses with the database or the Bot API far away, under default settings."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

from sqlalchemy import text

from benchmarks.crowd import PATIENCE, PLAYERS, Crowd, real_bot, say
from benchmarks.distance import distant
from benchmarks.scenarios import Play, app_guesses, group_guesses, guesses
from tests.support.postgres import throw_away_postgres
from wordgames.storage.traffic import chats

# Milliseconds of a round trip to the database, and of a call to the Bot API.
SETUPS = ((30, 0), (30, 200))
SCENARIOS = {"Private": guesses, "Group": group_guesses, "Mini App": app_guesses}
LONE_PLAYERS = 10


@asynccontextmanager
async def one_player_locked(crowd: Crowd) -> AsyncIterator[None]:
    """Their move arrives just ahead of the crowd's, and is tried again and again until the block ends."""
    assert crowd.database
    stuck = crowd.telegram.user(PLAYERS + 1, "Player")
    await say(stuck, "/start")
    before = stuck.messages[-1]
    async with crowd.database.transaction() as db:
        await db.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        await chats.lock(db, stuck.id)
        stuck.send("/help")
        yield
        assert stuck.messages[-1] is before
    await stuck.until(lambda: stuck.messages[-1] is not before, PATIENCE)


async def measure(crowd: Crowd, play: Play) -> tuple[float, float]:
    """Guesses a second when everyone plays, and the median milliseconds of a guess when nobody else does."""
    waits = []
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
    columns = ("Database", "Bot API", *SCENARIOS, "Private, one player locked")
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    with throw_away_postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        for database_ms, api_ms in SETUPS:
            async with (
                distant(postgres.port, database_ms) as port,
                real_bot(postgres, Path(folder), 1000, port) as crowd,
            ):
                for method in ("sendMessage", "editMessageText"):
                    crowd.telegram.slow(api_ms / 1000, method)
                # Connections are opened, and their statements prepared.
                await (await guesses(crowd)).run()
                figures = [await measure(crowd, await scenario(crowd)) for scenario in SCENARIOS.values()]
                play = await guesses(crowd)
                async with one_player_locked(crowd):
                    figures.append(await measure(crowd, play))
            cells = " | ".join(f"{rate:.0f} a second; {wait:.0f} ms" for rate, wait in figures)
            print(f"| {database_ms} ms | {api_ms} ms | {cells} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
