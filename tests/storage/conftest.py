from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from wordgames.services.turn import begin

WORDLE_DAY = datetime(2026, 12, 25, 12, tzinfo=UTC)


@pytest.fixture
def turn_of(database, dictionaries):
    """`async with turn_of(id) as turn` is one transaction of that player, on a connection of its own."""
    seeded = replace(dictionaries, random=Random(1))

    @asynccontextmanager
    async def turn_of(player_id, now=WORDLE_DAY):
        async with database.transaction() as db:
            yield await begin(db, now, seeded, player_id, f"Player {player_id}", "en")

    return turn_of
