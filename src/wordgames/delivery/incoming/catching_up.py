"""Knowing when the updates that an outage held up have been played, so that jobs can wait for that.

Only Telegram can tell of a webhook that it could not reach, so it is asked, in either mode.
"""

import asyncio
import logging
from itertools import count
from math import inf

from wordgames.clock import Clock
from wordgames.delivery.incoming.inbox import Inbox
from wordgames.delivery.incoming.queues import Queues
from wordgames.delivery.runner import Runner
from wordgames.delivery.telegram import Telegram, TelegramError
from wordgames.storage.machinery.database import DatabaseDownError

log = logging.getLogger(__name__)

# All in seconds. Telegram's answer is good for so long.
ASK_EVERY = 5
# A longer gap between two answers means that the host was asleep, or its clock has stepped.
LONGEST_GAP = 60
# An update that has been queued for longer is held up.
LONGEST_TURN = 2
# If no update has been tried for so long, they are not reaching this replica.
SILENCE = 150
# A backlog that is being tried and does not shrink for so long is a stuck chat's, and is not waited for.
PATIENCE = 300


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
        self._behind = True
        self._answered = -inf
        self._outages = inbox.outages
        self._webhook_error: int | None = None
        # The smallest that the backlog has been, and since when.
        self._smallest, self._shrank_at = inf, 0.0

    async def wait(self) -> None:
        """Returns at once unless there is a backlog."""
        async with self._asking:
            if abs(self._clock().timestamp() - self._answered) < ASK_EVERY and not self._has_trouble():
                return
            for tries in count():
                pause = min(ASK_EVERY, 0.1 * 1.5 ** min(tries, 10))
                try:
                    if await self._is_played():
                        return
                except (TelegramError, DatabaseDownError) as error:
                    self._behind, self._smallest = True, inf
                    pause = getattr(error, "retry_after", None) or pause
                if tries % 60 == 12:
                    log.warning("Reminders and posts wait for updates that an outage has held up")
                await asyncio.sleep(pause)

    def _has_trouble(self) -> bool:
        """Of a kind that this replica sees for itself, and that is news."""
        held_up = self._queues.longest_wait > LONGEST_TURN
        return self._outages != self._inbox.outages or (held_up and not self._behind)

    async def _is_played(self) -> bool:
        asked, outages = self._clock().timestamp(), self._inbox.outages
        info = await self._telegram.call("getWebhookInfo")
        self._behind |= (
            self._has_trouble()
            or abs(asked - self._answered) > LONGEST_GAP
            or info.get("last_error_date") != self._webhook_error
        )
        if outages != self._outages:
            self._smallest = inf
        self._answered, self._outages, self._webhook_error = asked, outages, info.get("last_error_date")
        size = info["pending_update_count"] + len(self._queues)
        if not (size and self._behind):
            self._behind, self._smallest = False, inf
            return True
        now = self._clock.elapsed()
        if size < self._smallest or now - self._inbox.tried_at > SILENCE:
            self._smallest, self._shrank_at = size, now
        elif now - self._shrank_at > ASK_EVERY:
            # While nothing can be saved, it is not one chat that is stuck.
            await self._runner.try_saving()
        return now - self._shrank_at > PATIENCE
