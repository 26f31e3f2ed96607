"""Webhook mode for the in-process world."""

from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.support.postgres import free_port
from wordgames.app import running
from wordgames.delivery.startup import subscribe
from wordgames.settings import Settings

SECRET = "secret-of-the-webhook"
both_modes = pytest.mark.parametrize("mode", ["polling", "webhook"])


async def use_mode(world, mode):
    if mode == "webhook":
        world.settings |= {"bot_mode": mode, "webhook_secret": SECRET}
        await world.restart()


@asynccontextmanager
async def second_replica(world):
    settings = Settings(_env_file=None, **world.settings | {"http_port": free_port()})
    async with running(settings, world.dictionaries, world.clock, world.pace) as app:
        yield app


async def post_update(app, update):
    """Delivers an update to one replica, as Telegram would."""
    headers = {"X-Telegram-Bot-Api-Secret-Token": SECRET}
    async with aiohttp.request(
        "POST", f"http://127.0.0.1:{app.port}/telegram", json=update, headers=headers
    ) as reply:
        assert reply.status == 200


async def subscribe_again(world):
    await subscribe(world.app.backend.telegram, (f"{world.public_url}/telegram", SECRET))
