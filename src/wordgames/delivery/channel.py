"""Sending one chat's messages, in order, while this replica holds them."""

import asyncio
from collections.abc import Callable, Iterable
from math import inf

from wordgames.clock import Clock
from wordgames.delivery.backlog import Backlog, Pace, Pending
from wordgames.delivery.courier import Courier, Receipt
from wordgames.model.messages import Outgoing

# A crash repeats the messages that are sent and still in the outbox.
MAX_UNRECORDED = 8


class Channel:
    """The sender records what is `sent`, renews the lease, and hands back what is `held` once it stops."""

    def __init__(self, courier: Courier, clock: Clock, pace: Pace) -> None:
        self.backlog = Backlog(pace)
        # When the lease of each row ends, by the clock's `elapsed`.
        self.held: dict[int, float] = {}
        self.seen: set[int] = set()
        self.newest = 0
        self.sent: list[tuple[Pending, Receipt]] = []
        self.posts: dict[tuple[int, str], int] = {}
        # Why it has stopped, and the rows that failed.
        self.stopped: Receipt | None = None
        self.failed: tuple[int, ...] = ()
        self.task: asyncio.Task[None] | None = None
        self.changed = asyncio.Event()
        self._courier = courier
        self._clock = clock

    @property
    def busy(self) -> bool:
        return bool(self.task and not self.task.done())

    @property
    def lease_left(self) -> float:
        """Seconds until another replica may take the chat."""
        return min(self.held.values(), default=inf) - self._clock.elapsed()

    @property
    def rest(self) -> float:
        """Seconds until the chat has its whole allowance back."""
        return max(0, self.backlog.rested_at - self._clock.elapsed())

    def add(self, row: Outgoing, leased_until: float, hurry: Callable[[], None]) -> None:
        """`hurry` asks the sender to look at this channel soon."""
        if row.id in self.seen:
            return
        self.seen.add(row.id)
        self.held[row.id] = leased_until
        self.newest = max(self.newest, row.id)
        self.backlog.add(row)
        self.changed.set()
        if not self.busy:
            self.task = asyncio.create_task(self._send_all(hurry))

    async def _send_all(self, hurry: Callable[[], None]) -> None:
        while self.backlog.waiting and not self.stopped:
            self.changed.clear()
            pending, pause = self.backlog.next_up(self._clock.elapsed())
            if pause:
                await self._clock.wait(self.changed, pause)
            elif len(self.sent) >= MAX_UNRECORDED or self.lease_left <= 0:
                hurry()
                await self.changed.wait()
            else:
                await self._send(pending)
        if self.stopped:
            hurry()

    async def _send(self, pending: Pending) -> None:
        self.backlog.waiting.remove(pending)
        receipt = await self._courier.deliver(
            pending, self.posts.get((pending.to.chat_id, pending.view.subject or ""), 0)
        )
        self.backlog.spend(pending, receipt.calls, self._clock.elapsed())
        if receipt.retry_in is None:
            self.sent.append((pending, receipt))
            self.posts |= posts_of(self.sent[-1:])
        else:
            self.stopped, self.failed = receipt, pending.rows


def posts_of(sent: Iterable[tuple[Pending, Receipt]]) -> dict[tuple[int, str], int]:
    """The newest message for each chat and subject. Notes that went out alone are no such message."""
    return {
        (pending.to.chat_id, pending.view.subject): receipt.new_message
        for pending, receipt in sent
        if pending.view.subject and receipt.new_message and (pending.view.text or pending.view.job)
    }
