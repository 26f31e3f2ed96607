"""A message that waits never shows the name of a player who has erased their data since."""

import asyncio

import pytest

from tests.operations.waiting import until
from tests.support.groups import Club
from tests.support.turns import begin
from wordgames.delivery.replies import Reply, View
from wordgames.demo import faults
from wordgames.model.messages import Address, named
from wordgames.model.play.screens import INFORMATION
from wordgames.services.account import erasure
from wordgames.storage.account import exporting


async def post(world, chat_id, *views):
    await world.app.backend.runner.run(Address(chat_id), lambda _db: asyncio.sleep(0, Reply(views)))


@pytest.mark.parametrize("waits", ["in memory", "in the outbox"])
async def test_a_waiting_message_loses_the_erased_name_and_keeps_the_others(world, waits):
    ann, bob, _ = club = Club(world)
    names = [named(ann.id, '<b>Анна "A"</b>', "кто-то"), named(bob.id, "Bob", "someone")]
    board = View(
        " and ".join(names), notes=[f"{names[0]}, no"], subject="board", mergeable=True, sort=INFORMATION
    )
    if waits == "in memory":
        await post(world, club.group.id, *[View("Spent", sort=INFORMATION)] * world.pace.group_burst)
        await club.group.until(lambda: len(club.group.messages) == world.pace.group_burst)
    else:
        world.telegram.fail("sendMessage", faults.flood_wait(60))
    await post(world, club.group.id, board, board)
    if waits == "in the outbox":
        await until(lambda: world.sql("SELECT id FROM outbox WHERE failures > 0"))

    # On connections of its own, as another replica would.
    async with world.database.connection() as db:
        await erasure.erase(await begin(db, world.clock(), world.dictionaries, ann.id, "Анна", "en"))
    assert str(ann.id) not in str(await world.sql("SELECT payload FROM outbox"))
    world.clock.advance(seconds=61)
    await world.settle()
    assert club.last.text == "кто-то and Bob\n\nкто-то, no\nкто-то, no"


async def test_a_name_is_sent_and_exported_without_its_mark(world):
    player = world.player()
    world.telegram.fail("sendMessage", faults.flood_wait(60))
    await post(world, player.id, View(named(987654321, "<b>Bob</b>", "someone"), sort=INFORMATION))
    await until(lambda: world.sql("SELECT id FROM outbox WHERE failures > 0"))
    async with world.database.connection() as db:
        assert (await exporting.rows_of(db, player.id))["outbox"][0]["payload"]["text"] == "<b>Bob</b>"
    world.clock.advance(seconds=61)
    await world.settle()
    assert player.last.html == "<b>Bob</b>"
