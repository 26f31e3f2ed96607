"""Webhook mode for the in-process world."""

from contextlib import asynccontextmanager

import pytest

from tests.support.postgres import free_port
from wordgames.app import running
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
    async with running(settings, world.dictionaries, world.clock, world.pace):
        yield
