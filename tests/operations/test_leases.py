"""Two senders share one chat on PostgreSQL, and either may stall for longer than its lease."""

import asyncio
from random import Random

import pytest
from sqlalchemy import text

from tests.support.world import WORDLE_DAY, MovableClock
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.outgoing.courier import Receipt
from wordgames.delivery.outgoing.sender import LEASE_SECONDS, Sender
from wordgames.delivery.replies import View
from wordgames.model.messages import Address, Lane
from wordgames.model.play.screens import INFORMATION
from wordgames.storage.machinery.database import Database
from wordgames.storage.traffic import outbox
from wordgames.storage.traffic.jobs import CLOCK_SKEW

LAPSE = LEASE_SECONDS + CLOCK_SKEW.total_seconds() + 1


class Board:
    """Stands in for the courier. The senders' loops do not run, so the test decides who acts when."""

    def __init__(self, database):
        self.database, self.clock = database, MovableClock(WORDLE_DAY)
        self.senders = [Sender(self, self.clock, Pace()) for _ in range(2)]
        self.newest = self.shown = self.refusals = 0

    async def deliver(self, pending, _posted):
        if self.refusals:
            self.refusals -= 1
            return Receipt(retry_in=1)
        self.shown = int(pending.view.text)
        return Receipt(calls=1)

    async def move(self, sender):
        self.newest += 1
        edit = View(str(self.newest), subject="round", sort=INFORMATION).outgoing(Address(1), Lane.EDIT, 7)
        async with self.database.connection() as db:
            await sender.commit(db, [edit])
        await self.wait(0)

    async def exchange(self, sender):
        await sender._exchange()
        await self.wait(0)

    async def exchange_beside_a_claim(self, sender):
        """The other replica has begun to claim the chat, and is killed before it commits."""
        async with self.database.transaction() as db:
            await db.execute(text("SELECT 1 FROM outbox ORDER BY id LIMIT 1 FOR UPDATE"))
            await self.exchange(sender)

    async def refuse(self, _sender):
        self.refusals += 1

    async def wait(self, seconds):
        self.clock.advance(seconds=seconds)
        await asyncio.sleep(0.001)

    async def settle(self):
        for _ in range(100):
            async with self.database.connection() as db:
                if not (await outbox.backlog(db))[0]:
                    return
            for sender in self.senders:
                await self.exchange(sender)
                await self.wait(0.6)
        raise AssertionError("The outbox is never emptied")


@pytest.fixture
async def board(postgres_url):
    database = Database(postgres_url)
    yield Board(database)
    await database.close()


async def test_a_move_waits_for_the_replica_that_took_over_an_unrecorded_edit(board):
    slow, other = board.senders
    await board.move(slow)
    await board.wait(LAPSE)
    await board.refuse(other)
    await board.exchange(other)
    await board.move(slow)
    await board.exchange(slow)
    await board.settle()
    assert board.shown == 2


async def test_a_newer_edit_is_not_ticked_off_before_an_older_one(board):
    sender = board.senders[0]
    for _ in range(2):
        await board.move(sender)
        await board.wait(1.1)
    await board.exchange_beside_a_claim(sender)
    await board.settle()
    assert board.shown == 2


@pytest.mark.parametrize("seed", range(3))
async def test_the_board_always_ends_up_showing_the_newest_move(board, seed):
    random = Random(seed)
    steps = [board.move] * 3 + [board.exchange] * 2 + [board.exchange_beside_a_claim, board.refuse]
    for _ in range(40):
        for step in random.choices(steps, k=random.randint(2, 8)):
            await step(random.choice(board.senders))
            await board.wait(random.choice([0, 0, 1.1, 3, LEASE_SECONDS + 1, LAPSE]))
        await board.settle()
        assert board.shown == board.newest
