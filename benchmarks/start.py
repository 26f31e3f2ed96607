"""The CPU that a start takes, until /healthz answers. With another checkout named, that one's too."""

import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from benchmarks.crowd import TOKEN
from tests.support.postgres import throw_away_postgres
from tests.support.processes import BotProcess
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram

STARTS = 3


async def start(checkout: Path, database_url: str) -> tuple[float, float]:
    """Seconds of CPU, and MiB."""
    settings = {"bot_token": TOKEN, "database_url": database_url, "pythonpath": checkout / "src"}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            serve(Telegram(TOKEN)) as url,
            BotProcess(Path(folder), telegram_api_url=url, **settings) as bot,
        ):
            process = psutil.Process(bot.pid)
            return sum(process.cpu_times()[:4]), process.memory_full_info().pss / 2**20


async def main(*others: str) -> None:
    with throw_away_postgres() as postgres:
        databases = {Path.cwd() / it: postgres.create_database() for it in (".", *others)}
        # The first start migrates its database and writes the bytecode, and is left out.
        _, *runs = [[await start(*it) for it in databases.items()] for _ in range(1 + STARTS)]
    for checkout, starts in zip(databases, zip(*runs, strict=True), strict=True):
        seconds, mib = map(median, zip(*starts, strict=True))
        print(f"{checkout}: {seconds:.1f} s of CPU, {mib:.0f} MiB")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
