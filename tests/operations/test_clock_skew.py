"""Two senders whose clocks disagree. Their loops do not run, and time passes only when the test says."""

import asyncio
from datetime import timedelta

import pytest

from tests.support.world import WORDLE_DAY, MovableClock
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.outgoing.sender import LEASE_SECONDS, Sender
from wordgames.delivery.replies import View
from wordgames.model.messages import Address, Lane
from wordgames.model.play.screens import INFORMATION

SKEWS = pytest.mark.parametrize("skew", [-10, -7, 0, 7, 10])


class Replica:
    """Stands in for its own courier, to which Telegram never answers."""

    def __init__(self, database, skew):
        self.database, self.clock = database, MovableClock(WORDLE_DAY + timedelta(seconds=skew))
        self.sender, self.sent = Sender(self, self.clock, Pace()), 0

    async def deliver(self, _pending, _posted):
        self.sent += 1
        await asyncio.Event().wait()


@pytest.fixture
async def replicas(database, skew, monkeypatch):
    """The first is sending a message."""
    monkeypatch.setattr(MovableClock, "elapsed", lambda clock: clock._skipped)
    first, second = both = Replica(database, 0), Replica(database, skew)
    async with database.connection() as db:
        await first.sender.commit(db, [View("Hello", sort=INFORMATION).outgoing(Address(1), Lane.REPLY)])
    yield first, second
    for channel in (channel for it in both for channel in it.sender._channels.values()):
        channel.cancel()


async def pass_a_second(replicas, alive):
    for replica in alive:
        await replica.sender._exchange()
    await asyncio.sleep(0)
    for replica in replicas:
        replica.clock.advance(seconds=1)


@SKEWS
async def test_a_message_that_is_under_way_is_not_sent_by_the_other(replicas):
    for _ in range(30):
        await pass_a_second(replicas, alive=replicas)
    assert [it.sent for it in replicas] == [1, 0]


@SKEWS
async def test_a_dead_replicas_message_is_taken_over_after_one_lease(replicas):
    sent = []
    for _ in range(LEASE_SECONDS + 2):
        await pass_a_second(replicas, alive=replicas[1:])
        sent.append(replicas[1].sent)
    assert sent == [0] * (LEASE_SECONDS + 1) + [1]
