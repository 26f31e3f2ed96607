"""Scripted players, and the processes that they play against."""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp
import psutil
from sqlalchemy import Executable, select

from tests.support.postgres import Postgres
from tests.support.processes import BotProcess
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram
from wordgames.demo.users import User
from wordgames.storage.machinery.database import Database
from wordgames.storage.tables import duels, group_rounds, outbox, rounds, waiting_updates
from wordgames.storage.upkeep.upgrading import migrate

TOKEN = "7000000000:benchmark"
PLAYERS = 400
PATIENCE = 120

# Finished games of other players, with the awards that they earned.
HISTORY = """
INSERT INTO players (id, name, language, seen_on, strict, high_contrast, anonymous, unlisted)
    SELECT 1000000 + n, 'Player', 'en', now(), false, false, false, false
    FROM generate_series(0, {rounds} / 20) n;
INSERT INTO rounds
    (id, player_id, slot, kind, language, state, started_at, ended_at, size, answer, won, effort)
    SELECT 1000000 + n, 1000000 + n / 20, 'wordle', 'wordle', 'en',
           '{{"answer": "crane", "guesses": ["slate", "trace", "crane"], "strict": false}}',
           now(), now(), 5, 'crane', true, 3
    FROM generate_series(1, {rounds}) n;
INSERT INTO awards SELECT id, player_id, '2000-01-01', 25, now() FROM rounds WHERE id > 1000000;
"""

Script = Callable[[User], Awaitable[None]]


@dataclass
class Crowd:
    telegram: Telegram
    process: psutil.Process
    database: Database | None = None
    http: aiohttp.ClientSession | None = None
    # Of the players who have chosen one for their puzzles.
    languages: dict[int, str] = field(default_factory=dict)

    @property
    def users(self) -> list[User]:
        return [self.telegram.user(number, "Player") for number in range(1, PLAYERS + 1)]

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    @property
    def memory_mib(self) -> float:
        """What is resident, with the solver's worker. A library that both use counts once, and in full."""
        own, files = 0, Counter[str]()
        for member in (self.process, *self.process.children(recursive=True)):
            maps = member.memory_maps()
            own += sum(it.anonymous for it in maps)
            files |= Counter({it.path: it.rss - it.anonymous for it in maps})
        return (own + files.total()) / 2**20

    async def all(self, script: Script) -> None:
        """Everyone plays at once, each moving again as soon as they are answered."""
        await asyncio.gather(*map(script, self.users))

    async def open_wordles(self) -> dict[int, tuple[int, str]]:
        """Each player's round and its answer."""
        query = select(rounds.c.player_id, rounds.c.id, rounds.c.answer).filter_by(
            slot="wordle", ended_at=None
        )
        return {player: (round_id, answer) for player, round_id, answer in await self._rows(query)}

    async def open_races(self) -> dict[int, str]:
        """Each group's answer."""
        query = select(group_rounds.c.group_id, group_rounds.c.state).filter_by(ended_at=None)
        return {group: state["answer"] for group, state in await self._rows(query)}

    async def newest_duels(self) -> dict[int, tuple[str, str]]:
        """Each starter's token and answer."""
        query = select(*duels.c["starter_id", "token", "state"]).order_by(duels.c.created_at)
        return {starter: (token, state["answer"]) for starter, token, state in await self._rows(query)}

    async def unfinished(self) -> bool:
        """Whether an update or a reply is still waiting."""
        return bool(await self._rows(select(outbox.c.id).union_all(select(waiting_updates.c.id)).limit(1)))

    async def _rows(self, query: Executable) -> list[Any]:
        assert self.database
        async with self.database.connection() as db:
            return list(await db.execute(query))


def database_cpu_seconds(postgres: Postgres) -> float:
    """Of the server and all its processes. One that ends is added to the server's own count."""
    server = psutil.Process(int((postgres.data / "postmaster.pid").read_text().split()[0]))
    living = 0.0
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            living += sum(child.cpu_times()[:2])
    return living + sum(server.cpu_times()[:4])


async def say(user: User, text: str) -> None:
    """Waits for the reply."""
    before = user.messages[-1:]
    user.send(text)
    await user.until(lambda: user.messages[-1:] != before, PATIENCE)


async def tap(user: User, row: int, column: int) -> None:
    """Waits for the new board, so that no edit is merged away: a tap at its dearest."""
    board = user.messages[-1]
    edits = board.edits
    user.tap(board, board.keyboard[row][column]["callback_data"])
    await user.until(lambda: board.edits > edits, PATIENCE)


@asynccontextmanager
async def echo_bot() -> AsyncIterator[Crowd]:
    telegram = Telegram(TOKEN, history=8)
    async with serve(telegram) as url:
        process = await asyncio.create_subprocess_exec(sys.executable, "-m", "benchmarks.echo", url, TOKEN)
        try:
            crowd = Crowd(telegram, psutil.Process(process.pid))
            await say(crowd.users[0], "ready?")
            yield crowd
        finally:
            process.kill()
            await process.wait()


@asynccontextmanager
async def real_bot(
    postgres: Postgres, folder: Path, stored_rounds: int, port: int = 0
) -> AsyncIterator[Crowd]:
    """With a `port`, the bot reaches the database through that."""
    telegram, database_url = Telegram(TOKEN, history=8), postgres.create_database()
    await migrate(database_url)
    # Left to autovacuum, the new rows would be vacuumed while moves are being timed.
    for statement in (HISTORY.format(rounds=stored_rounds), "VACUUM ANALYZE"):
        postgres.sql(statement, database_url.rpartition("/")[2])
    database = Database(database_url)
    database_url = database_url.replace(f":{postgres.port}/", f":{port or postgres.port}/")
    async with (
        serve(telegram) as url,
        BotProcess(folder, bot_token=TOKEN, telegram_api_url=url, database_url=database_url) as bot,
        aiohttp.ClientSession(
            bot.url, connector=aiohttp.TCPConnector(limit=0), raise_for_status=True
        ) as http,
    ):
        yield Crowd(telegram, psutil.Process(bot.pid), database, http)
        assert not telegram.rejections and "ERROR" not in bot.log, bot.log
    await database.close()
