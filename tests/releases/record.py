"""Plays a little of everything and saves both databases: `python -m tests.releases.record`.

Run it once for a release that stores anything in a new way. The files of earlier releases never change.
"""

import asyncio
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.chat import win
from tests.support.duels import duel, tell
from tests.support.friends import found, run_jobs
from tests.support.groups import Club
from tests.support.postgres import throw_away_postgres
from tests.support.world import ADMIN, WORDLE_DAY, World
from wordgames import app
from wordgames.delivery import replies
from wordgames.engine.daily import DAY
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION
from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import load_dictionaries
from wordgames.storage.account import players
from wordgames.storage.play import rounds
from wordgames.storage.traffic import outbox
from wordgames.storage.upkeep.upgrading import migrate
from wordgames.views.coach import searches

HERE = Path(__file__).parent
PLAYERS = {1: ("Player 1", "en"), 2: ("Игрок 2", "ru"), 3: ("Player 3", "en")}


def cast(world):
    return [world.player(name, language, user_id) for user_id, (name, language) in PLAYERS.items()]


def start_command(message):
    return "/start " + message.text.rpartition("=")[2]


def friends(world):
    """The same group and members each time that a new world is asked."""
    users = [world.telegram.user(user_id, f"Friend {user_id}", "en") for user_id in (11, 12)]
    return Club(world, users=users)


async def play_since_1_1(world):
    club = first, second = friends(world)
    await club.wordle(first, "plant")
    await club.say(second, "/guess plant")
    await first.press("Join", await club.say(first, "/daily"))
    await club.wordle(first, "melon")
    await club.say(first, "/guess crane")

    await second.say("/daily 2026-12-19")
    await second.say(*await second.misses(1))
    await second.say("/feedback A stored letter")
    await world.player(user_id=ADMIN).say("/admin allow qwert en")


def rivals(world):
    return [world.player(f"Rival {user_id}", "en", user_id) for user_id in (21, 22)]


async def play_since_1_2(world):
    """A week that has closed, then a duel that one has finished and the other has begun."""
    first, second = rivals(world)
    await second.say("/timezone Europe/Berlin")
    await second.say("/words es")
    await found(first, "Rivals", [second])
    await win(second, "/daily wordle")
    world.clock.set(WORDLE_DAY - 3 * DAY)
    await run_jobs(world)

    link = await duel(first)
    await first.say(link)
    await first.win()
    await second.say(link)
    await second.say("crane")
    await tell(world)


async def play(world):
    await play_since_1_2(world)
    first, second, third = everyone = cast(world)
    for day in (WORDLE_DAY - 2 * DAY, WORDLE_DAY - DAY):
        world.clock.set(day)
        for player in everyone:
            await player.say("/daily")
            await (player.give_up() if player is third else player.win())
    world.clock.set(WORDLE_DAY)

    for player in (first, second):
        for command in ("/wordle easy", "/fillword easy"):
            await player.say(command)
            await player.win()
            await player.say(command)
            await player.give_up()

    challenge = start_command(await third.say("/challenge plant"))
    await second.say(challenge)
    await second.win()
    await third.say("/league new")
    await first.say(start_command(await third.say("Old league")))
    await first.press("Join")
    await third.say("/settings")
    for label in ("Strict", "contrast", "Name", "Reminder"):
        await third.press(label)
    for data in ("utc:0", "rem:set:18"):
        await third.tap(data)
    await third.say("/solve 5")
    await third.say("crane")
    await third.press("Done")
    await world.player(user_id=ADMIN).say("/admin hide 2")

    for command in (challenge, "/daily", "/wordle hard"):
        await first.say(command)
        await first.say(*await first.misses(1))
    await first.say("zzzzzz")
    await first.press("Suggest")
    await first.say("/fillword medium")
    await first.say("/hint")
    found, begun = (await first.game()).hidden[:2]
    await first.tap_cells([*found, *begun[:2]])

    await play_since_1_1(world)

    await world.stop()
    async with world.database.transaction() as db:
        finished = await rounds.last_finished(db, first.id, "wordle")
        job = searches.review_job(await players.get(db, first.id), finished)
        unsent = replies.Reply([replies.View("An unsent reply", sort=INFORMATION), job]).outgoing(
            Address(first.id)
        )
        await outbox.add(db, list(unsent), world.clock())


async def record(url):
    await migrate(url)
    world = World(url, load_dictionaries(DICTIONARIES))
    world.clock.set(WORDLE_DAY - 5 * DAY)
    async with world:
        await play(world)


def main():
    folder = HERE / version("wordgames")
    if folder.exists():
        raise SystemExit(f"{folder} is recorded already. Raise the version in pyproject.toml first.")
    folder.mkdir()
    app.JOBS = {}
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(f"sqlite:///{scratch}/games.db"))
        with closing(sqlite3.connect(f"{scratch}/games.db")) as connection:
            (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
    with throw_away_postgres() as postgres:
        asyncio.run(record(url := postgres.create_database()))
        dump = subprocess.check_output([postgres.bin / "pg_dump", "--no-owner", "--inserts", url], text=True)
        statements = re.sub(r"^(--.*|\\.*|)\n", "", dump, flags=re.MULTILINE)
        (folder / "postgres.sql").write_text(statements, encoding="utf-8")


if __name__ == "__main__":
    main()
