"""One chat's messages, from the moment that this replica takes them until it has sent or returned them all.

A channel sends in order for as long as it holds the lease. It stops for good when a message fails or the
lease is lost, and what it has not sent then goes back to the outbox. It never writes to the database:
it hands over a `report`, and is told in `recorded` how that went.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from math import inf

from wordgames.clock import Clock
from wordgames.delivery.outgoing.backlog import Backlog, Pace, Pending
from wordgames.delivery.outgoing.courier import Courier, Receipt
from wordgames.fairness import bills
from wordgames.fairness.lines import rest_after
from wordgames.model.messages import Outgoing

# A lease is renewed while its messages are under way, so a dead replica's are free again soon.
LEASE_SECONDS = 6
RENEW_AFTER = 2
# A crash repeats the messages that are sent and still in the outbox.
MAX_UNRECORDED = 8


@dataclass(frozen=True)
class Sent:
    """A message that is done with. `at` is when Telegram answered."""

    message: Pending
    receipt: Receipt
    at: datetime

    @property
    def post(self) -> tuple[str, int] | None:
        """Its subject and id, if it is now the newest on one. Notes that went out alone are not."""
        view, message_id = self.message.view, self.receipt.new_message
        return (view.subject, message_id) if view.subject and message_id and (view.text or view.job) else None


@dataclass(frozen=True)
class Stop:
    """Why a channel has stopped: a message has `failed`, or else the lease is lost."""

    failed: Pending | None = None
    retry_in: float = 0
    moved_to: int | None = None


@dataclass(frozen=True)
class Report:
    """What a channel has to record at one moment. It goes on sending meanwhile."""

    chat_id: int
    sent: list[Sent]
    sent_rows: set[int]
    unsent_rows: set[int]
    # Seconds until the chat has its whole allowance back.
    rest: float
    renew: bool
    # Set once nothing is under way any more, so that the unsent rows can go back.
    stop: Stop | None


class Channel:
    """Times are the clock's `elapsed`. `hurry` asks for its report to be taken soon."""

    def __init__(
        self, chat_id: int, courier: Courier, clock: Clock, pace: Pace, hurry: Callable[[], None]
    ) -> None:
        self._chat_id = chat_id
        self._courier = courier
        self._clock = clock
        self._hurry = hurry
        self._backlog = Backlog(pace)
        self._taken: set[int] = set()
        # When the lease ends, for each row that is still in the outbox.
        self._leases: dict[int, float] = {}
        self._unrecorded: list[Sent] = []
        # The newest message on each subject.
        self._posts: dict[str, int] = {}
        self._stop: Stop | None = None
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    @property
    def newest_row(self) -> int:
        return max(self._taken, default=0)

    @property
    def stopped(self) -> bool:
        return self._stop is not None

    @property
    def empty(self) -> bool:
        return not self._leases

    @property
    def rest(self) -> float:
        """Seconds until the chat has its whole allowance back."""
        return max(0, self._backlog.rested_at - self._clock.elapsed())

    def take(self, row: Outgoing, leased_at: float) -> None:
        """A row that it has had before is ignored."""
        if row.id in self._taken:
            return
        self._taken.add(row.id)
        self._leases[row.id] = leased_at + LEASE_SECONDS
        self._backlog.add(row)
        self._changed.set()
        if not self._sending:
            self._task = asyncio.create_task(self._send_all())

    def inherit_posts(self, earlier: "Channel") -> None:
        self._posts = earlier._posts | self._posts

    def report(self) -> Report:
        sent_rows = {row for it in self._unrecorded for row in it.message.rows}
        return Report(
            self._chat_id,
            self._unrecorded.copy(),
            sent_rows,
            self._leases.keys() - sent_rows,
            self.rest,
            renew=self._lease_left < LEASE_SECONDS - RENEW_AFTER,
            stop=None if self._sending else self._stop,
        )

    def recorded(self, report: Report, lost_rows: set[int], leased_at: float) -> None:
        del self._unrecorded[: len(report.sent)]
        # Whoever has a lost row will send it, even again, so nothing newer may go ahead of it.
        if not lost_rows.isdisjoint(self._leases):
            self._stop = self._stop or Stop()
        for row in report.sent_rows:
            del self._leases[row]
        if report.renew:
            self._leases |= dict.fromkeys(report.unsent_rows, leased_at + LEASE_SECONDS)
        self._changed.set()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    @property
    def _sending(self) -> bool:
        return bool(self._task and not self._task.done())

    @property
    def _lease_left(self) -> float:
        return min(self._leases.values(), default=inf) - self._clock.elapsed()

    async def _send_all(self) -> None:
        waited = False
        while self._backlog.waiting and not self._stop:
            self._changed.clear()
            message, pause = self._backlog.next_up(self._clock.elapsed())
            if pause:
                await self._clock.wait(self._changed, pause)
            elif len(self._unrecorded) >= MAX_UNRECORDED or self._lease_left <= 0:
                self._hurry()
                await self._changed.wait()
            else:
                self._backlog.waiting.remove(message)
                started = time.monotonic()
                await self._send(replace(message, waited=True) if waited else message)
                if message.view.job and any(it.view.job for it in self._backlog.waiting):
                    await asyncio.sleep(rest_after(time.monotonic() - started, longest=1))
            waited = True
        if self._stop:
            self._hurry()

    async def _send(self, message: Pending) -> None:
        with bills.billing(self._chat_id):
            receipt = await self._courier.deliver(message, self._posts.get(message.view.subject or "", 0))
        self._backlog.spend(message, receipt.calls, self._clock.elapsed())
        if receipt.retry_in is not None:
            self._stop = Stop(message, receipt.retry_in, receipt.moved_to)
            return
        self._unrecorded.append(sent := Sent(message, receipt, self._clock()))
        if sent.post:
            self._posts.update([sent.post])
