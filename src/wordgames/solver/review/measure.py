"""The review's one measure: the likely words that a guess leaves, with extra for those it strands.

A word is stranded if the guesses would run out before its turn came, were the words left tried one by one.
"""

from dataclasses import dataclass, field
from math import ceil, log

import numpy as np

from wordgames.engine.wordle import MAX_GUESSES, Row, colour
from wordgames.solver.feedback import FEW, Numbers, Words, as_words, length_of, patterns, patterns_of, spread
from wordgames.solver.review.judgement import Option

_FINALISTS = 40
# A player can see the guesses running short when so few of them remain, and so few words.
_LAST_GUESSES, _LAST_WORDS = 3, 10
# A stranded word may lose the game, so it counts as this many more.
_STRANDED = 10


@dataclass(frozen=True, eq=False)
class Measure:
    """For the guess that follows the `rows`, which leave the `likely` words."""

    likely: Words
    rows: tuple[Row, ...]
    _known: dict[str, tuple[float, float]] = field(default_factory=dict)

    def leaves(self, word: str) -> float:
        return self._of(word)[0]

    def cost(self, word: str) -> float:
        return self._of(word)[1]

    def option(self, word: str) -> Option:
        fits = all(colour(word, guess) == clue for guess, clue in self.rows)
        return Option(word, int(self.leaves(word) + 0.5), fits, word in self.likely)

    def leaders(self, words: Words) -> list[str]:
        """The two that cost the least, ties going to the earlier. A sample screens a long list."""
        if len(self.likely) > FEW and len(words) > _FINALISTS and self.spare:
            sample = Measure(self.likely[:: ceil(len(self.likely) / FEW)], self.rows)
            words = words[np.sort(np.argsort(sample._costs(words)[1], kind="stable")[:_FINALISTS])]
        return list(words[np.argsort(self._costs(words)[1], kind="stable")[:2]].tolist())

    def skill(self, word: str, best: str) -> int:
        """The word's headway as a percentage of the best one's. Only a word that makes none gets 0."""
        return self._share(self.cost(word), best)

    def result(self, left: int, best: str) -> int:
        """The skill of a word that would always leave so many."""
        return self._share(self._cost_of_leaving(left), best)

    def one_by_one(self, word: str) -> bool:
        """Whether the word can rule out only itself, with more likely words left than guesses."""
        if len(self.likely) <= self.spare + 1 or word not in self.likely:
            return False
        others = self.likely[self.likely != word]
        return not self.spare or len(np.unique(patterns_of(word, others))) == 1

    def telling_more(self, letters: str, word: str) -> str:
        """Those of the letters that tell apart some likely words which the word's colours do not."""
        shown = patterns_of(word, self.likely)

        def tells_more(letter: str) -> bool:
            has = np.char.find(self.likely, letter) >= 0
            return bool(np.isin(shown[has], shown[~has]).any())

        return "".join(filter(tells_more, letters))

    @property
    def spare(self) -> int:
        """The guesses that remain after this one."""
        return MAX_GUESSES - 1 - len(self.rows)

    @property
    def _running_short(self) -> bool:
        return 0 < self.spare < _LAST_GUESSES and len(self.likely) <= _LAST_WORDS

    def _share(self, cost: float, best: str) -> int:
        idle = self._cost_of_leaving(len(self.likely))
        own, most = (log((idle + 1) / (it + 1)) for it in (cost, self.cost(best)))
        return 100 if own >= most else ceil(100 * own / most)

    def _cost_of_leaving(self, count: int) -> int:
        return count + _STRANDED * max(0, count - self.spare) * self._running_short

    def _of(self, word: str) -> tuple[float, float]:
        if word not in self._known:
            leaves, costs = self._costs(as_words([word], len(word)))
            self._known[word] = float(leaves[0]), float(costs[0])
        return self._known[word]

    def _costs(self, words: Words) -> tuple[Numbers, Numbers]:
        """What each word leaves, and costs. A win leaves none, and a last try rules out only itself."""
        count, table = len(self.likely), patterns(self.likely, words)
        may_win = (table == 3 ** length_of(words) - 1).any(axis=0)
        leaves = np.asarray(
            (count + 2 * spread(table)[1] - may_win) / count if self.spare else count - may_win
        )
        if not self._running_short:
            return leaves, leaves
        # Each likely word waits its turn behind the earlier ones that give the same colours.
        stranded = sum((table[:at] == table[at]).sum(axis=0) >= self.spare for at in range(count))
        return leaves, leaves + _STRANDED * stranded
