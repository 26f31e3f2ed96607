"""After an outage, the backlog is played before the jobs that it could change."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.operations.replicas import both_modes, subscribe_again, use_mode
from tests.operations.test_isolation import rows_locked
from tests.operations.test_jobs import want_reminders
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_postgres, wordle
from tests.support.groups import Club
from tests.support.postgres import free_port
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.delivery.incoming.inbox import Inbox
from wordgames.demo import faults
from wordgames.storage.machinery.database import DatabaseDownError

# Longer than the jobs rest.
JOBS_WOULD_HAVE_RUN = 1.5


@asynccontextmanager
async def stopped(world, _monkeypatch):
    await world.stop()
    yield
    world.telegram.slow(JOBS_WOULD_HAVE_RUN, "getUpdates")
    await world.start()
    await asyncio.sleep(JOBS_WOULD_HAVE_RUN)
    world.telegram.slow(0, "getUpdates")


@asynccontextmanager
async def unsaved(world, monkeypatch):
    """The database is back for the jobs before the next try at the updates."""

    failed = asyncio.Event()

    async def fail(*_):
        failed.set()
        raise DatabaseDownError("Down")

    with monkeypatch.context() as patch:
        patch.setattr(Inbox, "_outcome", fail)
        world.player().user.send("/help")
        await failed.wait()
        yield
        await asyncio.sleep(JOBS_WOULD_HAVE_RUN)


@asynccontextmanager
async def cut_off(world, _monkeypatch):
    """Updates do not get through, while all else does."""
    if webhook := world.telegram.webhook:
        nowhere = {"url": f"http://127.0.0.1:{free_port()}/telegram"}
        await world.app.backend.telegram.call("setWebhook", nowhere)
    else:
        world.telegram.fail("getUpdates", faults.flood_wait(3))
        world.telegram.updates.end_poll("cut off")

        async def is_refused():
            return world.telegram.errors[429]

        await until(is_refused)
    yield
    await asyncio.sleep(JOBS_WOULD_HAVE_RUN)
    if webhook:
        await world.app.backend.telegram.call("deleteWebhook")
        await subscribe_again(world)


@both_modes
@pytest.mark.parametrize("outage", [stopped, unsaved, cut_off])
@takes_long
async def test_the_post_and_the_reminders_agree_with_the_backlog(troubled, monkeypatch, mode, outage):
    world = troubled
    await use_mode(world, mode)
    ann, _, _ = club = Club(world)
    await ann.press("Join", await club.say(ann, "/daily"))
    await ann.say("/daily")
    answer = (await ann.game()).answer
    bob, cat = world.player(), world.player()
    await want_reminders(world.database, [bob.id, cat.id], FILLWORD_DAY.replace(hour=7))
    async with outage(world, monkeypatch):
        ann.user.send(answer)
        world.clock.set(FILLWORD_DAY.replace(hour=7, minute=1))
        bob.user.send("/daily")

    def posts():
        return [it.text for it in club.group.messages if it.silent and "This week" in it.text]

    await club.group.until(posts, PATIENCE)
    assert "Yesterday's best\nAnn — 5 ★" in posts()[0]
    await cat.user.until(lambda: cat.user.messages, PATIENCE)
    await world.settle()
    assert cat.last.text not in [it.text for it in bob.user.messages], "Bob has opened the Daily"


@on_postgres
@both_modes
async def test_a_stuck_chat_holds_the_jobs_only_for_a_while(world, mode, monkeypatch):
    monkeypatch.setattr("wordgames.delivery.incoming.catching_up.ASK_EVERY", 0.1)
    monkeypatch.setattr("wordgames.delivery.incoming.catching_up.LONGEST_GAP", 3600)
    await use_mode(world, mode)
    stuck, other = world.player(), world.player()
    await wordle(stuck, "plant")
    due = FILLWORD_DAY
    await want_reminders(world.database, [other.id], due)

    async def is_reminded():
        world.clock.advance(seconds=2)
        return other.user.messages

    async with rows_locked(world, stuck):
        stuck.user.send("crane")
        world.clock.set(due)
        await until(is_reminded)
        assert len(stuck.user.messages) == 1
    assert (world.clock() - due).total_seconds() > 60
