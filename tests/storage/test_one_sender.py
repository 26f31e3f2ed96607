"""However messages reach a chat's outbox, no two replicas hold that chat at once."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, select, text

from tests.storage.conftest import WORDLE_DAY as NOW
from wordgames.model.messages import Address, Lane, Outgoing
from wordgames.storage import tables
from wordgames.storage.traffic import chats, outbox
from wordgames.storage.traffic.outbox import Lease

FIRST, SECOND = (Lease(holder, NOW, NOW + timedelta(seconds=6)) for holder in (1, 2))


def to(chat_id):
    return Outgoing(Address(chat_id), Lane.REPLY, {"text": "Hello"})


async def write(database, lease, *messages, known=0):
    async with database.connection() as db:
        return await outbox.commit_with(db, messages, lease, known)


async def claim(database, lease):
    async with database.connection() as db:
        return await outbox.claim(db, lease, 100)


async def holders(database):
    """Of each chat, how many."""
    query = select(func.count(tables.outbox.c.holder.distinct())).group_by(tables.outbox.c.chat_id)
    async with database.connection() as db:
        return set(await db.scalars(query))


async def test_of_two_replicas_that_write_to_a_chat_at_once_one_holds_it(database):
    for chat_id in range(1, 41):
        await asyncio.gather(*(write(database, lease, to(chat_id), to(chat_id)) for lease in (FIRST, SECOND)))
    assert await holders(database) == {1}


async def test_an_older_message_that_is_committed_late_goes_to_the_replica_that_holds_its_chat(database):
    async with database.connection() as db:
        await outbox.add(db, [to(8)], NOW)
    assert await write(database, FIRST, to(7))
    # The older row comes into view.
    async with database.connection() as db:
        await db.execute(tables.outbox.update().values(chat_id=7))
    assert await claim(database, SECOND) == []
    assert len(await claim(database, FIRST)) == 2


async def test_a_replica_that_has_lost_a_chat_does_not_claim_its_next_message(database):
    [old] = await write(database, FIRST, to(7))
    later = NOW + timedelta(seconds=30)
    first, second = (Lease(holder, later, later + timedelta(seconds=6)) for holder in (1, 2))
    assert await claim(database, second)
    assert await write(database, first, to(7), known=old.id) == []


@pytest.mark.parametrize("engine", ["postgres"])
async def test_a_turn_that_waited_for_a_lock_sees_who_took_its_chat_meanwhile(database):
    async def turn():
        async with database.connection() as db:
            chats.expect(db, 7, version)
            return await outbox.commit_with(db, [to(7)], FIRST, 0)

    async with database.connection() as db:
        await chats.lock(db, 7)
        version = await db.scalar(select(tables.chats.c.version))
    async with database.connection() as db:
        await db.lock(select(tables.chats))
        waiting = asyncio.create_task(turn())
        while not await db.scalar(select(text("EXISTS (SELECT FROM pg_locks WHERE NOT granted)"))):
            assert not waiting.done()
        assert await write(database, SECOND, to(7))
    assert await waiting == []
