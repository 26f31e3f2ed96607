"""Running each job again and again. One that is slow or fails holds up no other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping

from wordgames.storage.database import DatabaseDownError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

STALL_SECONDS = 60


class Schedule:
    """Takes the seconds that each job rests between two runs. They do not depend on the host's time."""

    def __init__(self, jobs: Mapping[Job, float]) -> None:
        self._jobs = jobs
        self._started: dict[Job, float] = {}

    @property
    def healthy(self) -> bool:
        return all(time.monotonic() - since < STALL_SECONDS for since in self._started.values())

    async def run(self) -> None:
        await asyncio.gather(*(self._repeat(job, rest) for job, rest in self._jobs.items()))

    async def _repeat(self, job: Job, rest: float) -> None:
        while True:
            self._started[job] = time.monotonic()
            try:
                await job()
            except DatabaseDownError as error:
                log.warning("A job waits for the database: %s", error)
            except Exception:
                log.exception("A job failed")
            del self._started[job]
            await asyncio.sleep(rest)
