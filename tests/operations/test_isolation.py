"""A chat that is stuck holds up no other, and loses nothing."""

from contextlib import asynccontextmanager

import asyncpg

from tests.operations.forked import ForkedBot
from tests.operations.replicas import both_modes, use_mode
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_postgres, rows, wordle
from tests.support.groups import MISSES
from wordgames.storage.machinery.database import POOL_SIZE

pytestmark = on_postgres

ROWS = {"players": "id", "chats": "id", "rounds": "player_id", "posts": "chat_id", "outbox": "chat_id"}


@asynccontextmanager
async def rows_locked(world, *players):
    holder = await asyncpg.connect(world.database_url)
    try:
        await holder.execute("BEGIN")
        for table, column in ROWS.items():
            await holder.execute(
                f"SELECT FROM {table} WHERE {column} = ANY($1) FOR UPDATE", [it.id for it in players]
            )
        yield
    finally:
        await holder.close()


async def answered(player, words):
    """Unlike `say`, does not wait for other chats."""
    before = len(player.user.messages)
    player.user.send(words)
    await player.user.until(lambda: len(player.user.messages) > before, PATIENCE)
    return player.last


def guessed(player):
    return [word.lower() for _, word in rows(player.last)]


@both_modes
async def test_players_whose_rows_are_locked_hold_up_nobody_and_then_move_in_order(world, mode):
    await use_mode(world, mode)
    *stuck, other = [world.player() for _ in range(POOL_SIZE + 1)]
    for player in (*stuck, other):
        await wordle(player, "plant")
    async with rows_locked(world, *stuck):
        # More than one batch of updates, which would all stand before the other player's.
        for words in (*MISSES[:3], *["/board"] * 8):
            for player in stuck:
                player.user.send(words)
        for word in MISSES[:3]:
            assert rows(await answered(other, word))[-1][1] == word.upper()
        assert [len(player.user.messages) for player in stuck] == [1] * len(stuck)
    await world.telegram.drained(PATIENCE)
    await world.settle()
    assert [(guessed(player), len(player.user.messages)) for player in stuck] == [(MISSES[:3], 12)] * len(
        stuck
    )


async def test_updates_that_were_put_aside_apply_in_order_after_kill_9(world, tmp_path):
    stuck, other = world.player(), world.player()
    await wordle(stuck, "plant")
    await world.stop()

    async def nothing_waits():
        return not await world.sql("SELECT 1 FROM waiting_updates UNION ALL SELECT 1 FROM outbox")

    async with ForkedBot(tmp_path, world.clock, **world.settings) as bot:
        async with rows_locked(world, stuck):
            for word in MISSES[:3]:
                stuck.user.send(word)
            await answered(other, "/start")
            await world.telegram.drained(PATIENCE)
            await bot.kill()
            stuck.user.send(MISSES[3])
            await bot.start()
            await answered(other, "/start")
        await stuck.user.until(lambda: len(guessed(stuck)) == 4, PATIENCE)
        await until(nothing_waits)
    assert [len(rows(board)) for board in stuck.user.messages] == [0, 1, 2, 3, 4]
    assert guessed(stuck) == MISSES[:4]


async def test_a_slow_telegram_takes_many_calls_at_once(world, caplog):
    crowd = [world.player() for _ in range(120)]
    world.telegram.slow(600, "sendMessage")
    for player in crowd:
        player.user.send("/board")

    async def all_under_way():
        return world.telegram.calls["sendMessage"] >= len(crowd)

    await until(all_under_way)
    assert "timed out" not in caplog.text, "a call had to make room for another"
    assert not any(player.user.messages for player in crowd)
