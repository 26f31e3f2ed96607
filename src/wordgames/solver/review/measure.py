"""The review's one measure: how many of the likely words a guess leaves, on average."""

from dataclasses import dataclass, field
from math import ceil, log

import numpy as np

from wordgames.engine.wordle import MAX_GUESSES, Row, colour
from wordgames.solver.feedback import FEW, Numbers, Words, as_words, length_of, patterns, spread
from wordgames.solver.review.judgement import Option

_FINALISTS = 40


@dataclass(frozen=True, eq=False)
class Measure:
    """For the guess that follows the `rows`, which leave the `likely` words."""

    likely: Words
    rows: tuple[Row, ...]
    _known: dict[str, float] = field(default_factory=dict)

    def leaves(self, word: str) -> float:
        if word not in self._known:
            self._known[word] = float(self._leaves(as_words([word], len(word)))[0])
        return self._known[word]

    def option(self, word: str) -> Option:
        fits = all(colour(word, guess) == clue for guess, clue in self.rows)
        return Option(word, int(self.leaves(word) + 0.5), fits, word in self.likely)

    def leaders(self, words: Words) -> list[str]:
        """The two that leave the fewest, ties going to the earlier. A sample screens a long list."""
        if len(self.likely) > FEW and len(words) > _FINALISTS and not self._last_try:
            sample = Measure(self.likely[:: ceil(len(self.likely) / FEW)], self.rows)
            words = words[np.sort(np.argsort(sample._leaves(words), kind="stable")[:_FINALISTS])]
        return list(words[np.argsort(self._leaves(words), kind="stable")[:2]].tolist())

    def skill(self, word: str, best: str) -> int:
        """The word's headway as a percentage of the best one's. Only a word that makes none gets 0."""
        own, most = (log((len(self.likely) + 1) / (self.leaves(it) + 1)) for it in (word, best))
        return 100 if own >= most else ceil(100 * own / most)

    @property
    def _last_try(self) -> bool:
        return len(self.rows) == MAX_GUESSES - 1

    def _leaves(self, words: Words) -> Numbers:
        """A win leaves none. On the last try colours are of no use, so a word rules out only itself."""
        count, table = len(self.likely), patterns(self.likely, words)
        may_win = (table == 3 ** length_of(words) - 1).any(axis=0)
        if self._last_try:
            return np.where(may_win, count - 1, count)
        _, pairs = spread(table)
        return np.asarray((count + 2 * pairs - may_win) / count)
