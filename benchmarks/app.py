"""What open but idle Mini Apps cost: a real bot process on PostgreSQL, asked as often as the page asks."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp

from benchmarks.crowd import Crowd, database_cpu_seconds, real_bot
from tests.support.postgres import Postgres, throw_away_postgres
from wordgames.demo.users import User
from wordgames.web.miniapp import POLL_SECONDS

PERIOD = POLL_SECONDS["idle"]
STORED_ROUNDS = 100_000
OPENING_AT_ONCE = 20


class App:
    """Each has a connection of its own. A third each are at home, in a Wordle and in a Fillword."""

    def __init__(self, url: str, user: User) -> None:
        self._kind = ("wordle", "fillword")[user.id % 2]
        self._at_home = user.id % 3 == 0
        self._path, self._tag = "/api/home", '""'
        self._http = aiohttp.ClientSession(
            url,
            headers={"Authorization": f"tma {user.init_data()}"},
            connector=aiohttp.TCPConnector(keepalive_timeout=3 * PERIOD),
            raise_for_status=True,
        )

    async def open(self) -> None:
        async with self._http.post(f"/api/{self._kind}/new", json={"level": "medium"}) as answer:
            if not self._at_home:
                self._path = f"/api/rounds/{(await answer.json())['round']['id']}"

    async def look(self, after: float) -> int:
        await asyncio.sleep(after)
        async with self._http.get(self._path, headers={"If-None-Match": self._tag}) as answer:
            await answer.read()
            self._tag = answer.headers["ETag"]
            return answer.status

    async def close(self) -> None:
        await self._http.close()


async def period(apps: list[App], bot: Crowd, postgres: Postgres) -> str:
    """Each app asks once, at a moment of its own."""

    def readings() -> tuple[float, float, float]:
        return bot.cpu_seconds, database_cpu_seconds(postgres), time.perf_counter()

    before = readings()
    looks = (app.look(PERIOD * at / len(apps)) for at, app in enumerate(apps))
    _, *statuses = await asyncio.gather(asyncio.sleep(PERIOD), *looks)
    ours, database, seconds = (new - old for new, old in zip(readings(), before, strict=True))
    shares = " | ".join(f"{cpu / seconds:.1%}" for cpu in (ours, database, ours + database))
    return f"| {len(apps):,} | {Counter(statuses)[304]:,} | {shares} |"


async def main(count: int, periods: int) -> None:
    with throw_away_postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        async with real_bot(postgres, Path(folder), STORED_ROUNDS) as bot:
            print(f"| Open apps | 304s in {PERIOD} s | Bot | Database | Together, of one core |")
            print("|---|---|---|---|---|")
            print(await period([], bot, postgres), flush=True)
            users = [bot.telegram.user(number, "Player") for number in range(1, count + 1)]
            [port] = [it.laddr.port for it in bot.process.net_connections() if it.status == "LISTEN"]
            url = f"http://127.0.0.1:{port}"
            apps = [App(url, user) for user in users]
            for first in range(0, count, OPENING_AT_ONCE):
                await asyncio.gather(*(app.open() for app in apps[first : first + OPENING_AT_ONCE]))
            # The first look of each fetches the whole state, while the new boards go out to the chats.
            await period(apps, bot, postgres)
            for _ in range(periods):
                print(await period(apps, bot, postgres), flush=True)
            await asyncio.gather(*(app.close() for app in apps))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="open apps")
    parser.add_argument("--periods", type=int, default=3, help="how many times each app asks, measured")
    asyncio.run(main(**vars(parser.parse_args())))
