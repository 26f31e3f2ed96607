"""Emptying the outbox, through a channel for each chat. Any number of replicas can do it at once."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from wordgames.clock import Clock
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.outgoing.channel import LEASE_SECONDS, Channel
from wordgames.delivery.outgoing.courier import Courier
from wordgames.delivery.outgoing.recording import record
from wordgames.delivery.telegram import TelegramError
from wordgames.model.ids import new_id
from wordgames.model.messages import Outgoing
from wordgames.storage.machinery.database import DatabaseDownError, Transaction
from wordgames.storage.traffic import outbox
from wordgames.storage.traffic.outbox import Holding, Lease

log = logging.getLogger(__name__)

STALL_SECONDS = 30
MAX_CHATS = 2000
CHATS_A_CLAIM = 200
MAX_TOASTS = 2000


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
        self._anything_due = False
        # For each other holder and the time of its newest lease: when that was first seen, by `elapsed`.
        self._watched: dict[tuple[int, datetime], float] = {}

    @property
    def healthy(self) -> bool:
        return time.monotonic() - self._progressed_at < STALL_SECONDS

    def wake(self) -> None:
        self._woken.set()

    async def commit(self, db: Transaction, messages: Sequence[Outgoing]) -> None:
        """Commit with these messages in the outbox. The first one's chat gets its own at once, if it can."""
        chat_id, started = messages[0].to.chat_id, self._clock.elapsed()
        before = self._channels.get(chat_id)
        claimed = await outbox.commit_with(db, messages, self._lease(), before.newest_row if before else 0)
        # The chat's channel may have closed during the commit.
        closed = before if before is not self._channels.get(chat_id) else None
        if closed and closed.stopped:
            # It put older messages back in the outbox. The new ones wait there, to be claimed with them.
            claimed = []
        # Until a message is recorded its buttons take no tap, so that must not wait out a long sleep.
        asleep = not self._channels
        for row in claimed:
            self._channel(chat_id).take(row, started)
        if closed and claimed:
            # Its last post was recorded too late for the new rows to know of it.
            self._channel(chat_id).inherit_posts(closed)
        if asleep or len(claimed) < len(messages):
            self.wake()

    def toast(self, query_id: str, text: str) -> None:
        """Answer a tap at once. It is not retried: a late answer is of no use."""
        if len(self._toasts) >= MAX_TOASTS:
            return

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
                pause = self._pace.idle if self._channels or self._anything_due else self._pace.asleep
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._pace.busy if closing else pause):
                        await self._woken.wait()
        finally:
            for task in self._toasts:
                task.cancel()
            for channel in self._channels.values():
                channel.cancel()

    async def _cancel_reservations(self) -> None:
        with suppress(DatabaseDownError):
            async with self._database.connection() as db:
                await outbox.cancel_reservations(db, self._lease())

    def _lease(self) -> Lease:
        now = self._clock()
        return Lease(self._id, now, now + timedelta(seconds=LEASE_SECONDS))

    def _channel(self, chat_id: int) -> Channel:
        if chat_id not in self._channels:
            self._channels[chat_id] = Channel(chat_id, self._courier, self._clock, self._pace, self.wake)
        return self._channels[chat_id]

    def _silent(self, holdings: list[Holding], asked_at: float) -> list[Holding]:
        """The replicas that have renewed nothing for a whole lease. This needs no two clocks to agree."""
        others = {(it.holder, it.last_timed): it for it in holdings if it.holder and it.holder != self._id}
        self._watched = {it: self._watched.get(it, self._clock.elapsed()) for it in others}
        return [others[it] for it, since in self._watched.items() if asked_at - since > LEASE_SECONDS]

    async def _exchange(self) -> None:
        """One transaction records what has been sent, and claims what is next."""
        async with self._database.connection() as db:
            lease, started = self._lease(), self._clock.elapsed()
            reports = [channel.report() for channel in self._channels.values()]
            lost = await record(db, reports, lease)
            holdings = await outbox.holdings(db)
            for silent in self._silent(holdings, started):
                await outbox.lapse(db, silent, lease.now)
            room = len(self._channels) < MAX_CHATS
            claimed = await outbox.claim(db, lease, CHATS_A_CLAIM) if holdings and room else []
        soon = lease.now + timedelta(seconds=self._pace.asleep)
        self._anything_due = any(it.holder or it.first_due < soon for it in holdings)
        for report in reports:
            channel = self._channels[report.chat_id]
            channel.recorded(report, lost, started)
            # An empty channel stays while it rests, as it alone knows how much of the allowance is spent.
            if report.stop or (channel.empty and (self._closing or not channel.rest)):
                del self._channels[report.chat_id]
        for row in claimed:
            self._channel(row.to.chat_id).take(row, started)
