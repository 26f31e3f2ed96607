import asyncio
from datetime import UTC, datetime
from itertools import count

import pytest
from sqlalchemy import text

from wordgames.storage.database import POOL_SIZE
from wordgames.storage.updates import mark_applied as defer_mark

NOW = datetime(2026, 12, 25, tzinfo=UTC)


async def mark_applied(db, update_id, now):
    defer_mark(db, update_id, now)
    return await db.scalar(text("SELECT count(*) FROM applied_updates"))


async def applied(database):
    """Asks on every connection of the pool, and so commits whatever one of them might have left open."""
    for _ in range(POOL_SIZE):
        async with database.transaction() as db:
            ids = (await db.scalars(text("SELECT id FROM applied_updates"))).all()
    return ids


@pytest.mark.parametrize("failure", [KeyError, TimeoutError, FileNotFoundError])
async def test_a_transaction_that_fails_leaves_nothing_and_our_own_error_is_no_outage(database, failure):
    with pytest.raises(failure):
        async with database.transaction() as db:
            assert await mark_applied(db, 1, NOW)
            raise failure
    async with database.transaction() as db:
        assert await mark_applied(db, 2, NOW)
    assert await applied(database) == [2]


@pytest.mark.parametrize("steps", [1, 3, 10, 100])
async def test_a_cancelled_transaction_stays_cancelled_and_leaves_nothing(database, steps):
    async def write_for_ever():
        async with database.transaction() as db:
            for update_id in count():
                await mark_applied(db, update_id, NOW)

    await database.try_saving(NOW)
    task = asyncio.create_task(write_for_ever())
    for _ in range(steps):
        await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await applied(database) == []
