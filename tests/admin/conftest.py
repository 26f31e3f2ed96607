import logging

import pytest

from tests.support.world import ADMIN


@pytest.fixture
def engine():
    """The quicker database, unless a test is marked `on_both` or `on_postgres`."""
    return "sqlite"


@pytest.fixture
def admin(world):
    return world.player("Admin", user_id=ADMIN)


@pytest.fixture
def deeds(caplog):
    """What the log says that the admin has done."""
    caplog.set_level(logging.INFO, "wordgames.services.operating")
    return lambda: [it.removeprefix(f"Admin {ADMIN} ") for it in caplog.messages if it.startswith("Admin ")]
