"""Announcements."""

import signal
from collections import Counter

from tests.operations.forked import ForkedBot
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import labels, on_both
from tests.support.quick import needs_processes, takes_long
from wordgames.delivery.replies import View, broadcast
from wordgames.demo import faults
from wordgames.demo.errors import ApiError
from wordgames.jobs.admin import announce
from wordgames.model.account import Player
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION
from wordgames.services.housekeeping import BROADCASTS_A_SECOND
from wordgames.storage.account import players

NEWS = "BIG News & <more>\n\n  Line two: /daily"


async def crowd(world, size):
    users = [world.telegram.user(10_000 + number, "Player", "en") for number in range(size)]
    async with world.database.transaction() as db:
        for user in users:
            players.add(db, Player(user.id, "Player", "en", world.clock().date()))
    return users


def copies(user):
    return sum(it.text.partition("\n\n")[2] == NEWS for it in user.messages)


async def next_second(world):
    world.clock.advance(seconds=1.1)
    await world.run_job(announce)
    await world.settle()


@on_both
@takes_long
async def test_it_goes_as_typed_to_those_of_one_language_who_want_it(world, admin, deeds):
    ann, muted, blocker, russian = *(world.player() for _ in range(3)), world.player(language="ru")
    for player in (ann, blocker, russian):
        await player.say("/start")
    await muted.say("/announcements")
    await muted.press("Turn them off")
    blocker.user.block()
    await world.settle()

    question = await admin.say(f"/admin Announce\n{NEWS}")
    assert NEWS in question.text
    assert labels(question) == "Send · English: 2 | Send · Russian: 1 | Send · Everyone: 3 | Do not send"
    english, everyone = (admin.button(it)["callback_data"] for it in ("English", "Everyone"))
    world.glance()
    admin.user.tap(question, english)
    admin.user.tap(question, english)
    await world.settle()
    assert "closed" in await admin.tap(everyone, question)
    await next_second(world)
    await next_second(world)
    assert [copies(it.user) for it in (admin, ann, muted, blocker, russian)] == [1, 1, 0, 0, 0]
    assert sum("Done. Delivered: 2 of 2." in it.text for it in admin.user.messages) == 1
    assert labels(question) == ""
    assert len(deeds()) == 1

    await ann.press("Turn announcements off")
    await muted.press("Turn them on")
    await admin.say("/admin")
    await admin.press("Announce")
    await admin.say(NEWS)
    await admin.press("Everyone")
    await next_second(world)
    assert [copies(it.user) for it in (ann, muted, blocker, russian)] == [1, 1, 0, 1]
    assert "Отключить" in labels(russian.last)
    assert (muted.last.text, russian.last.text) == (
        f"📣 News about this bot\n\n{NEWS}",
        f"📣 Новости бота\n\n{NEWS}",
    )


@on_both
async def test_only_what_arrived_is_counted_and_a_slow_copy_is_waited_for(world, admin):
    deleted, blocker, unknown, slow, fine = await crowd(world, 5)
    deleted.chat.refusal = ApiError(403, "Forbidden: user is deactivated")
    blocker.chat.blocked = True
    unknown.chat.refusal = ApiError(400, "Bad Request: chat not found")
    world.telegram.fail("sendMessage", faults.flood_wait(60), chat_id=slow.id)
    await admin.say(f"/admin announce {NEWS}")
    await admin.press("Everyone")
    progress = next(it for it in admin.user.messages if "Sending" in it.text)
    await world.run_job(announce)
    await fine.until(lambda: copies(fine))
    world.clock.advance(seconds=2)
    await world.run_job(announce)
    assert await world.sql("SELECT stage FROM announcements") == [("sending",)]
    world.clock.advance(seconds=60)
    await world.settle()
    await next_second(world)
    assert "Done. Delivered: 3 of 6. The rest have blocked the bot" in progress.text


async def test_a_draft_that_was_declined_replaced_or_forgotten_is_dead(world, admin):
    async def draft():
        await admin.say(f"/admin announce {NEWS}")
        return admin.button("Everyone")["callback_data"]

    declined = await draft()
    await admin.press("Do not send")
    assert "closed" in await admin.tap(declined)
    replaced, forgotten = await draft(), await draft()
    assert "closed" in await admin.tap(replaced)
    world.clock.advance(hours=2)
    assert "closed" in await admin.tap(forgotten)
    assert "too long" in (await admin.say("/admin announce " + "a" * 3501)).text
    await next_second(world)
    assert copies(admin.user) == 0


@on_both
@takes_long
async def test_it_keeps_to_the_pace_shows_its_progress_and_can_be_stopped(world, admin):
    users = await crowd(world, 119)
    await admin.say(f"/admin announce {NEWS}")
    await admin.press("Everyone")
    started, progress = world.clock.elapsed(), next(it for it in admin.user.messages if "Sending" in it.text)
    await next_second(world)
    await admin.press("Stop", progress)
    sent = sum(map(copies, [admin.user, *users]))
    assert 0 < sent <= BROADCASTS_A_SECOND * (world.clock.elapsed() - started + 2)
    await next_second(world)
    assert f"Stopped at {sent} of 120" in progress.text
    assert sum(map(copies, [admin.user, *users])) == sent

    world.clock.advance(minutes=1)
    await admin.press("Go on", progress)
    await next_second(world)
    assert "Sending" in progress.text
    assert f"Sending: {sent} of" not in progress.text
    for _ in range(6):
        await next_second(world)
    assert "Done. Delivered: 120 of 120." in progress.text
    assert set(map(copies, users)) == {1}


@needs_processes
async def test_it_goes_on_after_kill_9(world, admin, tmp_path):
    users = await crowd(world, 45)
    await admin.say(f"/admin announce {NEWS}")
    await world.stop()
    world.clock.advance(seconds=10)
    async with ForkedBot(tmp_path, world.clock, **world.settings) as bot:
        admin.user.tap(admin.last, admin.button("Everyone")["callback_data"])
        await users[0].until(lambda: users[0].messages, PATIENCE)
        assert await bot.kill() == -signal.SIGKILL
    assert not users[-1].messages
    # Past the dead process's hold on what it was sending.
    world.clock.advance(minutes=5)
    await world.start()

    async def done():
        await next_second(world)
        return any("Done. Delivered: 46 of 46." in it.text for it in admin.user.messages)

    await until(done)
    received = Counter(map(copies, users))
    assert set(received) <= {1, 2}
    assert received[2] <= BROADCASTS_A_SECOND, "only what was on its way at the kill comes twice"


async def test_what_has_piled_up_for_a_failing_chat_does_not_stop_it(world, admin):
    failing, other = await crowd(world, 2)
    world.telegram.fail("sendMessage", faults.server_error(), chat_id=failing.id, times=10**6)
    await admin.say(f"/admin announce {NEWS}")
    await admin.press("Everyone")
    async with world.database.connection() as db:
        pile = [(Address(failing.id), View("Old", sort=INFORMATION))] * 2 * BROADCASTS_A_SECOND
        await broadcast(db, pile, world.clock())
    world.clock.advance(seconds=1.1)
    await world.run_job(announce)
    await other.until(lambda: copies(other))
    assert (copies(other), failing.messages) == (1, [])
