"""Advice for a Wordle played elsewhere, whose answer list is unknown."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from wordgames.engine.wordle import MAX_GUESSES, Row
from wordgames.solver.advice.forecast import Forecast, joined
from wordgames.solver.advice.pool import Pool, strictly_playable
from wordgames.solver.reports import Advice


class Coach:
    """Advises words that other games accept, unless none fits. Probes with common words and `probes`."""

    def __init__(
        self, pool: Pool, tries: int = MAX_GUESSES, hard: bool = False, probes: Collection[str] = ()
    ) -> None:
        self._pool = pool
        self._tries = tries
        self._hard = hard
        self._probes = pool[(pool.common & pool.safe) | (np.isin(pool.words, list(probes)) & ~pool.blocked)]

    def advise(self, rows: Sequence[Row], refused: Collection[str] = ()) -> Advice:
        """The game does not accept the `refused` words, so they are neither its answer nor advice."""
        return self._advise(rows, refused) if rows or refused else self._opening

    @cached_property
    def _opening(self) -> Advice:
        return self._advise((), ())

    def _advise(self, rows: Sequence[Row], refused: Collection[str]) -> Advice:
        fitting = self._pool.fitting(rows).without(refused)
        candidates = fitting.advisable()
        if not candidates:
            return Advice(None, len(fitting), (), unsafe=False)
        playable = strictly_playable(self._probes.without(refused).words, rows if self._hard else ())
        # A word that is not common is played only when it may well be the answer.
        if rows or not len(playable):
            playable = joined(playable, candidates.likely().words)
        word, _ = Forecast(candidates, playable, self._tries - len(rows), self._hard).best
        return Advice(word, len(fitting), fitting.likeliest(), unsafe=not candidates.safe[0])
