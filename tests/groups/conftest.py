import pytest

from tests.support.groups import Club


@pytest.fixture
def engine():
    """The quicker database, unless a test is marked `on_both` or `on_postgres`."""
    return "sqlite"


@pytest.fixture
def club(world):
    """Ann, its admin, with Bob and Cat. The bot is there, in privacy mode, and nobody has started it."""
    return Club(world)
