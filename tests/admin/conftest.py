import logging

import pytest

from tests.support.world import ADMIN


@pytest.fixture
def deeds(caplog):
    """What the log says that the admin has done."""
    caplog.set_level(logging.INFO, "wordgames.services.admin.operating")
    return lambda: [it.removeprefix(f"Admin {ADMIN} ") for it in caplog.messages if it.startswith("Admin ")]
