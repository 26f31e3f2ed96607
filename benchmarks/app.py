"""What open but idle Mini Apps cost: a real bot process on PostgreSQL, with a stream open for each."""

import argparse
import asyncio
import resource
import tempfile
import time
from pathlib import Path

import aiohttp

from benchmarks.crowd import Crowd, database_cpu_seconds, real_bot
from tests.support.postgres import Postgres, throw_away_postgres
from wordgames.demo.users import User
from wordgames.web.api.changes import BEAT_SECONDS

STORED_ROUNDS = 100_000
OPENING_AT_ONCE = 20
QUARTER = 15 * 60


class App:
    """Does what the page does. A third each are at home, in a Wordle and in a Fillword."""

    def __init__(self, url: str, user: User) -> None:
        self._kind = ("wordle", "fillword")[user.id % 2]
        self._at_home = user.id % 3 == 0
        self._path, self._tag = "/api/home", '""'
        self._headers = {"Authorization": f"tma {user.init_data()}"}
        self._http = aiohttp.ClientSession(url, headers=self._headers, raise_for_status=True)
        self._following: asyncio.Task[None] | None = None
        self._read = asyncio.Event()

    async def start_game(self, http: aiohttp.ClientSession) -> None:
        """Not over its own connection, which would count as memory that no app takes."""
        async with http.post(
            f"/api/{self._kind}/new", json={"level": "medium"}, headers=self._headers
        ) as answer:
            if not self._at_home:
                self._path = f"/api/rounds/{(await answer.json())['round']['id']}"

    async def open(self) -> None:
        """In place of any stream that it had. Returns when the first event has been acted on."""
        if self._following:
            self._following.cancel()
        self._read.clear()
        self._following = asyncio.create_task(self._follow())
        await self._read.wait()

    async def _follow(self) -> None:
        while True:
            async with self._http.get("/api/changes", timeout=aiohttp.ClientTimeout()) as stream:
                async for line in stream.content:
                    if line.startswith(b"data:"):
                        await self._look()

    async def _look(self) -> None:
        async with self._http.get(self._path, headers={"If-None-Match": self._tag}) as answer:
            await answer.read()
            self._tag = answer.headers["ETag"]
        self._read.set()

    async def close(self) -> None:
        assert self._following and self._following.cancel(), "its stream has failed"
        await self._http.close()


class Meter:
    def __init__(self, bot: Crowd, postgres: Postgres) -> None:
        self._bot, self._postgres = bot, postgres
        self._before = self._readings()

    def _readings(self) -> tuple[float, float, float]:
        return self._bot.cpu_seconds, database_cpu_seconds(self._postgres), time.perf_counter()

    def report(self, name: str, spread_over: float | None = None) -> None:
        ours, database, seconds = (new - old for new, old in zip(self._readings(), self._before, strict=True))
        shares = " | ".join(
            f"{cpu / (spread_over or seconds):.1%}" for cpu in (ours, database, ours + database)
        )
        print(f"| {name} | {shares} | {self._bot.memory_mib:.0f} MiB |", flush=True)


async def rest(name: str, bot: Crowd, postgres: Postgres) -> None:
    """For one beat of every stream, and clear of the turn of a quarter of an hour."""
    if (since := (time.time() + BEAT_SECONDS) % QUARTER) < 2 * BEAT_SECONDS + 5:
        await asyncio.sleep(2 * BEAT_SECONDS + 5 - since)
    meter = Meter(bot, postgres)
    await asyncio.sleep(BEAT_SECONDS)
    meter.report(name)


async def open_all(apps: list[App]) -> None:
    """Each at a moment of its own, so that their beats do not come together."""

    async def open_one(at: int) -> None:
        await asyncio.sleep(BEAT_SECONDS * at / len(apps))
        await apps[at].open()

    await asyncio.gather(*map(open_one, range(len(apps))))


async def main(count: int, periods: int) -> None:
    # The bot inherits this, and gives only a part of its files to streams.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * count + 1024, most_files), most_files))
    with throw_away_postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        async with real_bot(postgres, Path(folder), STORED_ROUNDS) as bot:
            [port] = [it.laddr.port for it in bot.process.net_connections() if it.status == "LISTEN"]
            users = [bot.telegram.user(number, "Player") for number in range(1, count + 1)]
            print("| Open apps | Bot | Database | Together, of one core | The bot's memory |")
            print("|---|---|---|---|---|")
            apps = [App(f"http://127.0.0.1:{port}", user) for user in users]
            assert bot.http
            for first in range(0, count, OPENING_AT_ONCE):
                await asyncio.gather(
                    *(app.start_game(bot.http) for app in apps[first : first + OPENING_AT_ONCE])
                )
            await asyncio.gather(*(user.until(lambda it=user: bool(it.messages), 120) for user in users))
            await rest("0", bot, postgres)
            await open_all(apps)
            for _ in range(periods):
                await rest(f"{count:,}", bot, postgres)
            meter = Meter(bot, postgres)
            await open_all(apps)
            meter.report("Reconnecting all, once in a quarter of an hour", QUARTER)
            await asyncio.gather(*(app.close() for app in apps))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="open apps")
    parser.add_argument("--periods", type=int, default=3, help="how many beats are measured")
    asyncio.run(main(**vars(parser.parse_args())))
