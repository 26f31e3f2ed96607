"""An open game outlives its process, and its database."""

import asyncio
import os
import re
import signal
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from tests.operations.forked import ForkedBot
from tests.operations.waiting import PATIENCE
from tests.support.chat import on_postgres, on_sqlite, rows
from tests.support.world import World
from wordgames.demo import faults
from wordgames.storage.schema import migrate

MANUAL = Path(__file__).parents[2] / "docs/operating.md"


def guessed(message):
    return [word.lower() for _, word in rows(message)]


async def test_a_game_goes_on_after_kill_9_and_sigterm_with_the_guesses_sent_meanwhile(world, tmp_path):
    world.clock.set(datetime.now(UTC))
    player = world.player()
    await player.say("/wordle 5")
    words = [*await player.misses(5), (await player.game()).answer]
    await world.stop()

    async def play(*guesses):
        for word in guesses:
            player.user.send(word)
        await player.user.until(lambda: guessed(player.last)[-1:] == [guesses[-1]], PATIENCE)

    async with ForkedBot(tmp_path, **world.settings) as bot:
        await play(words[0])
        player.user.send(words[1])
        assert await bot.kill() == -signal.SIGKILL
        player.user.send(words[2])
        await bot.start()
        await play(words[3])
        assert await bot.kill(signal.SIGTERM) == 0
        assert bot.log.endswith("Stopped\n")
        assert "Traceback" not in bot.log
        assert await world.sql("SELECT id FROM outbox") == [], "a clean stop leaves nothing to send twice"

    player.user.send(words[4])
    await world.start()
    await play(words[5])
    boards = [guessed(message) for message in {it.text: it for it in player.user.messages}.values()]
    assert boards == [words[:n] for n in range(7)]
    assert await world.sql("SELECT points FROM scores") == [(25,)]


@on_sqlite
async def test_a_stop_does_not_wait_out_a_flood_wait_and_keeps_the_reply(world):
    player = world.player()
    world.telegram.fail("sendMessage", faults.flood_wait(600))
    player.user.send("/wordle 5", date=world.clock())
    await world.telegram.drained()
    await world.stop()
    assert player.user.messages == []

    world.telegram.flood.refuse(str(player.id), 0)
    world.clock.advance(seconds=601)
    await world.start()
    await world.settle()
    assert "5 letters" in player.last.text


@on_postgres
async def test_a_backup_taken_as_the_manual_says_restores_and_the_game_goes_on(world, postgres, tmp_path):
    async def follow_the_manual(program, url):
        [command] = re.findall(rf"(?m)^{program} .+$", MANUAL.read_text())
        environment = {"PATH": f"{postgres.bin}:{os.environ['PATH']}", "DATABASE_URL": url}
        await asyncio.to_thread(
            subprocess.run, command, shell=True, check=True, cwd=tmp_path, env=environment
        )

    player = world.player()
    await player.say("/wordle 4")
    await player.win()
    await player.say("/wordle 5")
    first, second = await player.misses(2)
    await player.say(first)
    await follow_the_manual("pg_dump", world.database_url)

    empty = postgres.create_database()
    await follow_the_manual("pg_restore", empty)
    await migrate(empty)
    async with World(empty, world.dictionaries) as restored:
        player = restored.player(user_id=player.id)
        assert guessed(await player.say(second)) == [first, second]
        await player.win()
        assert "6 letters" in (await player.say("/wordle 6")).text
        assert await restored.sql("SELECT points FROM scores") == [(35,)]
