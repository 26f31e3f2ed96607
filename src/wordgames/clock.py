"""Time. Everything that needs it is handed a clock, so tests can move it."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime


class Clock:
    def __call__(self) -> datetime:
        """The host's time, which can be set back or forward at any moment."""
        return datetime.now(UTC)

    def elapsed(self) -> float:
        """Seconds from some fixed moment. They never step, so pauses are measured with them."""
        return time.monotonic()

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Until the event is set, or the time has passed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()


system_clock = Clock()
