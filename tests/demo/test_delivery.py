import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server


@pytest.fixture
def poll(api):
    async def poll(**params):
        return (await api("getUpdates", **params))["result"]

    return poll


@pytest.fixture
def long_poll(telegram, api):
    """Starts a poll, and returns its task once the server holds it."""

    async def start():
        calls = telegram.calls["getUpdates"]
        task = asyncio.create_task(api("getUpdates", timeout=30))
        while telegram.calls["getUpdates"] == calls:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return task

    return start


@pytest.fixture
async def hook():
    """A webhook that notes each update, holds it until `open` is set, and answers with the next status."""
    hook = SimpleNamespace(arrived=asyncio.Queue(), open=asyncio.Event(), statuses=[], secret=None)

    async def receive(request):
        hook.secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        hook.arrived.put_nowait(await request.json())
        await hook.open.wait()
        return web.Response(status=hook.statuses.pop(0) if hook.statuses else 200)

    async def take(count):
        async with asyncio.timeout(10):
            updates = [await hook.arrived.get() for _ in range(count)]
        await asyncio.sleep(0.05)
        assert hook.arrived.empty()
        return updates

    app = web.Application()
    app.router.add_post("/", receive)
    async with Server(app) as server:
        hook.url, hook.take = str(server.make_url("/")), take
        yield hook
        hook.open.set()


async def test_updates_come_again_until_an_offset_confirms_them(telegram, user, poll):
    first, second, third = map(user.send, "abc")
    assert await poll(limit=2) == [first, second]
    assert await poll(limit=1) == [first]
    assert await poll(offset=third["update_id"]) == [third]
    assert telegram.pending == 1


async def test_an_offset_repeated_in_haste_brings_one_update_and_never_waits(user, poll, clock):
    updates = [user.send(text) for text in "abc"]
    offset = updates[1]["update_id"]
    assert await poll(offset=offset, timeout=30) == updates[1:], "the first is confirmed unseen"
    assert await poll(offset=offset, timeout=30) == updates[1:2]
    clock.now = 0.5
    assert await poll(offset=offset, timeout=30) == updates[1:]


async def test_an_offset_far_past_the_end_is_ignored(user, poll):
    update = user.send("a")
    assert await poll(offset=update["update_id"] + 12) == [update]
    assert await poll(offset=update["update_id"] + 11) == []


async def test_a_repeat_arrives_though_the_offset_has_passed_it(telegram, user, poll):
    update = user.send("a")
    await poll()
    telegram.repeat(update)
    assert await poll(offset=update["update_id"] + 1) == [update]
    assert await poll(offset=update["update_id"] + 1) == []


async def test_a_long_poll_ends_with_an_update(user, long_poll):
    waiting = await long_poll()
    update = user.send("a")
    assert (await waiting)["result"] == [update]


async def test_the_older_of_two_polls_gets_a_conflict(poll, long_poll):
    older = await long_poll()
    assert await poll() == []
    assert "terminated by other getUpdates request" in (await older)["description"]


async def test_allowed_updates_hold_until_they_are_set_again(user, poll):
    await poll(allowed_updates=["message"])
    await poll()
    message = user.send("a")
    user.edit_last("b")
    assert await poll() == [message]


async def test_taps_expire_and_messages_do_not(user, say, poll, clock):
    await say()
    tap, message = user.tap(user.messages[0], "a"), user.send("b")
    clock.now = 149
    assert await poll() == [tap, message]
    clock.now = 150
    assert await poll() == [message]


async def test_a_webhook_and_polling_exclude_each_other(api, hook, long_poll):
    waiting = await long_poll()
    await api("setWebhook", url=hook.url)
    assert (await waiting)["description"] == "Conflict: terminated by setWebhook request"
    assert "webhook is active" in (await api("getUpdates"))["description"]
    await api("deleteWebhook")
    assert (await api("getUpdates"))["ok"]


@pytest.mark.parametrize(
    "address", ["https://bot.invalid/", "http://localhost@bot.invalid/", "localhost", "http://["]
)
async def test_a_webhook_must_be_on_loopback(telegram, api, address):
    assert "bad webhook" in (await api("setWebhook", url=address))["description"]
    assert telegram.webhook is None


async def test_one_update_is_in_flight_per_queue_and_taps_queue_apart(telegram, user, api, say, hook):
    await say()
    first = user.send("a")
    await api("setWebhook", url=hook.url, secret_token="s3cret")
    second, tap, other = (
        user.send("b"),
        user.tap(user.messages[0], "c"),
        telegram.user(2, "Player 2").send("d"),
    )
    assert sorted(await hook.take(3), key=lambda update: update["update_id"]) == [first, tap, other]
    await api("setWebhook", url=hook.url, secret_token="s3cret")
    hook.open.set()
    assert await hook.take(1) == [second]
    await telegram.drained()
    assert hook.secret == "s3cret"


async def test_max_connections_bounds_the_updates_in_flight(telegram, api, hook):
    await api("setWebhook", url=hook.url, max_connections=2)
    for number in range(1, 6):
        telegram.user(number, "Player").send("a")
    await hook.take(2)
    assert telegram.pending == 5
    hook.open.set()
    await telegram.drained()


async def test_a_failing_update_is_retried_ahead_of_those_behind_it(user, api, hook):
    hook.statuses = [500, 302, 503]
    hook.open.set()
    await api("setWebhook", url=hook.url)
    first, second = user.send("a"), user.send("b")
    assert await hook.take(5) == [first] * 4 + [second]
    assert "503" in (await api("getWebhookInfo"))["result"]["last_error_message"]


async def test_an_update_in_flight_when_the_webhook_goes_is_left_for_polling(user, api, poll, hook):
    await api("setWebhook", url=hook.url)
    update = user.send("a")
    await hook.take(1)
    await api("deleteWebhook")
    assert await poll() == [update]
