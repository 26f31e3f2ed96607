"""How a game will go after a guess, when some words are likelier answers than others.

The work is bounded, or grows in step with the lists. A sample of the candidates picks a shortlist of guesses,
and a rule of thumb ranks those. Once few candidates are likely, the leaders are played out by a search.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordgames.solver.advice.pool import Pool
from wordgames.solver.feedback import FEW, Numbers, Words, as_words, length_of, patterns, spread
from wordgames.solver.position import Position
from wordgames.solver.search import Search

# A lost game is as bad as this many more guesses.
LOSS = 20

# No plans are made for a word that is this many times less likely than the likeliest.
_NEGLIGIBLE = 100
_SHORTLIST = 250
# The search takes over when the FEW likeliest words have this chance between them.
_SEARCHABLE = 0.9
_LEADERS = 12
_BUDGET = 2_400_000
_CELLS_AT_ONCE = 1 << 16
_GUESSES_AT_ONCE = 128


@dataclass(frozen=True)
class Odds:
    """The guesses that a game takes on average, and the chance that it is lost."""

    guesses: float
    risk: float

    @property
    def cost(self) -> float:
        # Rounded, so that equal odds are equal however they were summed.
        return round(self.guesses + LOSS * self.risk, 9)


class Forecast:
    """For a game with `tries` left, or with no limit if there are none. Advises only `playable` words."""

    def __init__(self, candidates: Pool, playable: Words, tries: int, hard: bool = False) -> None:
        self._likely = candidates[candidates.weights * _NEGLIGIBLE >= candidates.weights[0]]
        self._playable = playable
        self._tries = tries
        self._hard = hard

    @cached_property
    def best(self) -> tuple[str, Odds]:
        """The best guess found."""
        guesses, risks = _rule_of_thumb(self._likely, self._shortlist, self._tries)
        leaders = self._shortlist[np.argsort((guesses + LOSS * risks).round(9), kind="stable")[:_LEADERS]]
        tried, work = [], 0
        for word in leaders.tolist():
            tried.append((word, self.odds(word)))
            work += self._search.work if self._search else _BUDGET
            if work >= _BUDGET:
                break
        return min(tried, key=lambda pair: pair[1].cost)

    def odds(self, word: str) -> Odds:
        """Any word of the right length is valued in the same way as the best."""
        if not self._search:
            guesses, risks = _rule_of_thumb(self._likely, as_words([word], len(word)), self._tries)
            return Odds(float(guesses[0]), float(risks[0]))
        outcome, total = self._search.outcome(word, _BUDGET // _LEADERS), self._likely.weights[:FEW].sum()
        return Odds(float(outcome.guesses / total), float(outcome.losses / total))

    @cached_property
    def _shortlist(self) -> Words:
        """The likeliest candidates that may be played, and the guesses that split a sample best."""
        words, weights = self._likely.words, self._likely.weights
        size = min(FEW, 4 * len(words))
        # Even steps through the summed weights meet each word as often as it is likely.
        steps = (np.arange(size) + 0.5) * weights.sum() / size
        sample, times = np.unique(weights.cumsum().searchsorted(steps), return_counts=True)
        _, pairs = spread(patterns(words[sample], self._playable).repeat(times, axis=0))
        splitters = self._playable[np.argsort(pairs, kind="stable")[:_SHORTLIST]]
        return joined(words[:FEW][np.isin(words[:FEW], self._playable)], splitters)

    @cached_property
    def _search(self) -> Search | None:
        """With two tries left or one, the rule of thumb is exact."""
        few = self._likely[:FEW]
        if self._tries in (1, 2) or few.weights.sum() < _SEARCHABLE * self._likely.weights.sum():
            return None
        position = Position(few.words, joined(few.words, self._shortlist), self._tries, self._hard)
        return Search(position, weights=few.weights.astype(np.int64), penalty=LOSS)


def joined(first: Words, second: Words) -> Words:
    return np.concatenate([first, second[~np.isin(second, first)]])


def _rule_of_thumb(candidates: Pool, guesses: Words, tries: int) -> tuple[Numbers, Numbers]:
    """For each guess, the two figures of its Odds, without looking ahead.

    The likeliest word of each group takes one more guess and the others two. A large group takes more:
    a share of a guess for each bit of entropy past the second. Longer words show more, so the share is less.
    """
    length = length_of(guesses)
    chances = candidates.weights / candidates.weights.sum()
    parts = [_groups(block, chances, 3**length) for block in _blocks(candidates.words, guesses)]
    won, next_won, bits = np.concatenate(parts, axis=1)
    if tries == 1:
        return np.ones(len(guesses)), 1 - won
    if tries == 2:
        return 2 - won, 1 - won - next_won
    return 3 - 2 * won - next_won + bits * 3.7 / length**2, np.zeros(len(guesses))


def _blocks(words: Words, guesses: Words) -> Iterator[Numbers]:
    """The patterns, a few guesses at a time. Colouring is quicker for many, and summing takes much memory."""
    step = max(1, _CELLS_AT_ONCE // max(len(words), 3 ** length_of(words)))
    for start in range(0, len(guesses), _GUESSES_AT_ONCE):
        table = patterns(words, guesses[start : start + _GUESSES_AT_ONCE])
        yield from (table[:, at : at + step] for at in range(0, table.shape[1], step))


def _groups(block: Numbers, chances: Numbers, kinds: int) -> Numbers:
    """For each guess: the chance that it wins, that the next one does, and the mean bits past the second."""
    guesses = block.shape[1]
    groups = (block + np.arange(guesses) * kinds).ravel()
    each = chances.repeat(guesses)
    mass = np.bincount(groups, each, guesses * kinds)
    surprise = np.bincount(groups, (-chances * np.log2(chances)).repeat(guesses), len(mass))
    likeliest = np.zeros(len(mass))
    np.maximum.at(likeliest, groups, each)
    bits = (surprise + mass * (np.log2(mass, out=np.zeros(len(mass)), where=mass > 0) - 2)).clip(min=0)
    heads = likeliest.reshape(-1, kinds)
    # All green is the last pattern.
    return np.stack([heads[:, -1], heads[:, :-1].sum(axis=1), bits.reshape(-1, kinds).sum(axis=1)])
