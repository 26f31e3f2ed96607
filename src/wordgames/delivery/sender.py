"""Emptying the outbox. Any number of replicas can do it at once."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from wordgames.clock import Clock
from wordgames.delivery.backlog import Pace, Pending
from wordgames.delivery.channel import Channel, posts_of
from wordgames.delivery.courier import Courier, Receipt
from wordgames.delivery.telegram import TelegramError
from wordgames.model.ids import new_id
from wordgames.model.messages import Outgoing
from wordgames.storage import chats, outbox
from wordgames.storage.database import DatabaseDownError, Transaction
from wordgames.storage.outbox import Lease

log = logging.getLogger(__name__)

# A lease is renewed while its messages are under way, so a dead replica's are free again soon.
LEASE_SECONDS = 6
RENEW_AFTER = 2
STALL_SECONDS = 30
MAX_CHATS = 2000
CHATS_A_CLAIM = 200


@dataclass
class _Report:
    """What a channel had to record when an exchange began. It goes on sending meanwhile."""

    chat_id: int
    channel: Channel
    sent: list[tuple[Pending, Receipt]]
    finished: set[int]
    unsent: set[int]
    handing_back: Receipt | None
    renewing: bool


class Sender:
    def __init__(self, courier: Courier, clock: Clock, pace: Pace) -> None:
        self._progressed_at = time.monotonic()
        self._courier = courier
        self._database = courier.database
        self._clock = clock
        self._pace = pace
        self._id = new_id()
        self._channels: dict[int, Channel] = {}
        self._toasts: set[asyncio.Task[None]] = set()
        self._woken = asyncio.Event()
        self._closing = False

    @property
    def healthy(self) -> bool:
        return time.monotonic() - self._progressed_at < STALL_SECONDS

    def wake(self) -> None:
        self._woken.set()

    async def commit(self, db: Transaction, messages: Sequence[Outgoing]) -> None:
        """Commit with these messages in the outbox. Those with nothing to wait for leave at once."""
        channels = {it.to.chat_id: self._channels.get(it.to.chat_id) for it in messages}
        known = {chat_id: channel.newest if channel else 0 for chat_id, channel in channels.items()}
        started = self._clock.elapsed()
        claimed = await outbox.commit_with(db, messages, self._lease(), known)
        for row in claimed:
            channel = channels[row.to.chat_id]
            # Messages that were handed back meanwhile go first. Whoever claims them gets this one too.
            if not (channel and channel.stopped) or channel is self._channels.get(row.to.chat_id):
                self._take(row, started)
                # That channel may have ended meanwhile, with a post that the statement did not see yet.
                if channel:
                    self._channels[row.to.chat_id].posts = (
                        channel.posts | self._channels[row.to.chat_id].posts
                    )
        if len(claimed) < len(messages):
            self.wake()

    def toast(self, query_id: str, text: str) -> None:
        """Answer a tap at once. It is not retried: a late answer is of no use."""

        async def answer() -> None:
            with suppress(TelegramError):
                payload = {"callback_query_id": query_id, "text": text}
                await self._courier.telegram.call("answerCallbackQuery", payload)

        task = asyncio.create_task(answer())
        self._toasts.add(task)
        task.add_done_callback(self._toasts.discard)

    def close(self) -> None:
        """Make `run` return once all that is due has been sent."""
        self._closing = True
        self.wake()

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                closing = self._closing
                try:
                    await self._exchange()
                except DatabaseDownError as error:
                    log.warning("The outbox is out of reach: %s", error)
                    await asyncio.sleep(1)
                    continue
                self._progressed_at = time.monotonic()
                if closing and not self._channels and not self._toasts:
                    return await self._cancel_reservations()
                # A short rest lets messages gather, and one exchange serve many.
                await asyncio.sleep(self._pace.busy)
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._pace.busy if closing else self._pace.idle):
                        await self._woken.wait()
        finally:
            for task in (*self._toasts, *(it.task for it in self._channels.values() if it.task)):
                task.cancel()

    async def _cancel_reservations(self) -> None:
        with suppress(DatabaseDownError):
            async with self._database.connection() as db:
                await outbox.cancel_reservations(db, self._lease())

    def _lease(self) -> Lease:
        now = self._clock()
        return Lease(self._id, now, now + timedelta(seconds=LEASE_SECONDS))

    def _take(self, row: Outgoing, leased_at: float) -> None:
        if row.to.chat_id not in self._channels:
            self._channels[row.to.chat_id] = Channel(self._courier, self._clock, self._pace)
        self._channels[row.to.chat_id].add(row, leased_at + LEASE_SECONDS, self.wake)

    async def _exchange(self) -> None:
        """One transaction records what has been sent, and claims what is next."""
        async with self._database.connection() as db:
            lease, started = self._lease(), self._clock.elapsed()
            reports = [self._report(chat_id, channel) for chat_id, channel in self._channels.items()]
            lost = await _record(db, reports, lease)
            room = len(self._channels) < MAX_CHATS and await outbox.can_claim(db, lease)
            claimed = await outbox.claim(db, lease, CHATS_A_CLAIM) if room else []
        for report in reports:
            self._conclude(report, lost, started)
        for row in claimed:
            self._take(row, started)

    def _report(self, chat_id: int, channel: Channel) -> _Report:
        finished = {row for pending, _ in channel.sent for row in pending.rows}
        return _Report(
            chat_id,
            channel,
            channel.sent.copy(),
            finished,
            unsent=channel.held.keys() - finished,
            handing_back=None if channel.busy else channel.stopped,
            renewing=channel.lease_left < LEASE_SECONDS - RENEW_AFTER,
        )

    def _conclude(self, report: _Report, lost: set[int], leased_at: float) -> None:
        channel = report.channel
        del channel.sent[: len(report.sent)]
        # Whoever has a lost row will send it, even again, so nothing newer may go ahead of it.
        if not lost.isdisjoint(channel.held):
            channel.stopped = channel.stopped or Receipt(retry_in=0)
        for row in report.finished:
            del channel.held[row]
        if report.renewing:
            channel.held |= dict.fromkeys(report.unsent, leased_at + LEASE_SECONDS)
        channel.changed.set()
        if report.handing_back or not (channel.held or (channel.rest and not self._closing)):
            del self._channels[report.chat_id]


async def _record(db: Transaction, reports: list[_Report], lease: Lease) -> set[int]:
    """Returns the rows whose lease was lost, to another replica or to an erasure."""
    # A row that is gone already may be an erased player's, of whom nothing must be written.
    finished = {row for it in reports for row in it.finished}
    ours = await outbox.remove(db, finished, lease)
    groups = (it for it in reports if it.chat_id < 0 and not ours.isdisjoint(it.finished))
    await outbox.reserve(db, {it.chat_id: it.channel.rest for it in groups}, lease)
    sent = [(pending, receipt) for it in reports for pending, receipt in it.sent if pending.rows[-1] in ours]
    await outbox.record_posts(db, posts_of(sent), lease.now)
    for chat_id, receipt in {pending.to.chat_id: receipt for pending, receipt in sent}.items():
        if receipt.unreachable:
            chats.mark_unreachable(db, chat_id, lease.now)
    for report in reports:
        if (why := report.handing_back) is not None:
            due = lease.now + timedelta(seconds=why.retry_in or 0)
            await outbox.release(db, report.unsent, lease, due, report.channel.failed)
            if why.moved_to:
                await outbox.redirect(db, report.chat_id, why.moved_to)
    wanted = {row for it in reports if it.renewing and not it.handing_back for row in it.unsent}
    return (finished - ours) | (wanted - await outbox.renew(db, wanted, lease))
