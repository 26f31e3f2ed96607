from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import pytest

from tests.support.turns import begin
from wordgames.storage.machinery.database import ConflictError, DatabaseBusyError, NotReadyError

WORDLE_DAY = datetime(2026, 12, 25, 12, tzinfo=UTC)


@pytest.fixture
def turn_of(database, dictionaries):
    """`async with turn_of(id) as turn` is one transaction of that player, on a connection of its own."""

    @asynccontextmanager
    async def turn_of(player_id, now=WORDLE_DAY):
        async with database.connection() as db:
            yield await begin(db, now, dictionaries, player_id, f"Player {player_id}", "en")

    return turn_of


@pytest.fixture
def until_stored(database, turn_of):
    """Runs an action in a player's turn, and again after a conflict, as the bot does."""

    async def until_stored(player_id, action, **when):
        while True:
            with suppress(ConflictError, DatabaseBusyError):
                try:
                    async with turn_of(player_id, **when) as turn:
                        return await action(turn)
                except NotReadyError as missing:
                    async with database.connection() as db:
                        await missing.store(db, missing.make())

    return until_stored
