import asyncio
import time
from collections import deque

PATIENCE = 120


async def until(condition):
    """Waits until the coroutine function returns something true."""
    async with asyncio.timeout(PATIENCE):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Pace:
    """Keeps a scripted player under the flood limit, however fast the machine: 40 messages in 10 seconds."""

    def __init__(self):
        self._free_at = deque([0.0] * 40)

    async def keep(self):
        await asyncio.sleep(self._free_at.popleft() - time.monotonic())
        self._free_at.append(time.monotonic() + 10)
