"""The process that searches for the bot. It reads pickled requests, answers each, and ends with its input.

It opens no word list: the bot sends the words, and sends them again when they change.
"""

import os
import pickle
import sys
import traceback
from contextlib import suppress
from functools import cached_property

from wordgames.engine.wordle import Row, Wordle
from wordgames.lean_malloc import give_memory_back
from wordgames.solver.advice.coach import Coach
from wordgames.solver.advice.pool import Pool
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.solver.reports import Advice
from wordgames.solver.review.judgement import Judgement
from wordgames.solver.review.reviewer import Reviewer


class Expert:
    """Knows the words of one language and length."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._pool, self._spellings = Pool.of(vocabulary), vocabulary.spellings

    def advise(self, rows: tuple[Row, ...], refused: tuple[str, ...]) -> Advice:
        return self._coach.advise(rows, refused)

    def review(self, game: Wordle, challenge: bool) -> Judgement:
        return self._reviewer.review(game, challenge)

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self._pool)

    @cached_property
    def _reviewer(self) -> Reviewer:
        return Reviewer(self._pool, self._spellings)


def main() -> None:
    # Players' moves come first when the processor is short.
    os.nice(5)
    give_memory_back()
    experts: dict[tuple[str, int], Expert] = {}
    with suppress(EOFError, BrokenPipeError):
        while True:
            key, vocabulary, task, arguments = pickle.load(sys.stdin.buffer)
            try:
                if vocabulary:
                    experts[key] = Expert(vocabulary)
                answer = getattr(experts[key], task)(*arguments)
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
