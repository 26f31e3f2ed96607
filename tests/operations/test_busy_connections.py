"""While turns wait for a connection, polling waits with them: putting their updates aside only adds work."""

import asyncio

from tests.support.chat import on_sqlite
from wordgames.delivery.runner import CONNECTIONS
from wordgames.model.messages import Address


@on_sqlite
async def test_there_is_no_room_while_turns_that_have_just_begun_wait_for_a_connection(world):
    runner, played = world.app.backend.runner, []

    async def work(db):
        played.append(db)

    turns = [asyncio.create_task(runner.run(Address(it), work)) for it in range(1, 3 * CONNECTIONS + 1)]
    # As after a batch of updates is queued.
    await asyncio.sleep(0)
    await runner.has_room()
    waiting = len(turns) - len(played)
    await asyncio.gather(*turns)
    assert waiting < CONNECTIONS
