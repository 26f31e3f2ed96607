"""One Fillword, played through the chat and the Mini App at once, with the real pauses."""

import asyncio
from random import Random

import aiohttp
import pytest

from tests.support.chat import LIME, STOP, buttons, fillword
from tests.support.quick import takes_long
from tests.support.world import with_schedule

PAUSES = (0, 0, 0.05, 0.3, 0.9, 1.1)


@pytest.fixture
async def app(world):
    async def post(player, move, **body):
        address = f"{world.public_url}/api/fillword/{(await player.round('fillword')).id}/{move}"
        headers = {"Authorization": f"tma {player.user.init_data()}"}
        async with session.post(address, json=body, headers=headers) as response:
            assert response.status == 200

    async with aiohttp.ClientSession() as session:
        yield post


def newest_board(player):
    return next(it for it in reversed(player.user.messages) if "'c:" in str(it.keyboard))


def cells(board, mark):
    grid = [it for it in buttons(board) if it.get("callback_data", "").startswith("c:")]
    return {cell for cell, button in enumerate(grid) if mark in button["text"]}


async def tap(user, board, path):
    """Waits for the toasts, and not for the edits."""
    total = len(user.toasts) + len(path)
    for cell in path:
        user.tap(board, buttons(board)[cell]["callback_data"])
    await user.until(lambda: len(user.toasts) == total)


async def assert_board_is_current(player):
    await player.world.settle()
    game, board = await player.game("fillword"), newest_board(player)
    assert cells(board, "✅") == game.taken
    assert cells(board, "🔵") == set(game.selection)
    assert cells(board, "💡") == set(game.hinted) - game.taken - set(game.selection)


@with_schedule
async def test_two_words_swiped_and_a_third_typed_within_a_second_all_stay_on_the_board(world, app):
    player = world.player()
    await fillword(player)
    for path in (STOP, LIME):
        await app(player, "trace", cells=path)
    player.user.send("word", date=world.clock())
    await assert_board_is_current(player)
    assert len(cells(newest_board(player), "✅")) == 12


@with_schedule
async def test_a_swipe_in_the_app_makes_its_game_the_one_that_takes_words(world, app):
    player = world.player()
    await fillword(player)
    await player.say("/wordle 5")
    await app(player, "trace", cells=STOP)
    assert "LIME found" in (await player.say("lime")).text
    assert (await player.game("wordle")).guesses == ()


@pytest.mark.parametrize(("engine", "seed"), [("sqlite", 1), ("sqlite", 2), ("postgres", 3)])
@with_schedule
@takes_long
async def test_in_any_order_the_newest_board_never_goes_back_and_ends_up_current(world, app, seed):
    random = Random(seed)
    for delay in (0, 0, 0.02, 0.02):
        player = world.player()
        user, first = player.user, await player.say("/fillword hard")
        game, shown = await player.game(), set()
        world.telegram.slow(delay, "editMessageText")
        # One word stays hidden, so that the game stays open.
        moves = [(random.choice(["swipe", "swipe", "type", "tap"]), path) for path in game.paths[1:]]
        moves += [
            ("select", game.paths[0][:1]),
            ("/board", ()),
            ("/hint", ()),
            ("select", game.paths[0][1:2]),
        ]
        for way, path in random.sample(moves, len(moves)):
            if way == "swipe":
                await app(player, "trace", cells=path)
            elif way in ("tap", "select"):
                world.glance()
                await tap(user, random.choice([first, newest_board(player)]), path)
            else:
                user.send(game.spell(path) or way, date=world.clock())
            world.clock.advance(seconds=random.choice(PAUSES))
            await asyncio.sleep(random.choice([0, 0.01]))
            before, shown = shown, cells(newest_board(player), "✅")
            assert before <= shown
            if random.random() < 0.2:
                await assert_board_is_current(player)
        await assert_board_is_current(player)
        assert (await player.game()).found
