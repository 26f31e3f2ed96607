import logging

import pytest

from tests.support.world import World


@pytest.fixture(autouse=True)
def logging_as_it_was():
    """`configure_logging` replaces the root logger's handlers, pytest's among them."""
    root = logging.getLogger()
    handlers, level = root.handlers.copy(), root.level
    yield
    logging.captureWarnings(False)
    root.handlers[:] = handlers
    root.setLevel(level)


@pytest.fixture
async def troubled(database_url, dictionaries):
    """A `world` in which the bot is expected to log errors."""
    async with World(database_url, dictionaries) as world:
        yield world
