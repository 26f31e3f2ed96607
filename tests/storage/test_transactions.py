import asyncio
from datetime import UTC, datetime
from itertools import count

import pytest
from sqlalchemy import bindparam, delete, func, insert, literal, select, text, update

from wordgames.model.account import Player
from wordgames.storage import tables
from wordgames.storage.account import players
from wordgames.storage.machinery.database import POOL_SIZE, ConflictError, ConstraintError
from wordgames.storage.tables import applied_updates, jobs, opt_outs
from wordgames.storage.traffic import chats
from wordgames.storage.traffic.updates import mark_applied as defer_mark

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


async def versions(database, *chat_ids):
    async with database.connection() as db:
        for chat_id in chat_ids:
            await chats.lock(db, chat_id)
        return dict((await db.execute(select(tables.chats))).all())


@pytest.mark.parametrize("stale", [1, 2])
@pytest.mark.parametrize("written", ["last", "between"])
async def test_either_of_two_guards_stops_the_writes(database, stale, written):
    seen = await versions(database, 1, 2)
    await versions(database, stale)
    with pytest.raises(ConflictError):
        async with database.connection() as db:
            chats.expect(db, 1, seen[1])
            if written == "between":
                await mark_applied(db, 7, NOW)
            chats.expect(db, 2, seen[2])
            if written == "last":
                defer_mark(db, 7, NOW)
    assert await applied(database) == []


async def test_two_guards_both_move_on_and_a_repeated_one_is_no_conflict(database):
    seen = await versions(database, 1, 2)
    async with database.connection() as db:
        for chat_id in (2, 1, 2):
            chats.expect(db, chat_id, seen[chat_id])
        await mark_applied(db, 7, NOW)
        chats.expect(db, 1, seen[1])
        defer_mark(db, 8, NOW)
    assert sorted(await applied(database)) == [7, 8]
    assert not seen.items() & (await versions(database)).items()


NAME = bindparam("jobs_new", type_=jobs.c.name.type)
MARKS = select(func.count()).select_from(applied_updates).scalar_subquery()
OTHER = applied_updates.alias()
READERS = {
    "select": insert(jobs).from_select(jobs.c.keys(), select(NAME, applied_updates.c.applied_at)),
    "alias": update(jobs).where(OTHER.c.applied_at == jobs.c.due_at).values(name=NAME),
    "subquery": update(jobs).where(MARKS > 0).values(name=NAME),
    "text": update(jobs).where(text("EXISTS (SELECT 1 FROM applied_updates)")).values(name=NAME),
    "upsert": tables.upsert(jobs)
    .values(name="old", due_at=NOW)
    .on_conflict_do_update(index_elements=jobs.primary_key, set_={"name": NAME}, where=MARKS > 0),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("marked", ["before", "after"])
async def test_a_deferred_write_sees_those_before_it_and_no_others(database, reader, marked):
    async with database.connection() as db:
        await db.execute(insert(jobs).values(name="old", due_at=NOW))
    async with database.connection() as db:
        steps = [lambda: defer_mark(db, 1, NOW), lambda: db.defer(READERS[reader], new="saw it")]
        for step in steps if marked == "before" else reversed(steps):
            step()
    async with database.connection() as db:
        assert ("saw it" in (await db.scalars(select(jobs.c.name))).all()) == (marked == "before")


ANN = Player(1, "Ann", "en", NOW.date())


async def test_a_deferred_row_cannot_come_before_its_parent(database):
    with pytest.raises(ConstraintError):
        async with database.connection() as db:
            db.defer(insert(opt_outs).values(player_id=ANN.id))
            players.add(db, ANN)


async def test_a_deferred_write_sees_what_a_deletion_took_with_it(database):
    async with database.connection() as db:
        players.add(db, ANN)
        db.defer(insert(opt_outs).values(player_id=ANN.id))
    copy = select(opt_outs.c.player_id, literal(NOW, tables.Moment))
    async with database.connection() as db:
        db.defer(delete(tables.players))
        db.defer(insert(applied_updates).from_select(["id", "applied_at"], copy))
    assert await applied(database) == []
