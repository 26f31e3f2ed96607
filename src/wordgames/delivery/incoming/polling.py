"""Long polling that confirms an update only once it is in the database. aiogram's own loop does so before."""

import asyncio
import logging
import time

from wordgames.delivery.incoming.inbox import Inbox
from wordgames.delivery.incoming.queues import Queues
from wordgames.delivery.startup import UPDATE_KINDS
from wordgames.delivery.telegram import TIMEOUT, Json, Telegram, TelegramError
from wordgames.errors import SetupError

log = logging.getLogger(__name__)

LONG_POLL = 20
STALE_AFTER = LONG_POLL + TIMEOUT


class Poller:
    def __init__(self, telegram: Telegram, inbox: Inbox, queues: Queues) -> None:
        self._telegram = telegram
        self._inbox = inbox
        self._queues = queues
        self._offset: int | None = None
        self._answered = time.monotonic()
        self._closing = False
        self._fetch: asyncio.Task[list[Json]] | None = None

    @property
    def healthy(self) -> bool:
        return time.monotonic() - self._answered < STALE_AFTER

    def close(self) -> None:
        """Make `run` return after the batch in hand. Telegram repeats that batch, and the inbox skips it."""
        self._closing = True
        if self._fetch:
            self._fetch.cancel()

    async def run(self) -> None:
        """Raises SetupError if the token is revoked."""
        while not self._closing:
            self._fetch = asyncio.create_task(self._next_batch())
            await asyncio.wait([self._fetch])
            if self._fetch.cancelled():
                return
            await self._take(self._fetch.result())

    async def _take(self, batch: list[Json]) -> None:
        await self._queues.take(batch)
        # After an idle week ids may start lower, and an old offset would confirm them unseen.
        self._offset = batch[-1]["update_id"] + 1 if batch else None

    async def _next_batch(self) -> list[Json]:
        request: Json = {"timeout": LONG_POLL, "allowed_updates": UPDATE_KINDS}
        if self._offset is not None:
            request["offset"] = self._offset
        failures = 0
        while True:
            try:
                batch: list[Json] = await self._telegram.call(
                    "getUpdates", request, patience=LONG_POLL + TIMEOUT
                )
            except TelegramError as error:
                if error.code == 401:
                    raise SetupError(
                        "Telegram no longer accepts BOT_TOKEN. Get a new one from @BotFather."
                    ) from None
                if error.code == 409:
                    log.error("Another copy of the bot is using this token; only one may poll: %s", error)
                else:
                    log.warning("Cannot fetch updates: %s", error)
                await asyncio.sleep(error.pause(failures))
                failures += 1
                self._inbox.outage()
            else:
                self._answered = time.monotonic()
                return batch
