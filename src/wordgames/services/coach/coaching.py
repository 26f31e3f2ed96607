"""Solver searches, run in a process of their own so that they never hold up a move."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast
from weakref import WeakValueDictionary

from wordgames.engine.lexicon import Lexicon
from wordgames.engine.weights import Weights
from wordgames.engine.wordle import Row, Wordle
from wordgames.fairness import bills
from wordgames.fairness.lines import Line
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.solver.reports import Advice
from wordgames.solver.review.judgement import Judgement

log = logging.getLogger(__name__)

MAX_WAITING = 500
MAX_WAITING_EACH = 4
# For one search, from when its turn comes. The slowest take under a second.
PATIENCE_SECONDS = 20
_ATTEMPTS = 2


class CoachBusyError(Exception):
    """Too many searches are waiting, or this one failed in two workers. Ask again later."""


class Coaching:
    """Players take turns. The worker starts with the first search, and is replaced if it dies or hangs.

    `lexicon_of` gives the words in force for a language, and is asked for every search. The `weights` go
    by language and length.
    """

    def __init__(
        self, lexicon_of: Callable[[str], Lexicon], weights: Mapping[str, Mapping[int, Weights]]
    ) -> None:
        self.lexicon_of = lexicon_of
        self._weights = weights
        # One thread does all the talking, so the event loop never waits for a pipe or a process.
        self._thread = ThreadPoolExecutor(1, "solver")
        self._line = Line(1, MAX_WAITING_EACH)
        self._worker: _Worker | None = None
        self._waiting = 0
        self._closed = False

    async def advise(
        self, language: str, length: int, rows: tuple[Row, ...], refused: tuple[str, ...] = ()
    ) -> Advice:
        return cast(Advice, await self._search(language, length, "advise", rows, refused))

    async def review(self, language: str, game: Wordle, challenge: bool = False) -> Judgement:
        return cast(Judgement, await self._search(language, game.size, "review", game, challenge))

    def close(self) -> None:
        """Returns at once. Searches that are still waiting fail."""
        if self._closed:
            return
        self._closed = True
        if worker := self._worker:
            worker.process.kill()
        self._thread.submit(self._dismiss)
        self._thread.shutdown(wait=False)

    async def _search(self, language: str, length: int, task: str, *arguments: Any) -> object:
        if self._waiting >= MAX_WAITING or self._closed:
            raise CoachBusyError
        self._waiting += 1
        try:
            async with self._line:
                if self._closed:
                    raise CoachBusyError
                bills.charge(bills.SLOW_WORK)
                search = self._thread.submit(self._ask, language, length, task, arguments)
                return await asyncio.wrap_future(search)
        finally:
            self._waiting -= 1

    def _ask(self, language: str, length: int, task: str, arguments: tuple[Any, ...]) -> object:
        key, lexicon = (language, length), self.lexicon_of(language)
        for _ in range(_ATTEMPTS):
            if self._closed:
                break
            try:
                worker = self._worker = self._worker or _Worker()
                news = None
                if worker.knows.get(key) is not lexicon:
                    news = Vocabulary.of(lexicon, length, self._weights[language][length])
                    worker.knows[key] = lexicon
                return worker.ask((key, news, task, arguments))
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                if not self._closed:
                    log.warning("The solver's worker died, hung or did not start, and is replaced: %r", error)
            except Exception:
                log.exception("A search failed")
            self._dismiss()
        raise CoachBusyError

    def _dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            # Leaving the block closes the pipes and waits for the end.
            with suppress(BrokenPipeError), worker.process as process:
                process.kill()


class _Worker:
    """A plain child process: `multiprocessing` would load the command line again, and add a second child."""

    def __init__(self) -> None:
        self.knows: WeakValueDictionary[tuple[str, int], Lexicon] = WeakValueDictionary()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "wordgames.solver.advice.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # numpy would start a thread for each core, and the solver uses none of them.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            # Ctrl+C is for the bot, which may have searches to finish.
            start_new_session=True,
        )

    def ask(self, request: object) -> object:
        """A worker that takes too long is killed, and that ends the wait with an error."""
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(PATIENCE_SECONDS, self.process.kill)
        watchdog.start()
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            answer = pickle.load(self.process.stdout)
        finally:
            watchdog.cancel()
        if isinstance(answer, Exception):
            raise answer
        return answer
