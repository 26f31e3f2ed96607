"""Running each job again and again. One that is slow or fails holds up no other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping

from wordgames.storage.machinery.database import DatabaseDownError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

STALL_SECONDS = 60


class Schedule:
    """Takes the seconds that each job rests between two runs. They do not depend on the host's time.

    `before` has what a job waits for before each run. That wait is no stall, however long it takes.
    """

    def __init__(self, jobs: Mapping[Job, float], before: Mapping[Job, Job] = {}) -> None:
        self._jobs = jobs
        self._before = before
        self._started: dict[Job, float] = {}

    @property
    def healthy(self) -> bool:
        return all(time.monotonic() - since < STALL_SECONDS for since in self._started.values())

    async def run(self) -> None:
        await asyncio.gather(*(self._repeat(job, rest) for job, rest in self._jobs.items()))

    async def _repeat(self, job: Job, rest: float) -> None:
        while True:
            try:
                if job in self._before:
                    await self._before[job]()
                self._started[job] = time.monotonic()
                await job()
            except DatabaseDownError as error:
                log.warning("A job waits for the database: %s", error)
            except Exception:
                log.exception("A job failed")
            self._started.pop(job, None)
            await asyncio.sleep(rest)
