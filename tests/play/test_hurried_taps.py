"""A tap counts only if the player could have seen the button."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.chat import GRID, data_of, fillword, on_both
from tests.support.world import ADMIN, FILLWORD_DAY


@pytest.fixture
def tap(world):
    """Taps so many milliseconds after the last action. The host's time stands still in between."""
    world.clock.stand_still()

    async def tap(player, data, after, message=None):
        world.clock.set(world.clock() + timedelta(milliseconds=after))
        return await player.tap(data, message)

    return tap


@on_both
@pytest.mark.parametrize("command", ["/deleteme", "/giveup"])
async def test_a_yes_needs_a_full_second_however_the_question_came(world, tap, command):
    player = world.player()
    await player.say("/daily")
    yes = data_of(await player.say(command), "a:")
    assert await tap(player, yes, 200) == ""
    assert "That was quick" in await tap(player, yes, 700)
    assert await player.round("daily")
    await tap(player, yes, 600)
    assert not await player.round("daily")


async def test_sending_an_announcement_needs_a_full_second_and_a_button(world, tap):
    admin = world.player(user_id=ADMIN)
    send = data_of(await admin.say("/admin announce Hello"), "go:admin:send")
    assert "That was quick" in await tap(admin, send, 700)
    assert "answer with a button" in (await admin.say("yes")).text
    assert await world.sql("SELECT stage FROM announcements") == [("draft",)]


async def test_hint_picked_twice_from_the_list_of_commands_spends_one(world, tap):
    player = world.player()
    await fillword(player)
    await player.rig(replace(GRID, extras=("tops", "spot", "pots")))
    await tap(player, data_of(await player.say("/hint"), "hint"), 200)
    assert (await player.game()).effort == 1


async def test_a_link_that_is_tapped_twice_spends_no_hint(world, tap):
    world.clock.set(FILLWORD_DAY)
    player = world.player()
    await tap(player, data_of(await player.say("/start daily"), "hint"), 200)
    assert (await player.game()).effort == 0


async def test_a_button_that_was_there_works_at_once_and_a_changed_one_does_not(world, tap):
    player = world.player()
    settings = await player.say("/settings")
    await tap(player, "sw:strict:1", 200)
    assert player.button("Strict mode: off", settings)
    await tap(player, "sw:strict:1", 400)
    await tap(player, "sw:strict:0", 200)
    await tap(player, "sw:high_contrast:1", 200)
    assert player.button("Strict mode: on", settings)
    assert player.button("High contrast: on", settings)


async def test_a_button_of_an_older_message_works_right_after_a_new_message(world, tap):
    player = world.player()
    menu = await player.say("/start")
    await tap(player, "go:help:", 1000, menu)
    await tap(player, "go:settings:", 100, menu)
    assert "Settings" in player.last.text
