"""Jobs wait for the backlog of an outage, and not for the updates that keep coming after it."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import cycle

import pytest

from tests.operations.replicas import both_modes, second_replica, use_mode
from tests.operations.test_catching_up import JOBS_WOULD_HAVE_RUN, stopped, unsaved
from tests.operations.test_jobs import want_reminders
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_postgres, on_sqlite
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.delivery.incoming import catching_up
from wordgames.delivery.incoming.inbox import Inbox
from wordgames.demo.webhook import Webhook
from wordgames.storage.machinery.database import DatabaseBusyError

pytestmark = takes_long

DUE = FILLWORD_DAY.replace(hour=7)


@pytest.fixture(autouse=True)
def asking_often(monkeypatch):
    monkeypatch.setattr(catching_up, "ASK_EVERY", 0.02)
    monkeypatch.setattr(catching_up, "LONGEST_GAP", 3600)


def direct(webhook, replica):
    webhook.info["url"] = f"http://127.0.0.1:{replica.port}/telegram"


@asynccontextmanager
async def traffic(world, monkeypatch, *replicas):
    """Somebody writes just before each update is confirmed, so Telegram is never without one."""
    confirm, apply, turns = world.telegram.updates.confirm, Inbox.apply, cycle(replicas)

    def write_first(deliveries):
        if replicas:
            direct(world.telegram.webhook, next(turns))
        if newest in map(id_of, deliveries):
            write()
        confirm(deliveries)

    def id_of(delivery):
        return delivery.update["update_id"]

    def write():
        nonlocal newest
        newest = world.player().user.send("/help")["update_id"]

    async def apply_slowly(inbox, admitted):
        await asyncio.sleep(0.05)
        await apply(inbox, admitted)

    newest = None
    with monkeypatch.context() as patch:
        patch.setattr(world.telegram.updates, "confirm", write_first)
        patch.setattr(Inbox, "apply", apply_slowly)
        write()
        yield patch


def kept_by_telegram(monkeypatch, player, *replicas):
    """Each of the player's messages waits for a `release()`, as if for Telegram's next try."""
    deliver, gate, turns = Webhook._deliver, asyncio.Semaphore(0), cycle(replicas)

    async def deliver_later(webhook, delivery):
        if delivery.update["message"]["chat"]["id"] == player.id:
            await gate.acquire()
            direct(webhook, next(turns))
        await deliver(webhook, delivery)

    monkeypatch.setattr(Webhook, "_deliver", deliver_later)
    return gate


async def let_pass(world, seconds, *, failing=False):
    """In steps, with a question to Telegram before each.

    With `failing`, a webhook reports an error at each step.
    """
    end, calls = world.clock.elapsed() + seconds, world.telegram.calls

    async def has_passed():
        if calls.pop("getWebhookInfo", 0):
            world.clock.advance(seconds=4)
            if failing and world.telegram.webhook:
                world.telegram.webhook.info["last_error_date"] = world.telegram.date()
        return world.clock.elapsed() >= end

    await until(has_passed)


async def two_to_remind(world):
    bob, cat = world.player(), world.player()
    await want_reminders(world.database, [bob.id, cat.id], DUE)
    return bob, cat


async def heard_from_bot(player, messages=1):
    await player.user.until(lambda: len(player.user.messages) >= messages, PATIENCE)


async def assert_only_cat_is_reminded(world, bob, cat):
    await world.settle()
    assert cat.last.text not in [it.text for it in bob.user.messages], "Bob has opened the Daily"


@on_sqlite
@both_modes
@pytest.mark.parametrize("outage", [stopped, unsaved])
async def test_reminders_follow_the_backlog_though_updates_never_stop(troubled, monkeypatch, mode, outage):
    world = troubled
    await use_mode(world, mode)
    bob, cat = await two_to_remind(world)
    async with traffic(world, monkeypatch):
        async with outage(world, monkeypatch):
            # More than one poll brings.
            for _ in range(250 if mode == "polling" else 0):
                world.telegram.push({})
            world.clock.set(DUE)
            bob.user.send("/daily")
        await heard_from_bot(bob)
        if mode == "webhook":
            await let_pass(world, catching_up.LONGEST_RETRY + catching_up.LULL)
        await heard_from_bot(cat)
    await assert_only_cat_is_reminded(world, bob, cat)


@on_sqlite
async def test_a_short_failure_of_the_webhook_makes_a_short_wait(world, monkeypatch):
    monkeypatch.setattr(catching_up, "LULL", 0.5)
    await use_mode(world, "webhook")
    await let_pass(world, 8)
    async with traffic(world, monkeypatch):
        await let_pass(world, 4, failing=True)
        await let_pass(world, 8)
        await want_reminders(world.database, [(cat := world.player()).id], world.clock())
        await cat.user.until(lambda: cat.user.messages, catching_up.LONGEST_RETRY - 20)


@on_postgres
async def test_two_replicas_wait_for_a_late_retry_and_for_the_messages_behind_it(troubled, monkeypatch):
    world = troubled
    monkeypatch.setattr(catching_up, "LULL", 60)
    await use_mode(world, "webhook")
    bob, cat = await two_to_remind(world)
    words = [*["/help"] * 6, "/daily"]
    async with second_replica(world) as second, traffic(world, monkeypatch, world.app, second):
        gate = kept_by_telegram(monkeypatch, bob, world.app, second)
        async with unsaved(world, monkeypatch):
            world.clock.set(DUE)
            for word in words:
                bob.user.send(word)
        await let_pass(world, 100)
        await asyncio.sleep(JOBS_WOULD_HAVE_RUN)
        for answered in range(1, len(words)):
            gate.release()
            await heard_from_bot(bob, answered)
            await let_pass(world, 15)
        await asyncio.sleep(JOBS_WOULD_HAVE_RUN)
        assert not cat.user.messages
        gate.release()
        await heard_from_bot(bob, len(words))
        await let_pass(world, catching_up.LULL)
        await heard_from_bot(cat)
    direct(world.telegram.webhook, world.app)
    await assert_only_cat_is_reminded(world, bob, cat)


@on_sqlite
async def test_what_is_written_behind_the_backlog_before_a_reminder_is_due_is_waited_for(world, monkeypatch):
    apply, gates = Inbox.apply, defaultdict(asyncio.Event)

    async def apply_later(inbox, admitted):
        await gates[admitted.chat.chat_id].wait()
        await apply(inbox, admitted)

    monkeypatch.setattr(Inbox, "apply", apply_later)
    ann, (bob, cat) = world.player(), await two_to_remind(world)
    ann.user.send("/help")
    world.clock.set(DUE - timedelta(minutes=1))
    await let_pass(world, 30)
    bob.user.send("/daily")
    await let_pass(world, 40)
    gates[ann.id].set()
    await asyncio.sleep(JOBS_WOULD_HAVE_RUN)
    gates[bob.id].set()
    await heard_from_bot(cat)
    await assert_only_cat_is_reminded(world, bob, cat)


@on_sqlite
@both_modes
async def test_traffic_does_not_change_the_wait_for_a_stuck_chat(world, monkeypatch, mode):
    await use_mode(world, mode)
    stuck, cat, outcome = world.player(), world.player(), Inbox._outcome

    async def locked_for_one(inbox, admitted):
        if admitted.chat.chat_id == stuck.id:
            raise DatabaseBusyError("Locked")
        return await outcome(inbox, admitted)

    async with traffic(world, monkeypatch) as patch:
        patch.setattr(Inbox, "_outcome", locked_for_one)
        stuck.user.send("/help")
        world.clock.set(DUE)
        await let_pass(world, 20, failing=True)
        await want_reminders(world.database, [cat.id], DUE)
        await let_pass(world, catching_up.PATIENCE - 100, failing=True)
        assert not cat.user.messages
        await let_pass(world, 90, failing=True)
        await cat.user.until(lambda: cat.user.messages, catching_up.LONGEST_RETRY - 20)
        assert not stuck.user.messages
    await world.settle()


@on_sqlite
async def test_a_replica_that_few_updates_reach_gives_up_on_a_stuck_chat_too(world, monkeypatch):
    await use_mode(world, "webhook")
    bob, cat = world.player(), world.player()
    kept_by_telegram(monkeypatch, bob)
    bob.user.send("/daily")
    world.clock.set(DUE)
    await let_pass(world, 20, failing=True)
    await want_reminders(world.database, [cat.id], DUE)
    await let_pass(world, catching_up.PATIENCE, failing=True)
    assert not cat.user.messages, "no update has shown that the webhook works"
    (ann := world.player()).user.send("/help")
    await heard_from_bot(ann)
    await let_pass(world, catching_up.LONGEST_RETRY + catching_up.LULL, failing=True)
    await heard_from_bot(cat)
