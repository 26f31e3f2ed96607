"""Skill and luck, each from 0 to 99."""

import numpy as np

from wordgames.solver.feedback import Numbers, patterns_of
from wordgames.solver.forecast import Odds
from wordgames.solver.pool import Pool
from wordgames.solver.reports import TOP_MARK


def leftovers(guess: str, candidates: Pool) -> Numbers:
    """For each candidate, how many would remain after the guess if it were the answer. A win leaves none."""
    shown = patterns_of(guess, candidates.words)
    return np.where(candidates.words == guess, 0, np.bincount(shown)[shown])


def skill(played: Odds, best: Odds) -> int:
    """Only a guess as good as the best earns the top mark. One that wastes a whole turn earns nothing."""
    if played.cost <= best.cost:
        return TOP_MARK
    extra_guesses = max(0, played.guesses - best.guesses)
    wins_kept = (1 - played.risk) / (1 - best.risk)
    return min(TOP_MARK - 1, round(TOP_MARK * max(0, 1 - extra_guesses) * wins_kept))


def luck(guess: str, answer: str, candidates: Pool) -> int:
    """The chance that the guess would have left more words than it did. As many count as half."""
    left = leftovers(guess, candidates)
    real = left[candidates.words == answer]
    return round(TOP_MARK * float(np.average((left > real) + (left == real) / 2, weights=candidates.weights)))
