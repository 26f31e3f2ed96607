"""An open game outlives its process, and its database."""

import signal

from tests.operations.forked import ForkedBot
from tests.operations.waiting import PATIENCE
from tests.support.chat import on_sqlite, rows
from tests.support.quick import needs_processes
from wordgames.demo import faults


def guessed(message):
    return [word.lower() for _, word in rows(message)]


@needs_processes
async def test_a_game_goes_on_after_kill_9_and_sigterm_with_the_guesses_sent_meanwhile(world, tmp_path):
    player = world.player()
    await player.say("/wordle 5")
    words = [*await player.misses(5), (await player.game()).answer]
    await world.stop()

    async def play(*guesses):
        for word in guesses:
            player.user.send(word)
        await player.user.until(lambda: guessed(player.last)[-1:] == [guesses[-1]], PATIENCE)

    async with ForkedBot(tmp_path, world.clock, **world.settings) as bot:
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
