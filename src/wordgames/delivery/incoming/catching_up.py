"""Knowing when the updates that an outage held up have been played, so that jobs can wait for that.

Telegram tells how many it holds. Polling brings them in order, so the backlog ends that many arrivals later.
A webhook gets new updates ahead of those that failed, and the count starts once all have had their retry.
"""

import asyncio
import logging
from dataclasses import dataclass
from itertools import count
from math import inf

from wordgames.clock import Clock
from wordgames.delivery.incoming.inbox import Inbox
from wordgames.delivery.incoming.queues import Queues
from wordgames.delivery.runner import Runner
from wordgames.delivery.startup import WEBHOOK_CONNECTIONS
from wordgames.delivery.telegram import Json, Telegram, TelegramError
from wordgames.storage.machinery.database import DatabaseDownError

log = logging.getLogger(__name__)

# All in seconds. Telegram's answer is good for so long.
ASK_EVERY = 5
# A longer gap between two answers means that the host was asleep, or its clock has stepped.
LONGEST_GAP = 60
# An update that has been queued for longer is held up.
LONGEST_TURN = 2
# Telegram doubles its pause between tries, so the next comes within the outage's own length, or this.
LONGEST_RETRY = 120
# Once a chat's old messages have started to reach the webhook, they come closer together than this.
LULL = 5
# If no update has come for so long, they are not reaching this replica.
SILENCE = 150
# A backlog that is being tried and does not shrink for so long is a stuck chat's, and is not waited for.
PATIENCE = 300
# In every time zone, days end and posts come due on a quarter of an hour.
QUARTER = 900


@dataclass
class _Backlog:
    # It is what was sent until then, by the host's time. The other times are by the clock's `elapsed`.
    until: float
    # When a webhook will have been offered all of it.
    retried_at: float
    # The number that its last update will have on arrival, at the most.
    last: float = inf
    smallest: float = inf
    shrank_at: float = -inf


class CatchUp:
    def __init__(
        self, telegram: Telegram, inbox: Inbox, queues: Queues, runner: Runner, clock: Clock
    ) -> None:
        self._telegram = telegram
        self._inbox = inbox
        self._queues = queues
        self._runner = runner
        self._clock = clock
        self._asking = asyncio.Lock()
        self._backlog: _Backlog | None = None
        # What the last answer found, and when by the host's time.
        self._outages, self._arrivals, self._answered = inbox.outages, inbox.arrivals, -inf
        self._webhook_error: int | None = None
        # When there last was no backlog, when one last ended, and when an update last came.
        self._well_at = self._played_at = self._heard_at = -inf

    async def wait(self) -> None:
        """Returns at once unless there is a backlog."""
        async with self._asking:
            fresh = abs(self._clock().timestamp() - self._answered) < ASK_EVERY
            if fresh and not self._has_trouble():
                return
            for tries in count():
                pause = min(ASK_EVERY, 0.1 * 1.5 ** min(tries, 10))
                try:
                    if await self._may_go_on():
                        return
                except (TelegramError, DatabaseDownError) as error:
                    self._backlog = self._new_backlog()
                    pause = getattr(error, "retry_after", None) or pause
                if tries % 60 == 12:
                    log.warning("Reminders and posts wait for updates that an outage has held up")
                await asyncio.sleep(pause)

    def _has_trouble(self) -> bool:
        """Of a kind that this replica sees for itself, and that is news."""
        # The jobs that have waited together go on together, even beside a chat that is always behind.
        watching = not self._backlog and self._clock.elapsed() - self._played_at > LONGEST_TURN
        return self._outages != self._inbox.outages or (watching and self._queues.longest_wait > LONGEST_TURN)

    def _new_backlog(self) -> _Backlog:
        now = self._clock.elapsed()
        retry = min(now - self._well_at, LONGEST_RETRY) if self._webhook_error else 0
        return _Backlog(self._clock().timestamp(), now + retry + LULL)

    async def _may_go_on(self) -> bool:
        info = await self._telegram.call("getWebhookInfo")
        self._notice_trouble(info)
        backlog = self._backlog
        if backlog and (left := self._left_of(backlog, info)):
            return await self._is_stuck(backlog, left, info)
        self._backlog, self._well_at = None, self._clock.elapsed()
        if backlog and backlog.until // QUARTER < self._answered // QUARTER:
            # Something has come due meanwhile, and what was sent before that may still be in line.
            self._backlog = self._new_backlog()
        elif backlog:
            self._played_at = self._well_at
        return not self._backlog

    def _notice_trouble(self, info: Json) -> None:
        answered, error = self._clock().timestamp(), info.get("last_error_date")
        failed, self._webhook_error = error != self._webhook_error, error
        if abs(answered - self._answered) > LONGEST_GAP:
            self._well_at = -inf
            self._backlog = self._new_backlog()
        elif self._has_trouble():
            self._backlog = self._new_backlog()
        elif failed:
            # A stuck chat causes these too, so they do not renew the patience.
            old, self._backlog = self._backlog, self._new_backlog()
            if old:
                self._backlog.smallest, self._backlog.shrank_at = old.smallest, old.shrank_at
        if self._arrivals != self._inbox.arrivals:
            self._arrivals, self._heard_at = self._inbox.arrivals, self._clock.elapsed()
        self._answered, self._outages = answered, self._inbox.outages

    def _left_of(self, backlog: _Backlog, info: Json) -> float:
        """How many of its updates may still be at Telegram or in the queues."""
        now, pending = self._clock.elapsed(), info["pending_update_count"]
        if self._inbox.take_earliest() <= backlog.until and info["url"]:
            backlog.retried_at, backlog.last = max(backlog.retried_at, now + LULL), inf
        if not (pending and info["url"] and now < backlog.retried_at):
            backlog.last = min(backlog.last, self._arrivals + pending)
        to_come: float = min(pending, max(0, backlog.last - self._arrivals))
        return to_come + self._queues.waiting_up_to(backlog.last)

    async def _is_stuck(self, backlog: _Backlog, left: float, info: Json) -> bool:
        now = self._clock.elapsed()
        # A webhook's count goes up and down with the new updates that are on their way.
        if left < backlog.smallest - (WEBHOOK_CONNECTIONS if info["url"] else 0):
            backlog.smallest, backlog.shrank_at = left, now
        elif info["pending_update_count"] and now - self._heard_at > SILENCE:
            # When they come again, each must have time for its retry.
            backlog.smallest = left
            backlog.shrank_at = max(backlog.shrank_at, now + LONGEST_RETRY + LULL - PATIENCE)
        elif now - backlog.shrank_at > ASK_EVERY:
            # While nothing can be saved, it is not one chat that is stuck.
            await self._runner.try_saving()
        return now - backlog.shrank_at > PATIENCE
