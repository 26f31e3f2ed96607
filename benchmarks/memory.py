"""The memory of the bot and its worker, over a long run of everything in every language."""

import argparse
import asyncio
import tempfile
from itertools import cycle
from pathlib import Path

import psutil

from benchmarks import scenarios
from benchmarks.crowd import PLAYERS, Crowd, real_bot, say
from tests.support.languages import SHIPPED
from tests.support.postgres import throw_away_postgres
from wordgames.engine.levels import SIZES

PLAYS = (
    scenarios.guesses,
    scenarios.reviews_and_pictures,
    scenarios.group_guesses,
    scenarios.duels,
    scenarios.guesses,
    scenarios.taps,
)
READINGS = 5


async def use_every_language(crowd: Crowd) -> None:
    """The players share them out, and the solver's worker is given all their lists."""
    crowd.languages = {user.id: code for user, code in zip(crowd.users, cycle(SHIPPED))}
    await crowd.all(lambda user: say(user, f"/words {crowd.languages[user.id]}"))
    for number, code in enumerate(SHIPPED, PLAYERS + 1):
        user = crowd.telegram.user(number, "Player", code)
        for command in (f"/words {code}", *(f"/solve {size}" for size in SIZES)):
            await say(user, command)


def report(crowd: Crowd, updates: int) -> None:
    family: list[psutil.Process] = [crowd.process, *crowd.process.children(recursive=True)]
    resident = " + ".join(f"{it.memory_info().rss / 2**20:.0f}" for it in family)
    print(f"| {updates:,} | {crowd.memory_mib:.0f} | {resident} |", flush=True)


async def main(updates: int) -> None:
    print("| Updates | MiB in all | Each process (RSS) |\n|---|---|---|")
    with throw_away_postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        async with real_bot(postgres, Path(folder), 1000) as crowd:
            await use_every_language(crowd)
            report(crowd, done := 0)
            plays = cycle(PLAYS)
            for reading in range(1, READINGS + 1):
                while done < updates * reading / READINGS:
                    play = await next(plays)(crowd)
                    await play.run()
                    done += play.size + len(play.scripts)
                report(crowd, done)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=100_000, help="length of the run")
    asyncio.run(main(**vars(parser.parse_args())))
