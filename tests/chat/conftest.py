import pytest


@pytest.fixture
def engine():
    """The quicker database, unless a test is marked `on_both` or `on_postgres`."""
    return "sqlite"
