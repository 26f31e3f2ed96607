"""PostgreSQL itself ends what a replica has given up on, with a pooler in between or without."""

from contextlib import nullcontext

import asyncpg
import pytest

from tests.operations.waiting import PATIENCE
from tests.support.servers import pgbouncer
from wordgames.storage.machinery import engines
from wordgames.storage.machinery.database import Database, DatabaseDownError

WAITING = (
    "SELECT query FROM pg_stat_activity "
    "WHERE datname = current_database() AND wait_event_type IN ('Lock', 'Timeout')"
)


@pytest.fixture(params=["direct", "pooled"])
async def replica(request, postgres, postgres_url):
    async with pgbouncer(postgres) if request.param == "pooled" else nullcontext(str) as reach:
        database = Database(reach(postgres_url))
        yield database
        await database.close()


@pytest.fixture
async def other(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    yield connection
    await connection.close()


@pytest.mark.parametrize(
    ("limit", "statement"),
    [("lock_timeout", "SELECT * FROM rounds"), ("statement_timeout", "SELECT pg_sleep(600)")],
)
async def test_a_time_out_leaves_nothing_waiting(replica, other, limit, statement, monkeypatch):
    monkeypatch.setitem(engines._LIMITS, limit, engines._LIMITS[limit] / 20)
    await other.execute("BEGIN; LOCK rounds")
    with pytest.raises(DatabaseDownError, match=f"due to {limit.replace('_', ' ')}"):
        async with replica.transaction() as db:
            await db.exec_driver_sql(statement)
    assert await other.fetchval(WAITING) is None


async def test_a_frozen_replica_loses_its_locks(replica, other, monkeypatch):
    limit = "idle_in_transaction_session_timeout"
    monkeypatch.setitem(engines._LIMITS, limit, engines._LIMITS[limit] / 10)
    with pytest.raises(DatabaseDownError):
        async with replica.transaction() as db:
            await db.exec_driver_sql("LOCK rounds")
            assert await other.fetchval("SELECT count(*) FROM rounds", timeout=PATIENCE) == 0
