"""Bot processes that are forked from one that has done the imports, so that a restart takes no seconds."""

import asyncio
import multiprocessing
import os
import sys
from datetime import UTC, datetime

from tests.support.processes import BotProcess, environment
from wordgames.cli import main
from wordgames.clock import Clock, system_clock


def _run(folder, variables, log, ahead):
    Clock.__call__ = lambda _: datetime.now(UTC) + ahead
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["wordgames", "run"]
    main()


class _Fork:
    """As much of asyncio's Process as BotProcess uses."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["wordgames.app", "wordgames.cli", "wordgames.storage.upkeep.schema"])
        self._process = context.Process(target=_run, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode


class ForkedBot(BotProcess):
    """Given a world's clock, it starts at that world's time, so the real date does not matter."""

    def __init__(self, folder, clock=system_clock, **settings):
        super().__init__(folder, **settings)
        self._clock = clock

    async def _launch(self):
        self._log.touch()
        return _Fork(self._folder, environment(**self.settings), self._log, self._clock() - system_clock())
