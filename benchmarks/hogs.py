"""A player's median wait beside each hog, against their wait alone, with a real bot on both databases.

The hogs and the local Bot API run in this process, so what they cost here counts against the bot.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from statistics import median

import aiohttp
import psutil

from benchmarks.crowd import PATIENCE, TOKEN, Crowd, say
from benchmarks.scenarios import say_in, words_of
from tests.support.postgres import throw_away_postgres
from tests.support.processes import BotProcess
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram
from wordgames.demo.users import User
from wordgames.storage.machinery.database import Database

SAMPLES = 30
# Between two samples, in seconds.
GAP = 0.02
CLIENTS = 50

_ids = count(1)

Sample = Callable[[], Awaitable[None]]
# Sets the stage, and returns the hogging. That lasts until it is cancelled, or the bot has done with it.
Hog = Callable[[Crowd], Awaitable[Sample]]


def newcomer(bot: Crowd) -> User:
    return bot.telegram.user(next(_ids), "Player")


async def winners(bot: Crowd, number: int) -> list[User]:
    """Each has just won the same kind of game, in three guesses."""
    users = [newcomer(bot) for _ in range(number)]
    await asyncio.gather(*(say(user, "/wordle 5") for user in users))
    opened = await bot.open_wordles()
    for user in users:
        answer = opened[user.id][1]
        for word in [*[it for it in ("crane", "moist", "bulky") if it != answer][:2], answer]:
            await say(user, word)
    return users


async def moves(bot: Crowd) -> list[Sample]:
    users = [newcomer(bot) for _ in range(SAMPLES // 5)]
    await asyncio.gather(*(say(user, "/wordle 5") for user in users))
    opened = await bot.open_wordles()
    return [
        lambda user=user, word=word: say(user, word)
        for user in users
        for word in [it for it in words_of("en")[:6] if it != opened[user.id][1]][:5]
    ]


def asking(command: str) -> Callable[[Crowd], Awaitable[list[Sample]]]:
    async def samples(bot: Crowd) -> list[Sample]:
        return [lambda user=user: say(user, command) for user in await winners(bot, 5)] * 2

    return samples


def is_told(user: User) -> bool:
    return any("too fast" in message.text for message in user.messages)


def sending(command: str) -> Hog:
    """A hundred at once. The limit soon stops a player, so a fresh one takes over each time."""

    async def stage(bot: Crowd) -> Sample:
        users = await winners(bot, 6)

        async def hog() -> None:
            for user in users:
                for _ in range(100):
                    user.send(command)
                await user.until(lambda user=user: is_told(user), PATIENCE)

        return hog

    return stage


async def tapping(bot: Crowd) -> Sample:
    users = [newcomer(bot) for _ in range(10)]
    group = bot.telegram.group(*users)
    await say_in(group, users[0], "/fillword easy")
    board = group.messages[-1]
    await asyncio.sleep(1)

    async def hog() -> None:
        for number in range(2000):
            users[number % 10].tap(board, board.keyboard[number // 10 % 4][0]["callback_data"])
        await asyncio.Event().wait()

    return hog


def requesting(path: str, headers: Callable[[Crowd], list[dict[str, str]]], body: object = None) -> Hog:
    """Each client asks again as soon as it is answered or refused."""

    async def stage(bot: Crowd) -> Sample:
        async def client(own: dict[str, str]) -> None:
            assert bot.http
            while True:
                async with bot.http.request("POST" if body else "GET", path, json=body, headers=own) as it:
                    await it.read()
                    assert it.status in (200, 429), it.status

        async def hog() -> None:
            await asyncio.gather(*map(client, headers(bot)))

        return hog

    return stage


def signed_in(bot: Crowd) -> dict[str, str]:
    return {"Authorization": f"tma {newcomer(bot).init_data()}"}


def made_up_addresses(_bot: Crowd) -> list[dict[str, str]]:
    return [{"X-Forwarded-For": f"198.51.100.{number}"} for number in range(CLIENTS)]


PRACTICE = {"seed": "any", "guesses": ["crane", "moist"]}
CASES = {
    "A move, beside 100 exports": (moves, sending("/export")),
    "A move, beside 100 pictures": (moves, sending("/stats")),
    "A move, beside 100 reviews": (moves, sending("/review")),
    "A picture, beside 100 pictures": (asking("/stats"), sending("/stats")),
    "A review, beside 100 reviews": (asking("/review"), sending("/review")),
    "A move, beside one player's 50 clients reading the app": (
        moves,
        requesting("/api/home", lambda bot: [signed_in(bot)] * CLIENTS),
    ),
    "A move, beside 50 players' clients reading the app": (
        moves,
        requesting("/api/home", lambda bot: [signed_in(bot) for _ in range(CLIENTS)]),
    ),
    "A move, beside 50 addresses practising": (
        moves,
        requesting("/api/practice", made_up_addresses, PRACTICE),
    ),
    # Last, as the taps outlast the measuring.
    "A move, beside a group's 2,000 taps": (moves, tapping),
}


async def waits(samples: list[Sample], hogging: asyncio.Task[None] | None = None) -> list[float]:
    """Only for as long as the hog is at it."""
    seconds = []
    for sample in samples:
        await asyncio.sleep(GAP)
        if hogging and hogging.done():
            break
        started = time.perf_counter()
        await sample()
        seconds.append(time.perf_counter() - started)
    return seconds


async def measure(bot: Crowd, stage: Callable[[Crowd], Awaitable[list[Sample]]], hog: Hog) -> str:
    alone, beside, start = await stage(bot), await stage(bot), await hog(bot)
    usual = median(await waits(alone))
    hogging = asyncio.ensure_future(start())
    slowed = median(await waits(beside, hogging))
    hogging.cancel()
    with suppress(asyncio.CancelledError):
        await hogging
    return f"{slowed / usual:.1f} ({1000 * usual:.0f} ms)"


async def until_quiet(bot: Crowd) -> None:
    await bot.telegram.drained(PATIENCE)
    while await bot.unfinished():  # noqa: ASYNC110
        await asyncio.sleep(0.1)


@asynccontextmanager
async def running_on(database_url: str, folder: Path) -> AsyncIterator[Crowd]:
    telegram, database = Telegram(TOKEN, history=8), Database(database_url)
    async with (
        serve(telegram) as url,
        BotProcess(folder, bot_token=TOKEN, telegram_api_url=url, database_url=database_url) as process,
        aiohttp.ClientSession(process.url, connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        bot = Crowd(telegram, psutil.Process(process.pid), database, http)
        # The solver's worker and the fonts are loaded for the first who asks.
        [first] = await winners(bot, 1)
        for command in ("/review", "/stats"):
            await say(first, command)
        yield bot
        assert "ERROR" not in process.log, process.log
    await database.close()


async def main() -> None:
    cells: dict[str, list[str]] = {name: [] for name in CASES}
    with throw_away_postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        for database_url in (f"sqlite:///{folder}/games.db", postgres.create_database()):
            async with running_on(database_url, Path(folder)) as bot:
                for name, case in CASES.items():
                    await until_quiet(bot)
                    cells[name].append(await measure(bot, *case))
    print("| Times as long as alone (the wait alone) | SQLite | PostgreSQL |\n|---|---|---|")
    for name, row in cells.items():
        print(f"| {name} | {' | '.join(row)} |")


if __name__ == "__main__":
    asyncio.run(main())
