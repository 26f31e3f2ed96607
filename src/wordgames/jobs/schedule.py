"""Running each job again and again. One that is slow or fails holds up no other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from math import inf

from wordgames.clock import Clock
from wordgames.fairness import bills
from wordgames.storage.machinery.database import DatabaseDownError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

STALL_SECONDS = 60
# Long enough for each quick job to follow up on what was stored.
AWAKE_SECONDS = 3
GLANCE_SECONDS = 0.1


class Ration:
    """While the bot is idle, the jobs that share one take turns, and send one statement a second in all.

    The bot is awake for a few seconds after it has stored something, at its start, and on the hour, which is
    when posts come due. `stored_at` is by `time.monotonic`.
    """

    def __init__(self, stored_at: Callable[[], float], clock: Clock) -> None:
        self._stored_at = stored_at
        self._clock = clock
        self._turns = asyncio.Lock()
        self._free_at = self._hour_began = -inf
        self._hour = 0.0

    async def wait(self) -> None:
        """Takes one statement in advance."""
        async with self._turns:
            while not self._awake() and time.monotonic() < self._free_at:  # noqa: ASYNC110
                await asyncio.sleep(GLANCE_SECONDS)
            self._free_at = time.monotonic() + 1

    def settle(self, statements: int) -> None:
        self._free_at += statements - 1

    def _awake(self) -> bool:
        if (hour := self._clock().timestamp() // 3600) != self._hour:
            self._hour, self._hour_began = hour, time.monotonic()
        return time.monotonic() - max(self._stored_at(), self._hour_began) < AWAKE_SECONDS


class Schedule:
    """Takes the seconds that each job rests between two runs. They do not depend on the host's time.

    `before` has what a job waits for before each run. That wait is no stall, however long it takes, and
    neither is the wait for its ration.
    """

    def __init__(
        self, jobs: Mapping[Job, float], before: Mapping[Job, Job] = {}, rations: Mapping[Job, Ration] = {}
    ) -> None:
        self._jobs = jobs
        self._before = before
        self._rations = rations
        self._started: dict[Job, float] = {}

    @property
    def healthy(self) -> bool:
        return all(time.monotonic() - since < STALL_SECONDS for since in self._started.values())

    async def run(self) -> None:
        await asyncio.gather(*(self._repeat(job, rest) for job, rest in self._jobs.items()))

    async def _repeat(self, job: Job, rest: float) -> None:
        ration = self._rations.get(job)
        while True:
            if ration:
                await ration.wait()
            with bills.billing(job) as bill:
                await self._run_once(job)
            if ration:
                ration.settle(bill.statements)
            await asyncio.sleep(rest)

    async def _run_once(self, job: Job) -> None:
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
