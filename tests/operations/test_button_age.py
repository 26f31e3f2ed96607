"""For how long a player can have seen the button that they tap."""

import asyncio
from itertools import count
from math import inf

import pytest

from tests.operations.replicas import post_update, second_replica, use_mode
from tests.operations.waiting import until
from tests.support.chat import buttons, on_postgres
from tests.support.groups import Club, to_bot
from tests.support.quick import takes_long
from tests.support.world import jobs_by_hand
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.updates import Incoming
from wordgames.demo import faults
from wordgames.jobs.tidying import prune
from wordgames.model.play.screens import INFORMATION
from wordgames.storage import groups
from wordgames.storage.play import rounds
from wordgames.storage.traffic import outbox

pytestmark = jobs_by_hand

# Far longer than any of these tests takes, so that an age tells which step a button dates from.
STEP = 50

_update_ids = count(-1, -1)


def screen(*rows, label="Label", **more):
    """Each letter is a button's data."""
    return View(
        label,
        [[{"text": label, "callback_data": data} for data in row] for row in rows],
        **more,
        sort=INFORMATION,
    )


def tap(world, user, message, data):
    query = {"id": "1", "from": user.profile, "message": message.to_json(), "data": data}
    return Incoming.of({"update_id": next(_update_ids), "callback_query": query}, world.clock())


async def age(world, user, message, data):
    update = tap(world, user, message, data)
    async with world.database.connection() as db:
        if update.chat.private:
            return (await rounds.snapshot(db, user.id, update.tap)).button_age
        return (await groups.snapshot(db, update.chat, user.id, update.tap)).button_age


async def new_ones(world, user, message):
    every = [it["callback_data"] for it in buttons(message)]
    return "".join([data for data in every if await age(world, user, message, data) < STEP])


async def answer(world, user, message, reply):
    """The turn of a tap on the message."""

    async def work(_db):
        return reply

    update = tap(world, user, message, "any")
    await world.app.backend.runner.run(update.chat, work, update)


async def showing(player, view):
    await answer(player.world, player.user, await player.say("/help"), Reply([view]))
    await player.world.settle()
    player.world.clock.advance(seconds=STEP)
    return player.last


async def test_a_button_dates_from_when_its_message_went_out_until_that_is_long_ago(world):
    player = world.player()
    world.telegram.slow(0.3, "sendMessage")
    player.user.send("/start")

    async def is_being_sent():
        return world.telegram.calls["sendMessage"]

    await until(is_being_sent)
    world.clock.advance(seconds=STEP)
    await world.settle()
    data = buttons(player.last)[0]["callback_data"]
    assert await age(world, player.user, player.last, data) < STEP
    world.clock.advance(seconds=STEP)
    assert STEP <= await age(world, player.user, player.last, data) < 2 * STEP
    world.clock.advance(minutes=5)
    await world.run_job(prune)
    assert await age(world, player.user, player.last, data) == inf


async def test_an_edit_makes_new_what_it_moves_or_changes_and_not_what_it_relabels(world):
    player = world.player()
    for edit, new in [
        (screen("ab", "c", label="Other"), ""),
        (screen("ab", "d"), "d"),
        (screen("ba", "c"), "ba"),
        (screen("abd", "c"), "abd"),
        (screen("ab", "c", "d"), "abcd"),
        (screen("ab", "c", label="Made later", job={"name": "same"}), "abc"),
    ]:
        world.app.sender._courier.jobs["same"] = lambda _job, edit=edit: asyncio.sleep(0, edit)
        message = await showing(player, screen("ab", "c"))
        await answer(world, player.user, message, Reply(edit=edit))
        await world.settle()
        assert await new_ones(world, player.user, message) == new


async def test_an_edit_that_no_tap_asked_for_is_compared_with_what_the_message_showed(world):
    player = world.player()
    message = await showing(player, screen("ab", subject="it"))
    for row, new in [("ac", "c"), ("ac", ""), ("ab", "b")]:
        await answer(
            world, player.user, message, Reply(refresh=screen(row, label=f"New: {new}.", subject="it"))
        )
        await world.settle()
        assert await new_ones(world, player.user, message) == new
        world.clock.advance(seconds=STEP)


async def test_an_edit_that_is_sent_anew_is_all_new(world):
    player = world.player()
    message = await showing(player, screen("ab"))
    message.chat.remove(message)
    await answer(world, player.user, message, Reply(edit=screen("ab")))
    await world.settle()
    assert await new_ones(world, player.user, player.last) == "ab"


@pytest.mark.parametrize("how", ["send", "edit", "refresh"])
async def test_what_has_arrived_and_is_not_recorded_yet_is_brand_new(world, monkeypatch, how):
    player, view = world.player(), screen("ac", label="Next", subject="it")
    old = await showing(player, screen("ab", subject="it"))
    with monkeypatch.context() as patch:
        patch.setattr(world.app.sender, "_exchange", lambda: asyncio.sleep(0))
        await answer(world, player.user, old, Reply(**{how: [view] if how == "send" else view}))
        await player.user.until(lambda: player.last.text == "Next")
        assert await age(world, player.user, player.last, "c") == 0
        assert await age(world, player.user, old, "a") >= STEP


@takes_long
async def test_the_first_copy_of_a_message_that_came_twice_takes_taps_while_its_edit_waits(world):
    player = world.player()
    world.telegram.fail("sendMessage", faults.lost_reply())
    await player.say("/fillword easy")
    first, _second = player.user.messages
    world.telegram.slow(1, "editMessageText")
    await answer(world, player.user, first, Reply(edit=screen("a")))
    assert await age(world, player.user, first, buttons(first)[1]["callback_data"]) == inf


async def test_a_sleeping_sender_records_a_reply_at_once_so_that_its_buttons_work(world):
    world.pace = Pace(idle=0.01, asleep=3600)
    await world.restart()
    user = world.player().user

    async def is_recorded():
        return not await world.sql("SELECT id FROM outbox")

    for sent in (1, 2):
        await asyncio.sleep(0.1)
        user.send("/start")
        await user.until(lambda sent=sent: len(user.messages) == sent)
        await until(is_recorded)
    world.glance()
    assert await age(world, user, user.messages[-1], buttons(user.messages[-1])[0]["callback_data"]) >= 1


async def test_a_button_that_is_about_to_move_is_still_old_where_it_stands(world):
    player = world.player()
    message = await showing(player, screen("ab"))
    world.telegram.flood.refuse(str(player.id), 600)
    await answer(world, player.user, message, Reply(edit=screen("ba")))
    assert await new_ones(world, player.user, message) == ""
    world.clock.advance(seconds=601)


async def test_in_a_group_a_board_is_new_to_all_who_caused_it_and_to_nobody_else(world):
    ann, bob, cat = club = Club(world)
    old = await club.say(cat, "/help")
    for _ in range(world.pace.group_burst + 1):
        await answer(world, cat.user, old, Reply([screen("x")]))
    for member in (ann, bob):
        await answer(world, member.user, old, Reply([screen("ab", subject="board", mergeable=True)]))
    await world.settle()
    assert buttons(club.group.messages[-2])[0]["callback_data"] == "x", "the boards were merged"
    assert [await new_ones(world, it.user, club.last) for it in club] == ["ab", "ab", ""]
    async with world.database.connection() as db:
        await outbox.forget_player(db, ann.id)
    assert await world.sql("SELECT id FROM new_buttons WHERE player_id = :id", id=ann.id) == []


@on_postgres
async def test_what_one_replica_sent_is_known_without_it(world):
    await use_mode(world, "webhook")
    ann, bob, _ = club = Club(world)
    message = {"message_id": 1, "date": world.telegram.date(), "from": ann.user.profile}
    message |= {"chat": club.group.chat.json, "text": to_bot("/wordle")}
    async with second_replica(world) as other:
        await post_update(other, {"update_id": 10**7, "message": message})
        await world.settle()
    assert [bool(await new_ones(world, it.user, club.last)) for it in (ann, bob)] == [True, False]


@pytest.mark.parametrize("engine", ["sqlite"])
async def test_the_tapped_keyboard_is_not_parsed_and_survives_being_put_aside(world):
    player = world.player()
    update = tap(world, player.user, await showing(player, screen("ab")), "a")
    assert "reply_markup" not in str(update.body)
    assert update.tap.actions
    assert Incoming.of(update.to_json(), update.arrived) == update
