import asyncio
import gzip
import json

import aiohttp
import pytest

from tests.operations.replicas import SECRET, use_mode
from tests.support.chat import on_sqlite
from wordgames.delivery.incoming.webhook import MAX_BODY

pytestmark = on_sqlite

HEADER = "X-Telegram-Bot-Api-Secret-Token"
USER = {"id": 7, "is_bot": False, "first_name": "Player"}
MESSAGE = {"message_id": 1, "date": 1, "from": USER, "chat": {"id": 7, "type": "private"}, "text": "/help"}
UPDATE = json.dumps({"update_id": 1, "message": MESSAGE}).encode()


async def post(world, body, headers):
    async with aiohttp.request("POST", f"{world.public_url}/telegram", data=body, headers=headers) as reply:
        return reply.status


async def chunked(body):
    yield body


async def test_a_bad_request_is_refused_and_changes_nothing(world):
    await use_mode(world, "webhook")
    user, signed, padded = world.player(user_id=7).user, {HEADER: SECRET}, UPDATE + b" " * MAX_BODY
    cases = {
        "no secret": (UPDATE, {}, 401),
        "wrong secret": (UPDATE, {HEADER: SECRET + "x"}, 401),
        "secret in another alphabet": (UPDATE, {HEADER: "секрет"}, 401),
        "empty": (b"", signed, 400),
        "cut short": (UPDATE[:-5], signed, 400),
        "not text": (b"\xff\xfe\xfd", signed, 400),
        "nested too deep": (b"[" * 100_000, signed, 400),
        "not an object": (b"[1]", signed, 400),
        "no id": (b"{}", signed, 400),
        "id as text": (b'{"update_id": "1"}', signed, 400),
        "id too large": (b'{"update_id": 99999999999999999999}', signed, 400),
        "too large, in chunks": (chunked(padded), signed, 413),
        "too large once unpacked": (gzip.compress(padded), signed | {"Content-Encoding": "gzip"}, 413),
    }
    statuses = {name: await post(world, body, headers) for name, (body, headers, _) in cases.items()}
    assert statuses == {name: status for name, (_, _, status) in cases.items()}
    assert await world.sql("SELECT id FROM applied_updates") == []

    assert await asyncio.gather(*(post(world, UPDATE, signed) for _ in range(3))) == [200] * 3
    await world.settle()
    assert len(user.messages) == 1


@pytest.mark.parametrize(("secret", "length", "status"), [("wrong", 100, b"401"), (SECRET, 10**9, b"413")])
async def test_a_refusal_does_not_wait_for_the_body(world, secret, length, status, monkeypatch):
    monkeypatch.setattr("wordgames.web.connections.LINGER_SECONDS", 0)
    await use_mode(world, "webhook")
    reader, writer = await asyncio.open_connection("127.0.0.1", world.app.port)
    head = f"POST /telegram HTTP/1.1\r\nHost: bot\r\n{HEADER}: {secret}\r\nContent-Length: {length}\r\n\r\n"
    writer.write(head.encode())
    assert (await asyncio.wait_for(reader.readline(), 20)).split()[1] == status
    writer.close()


async def test_polling_mode_has_no_webhook(world):
    world.settings["webhook_secret"] = SECRET
    await world.restart()
    assert await post(world, UPDATE, {HEADER: SECRET}) == 404


async def test_changing_the_mode_keeps_the_updates_that_wait(world):
    player = world.player()
    for mode in ("webhook", "polling"):
        await world.stop()
        player.user.send("/help", date=world.clock())
        world.settings |= {"bot_mode": mode, "webhook_secret": SECRET}
        await world.telegram.replace_webhook(None)
        await world.start()
        await world.settle()
    assert len(player.user.messages) == 2
