"""The accepted words of one length, each with how likely it is to be the answer and whether to advise it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from wordgames.engine.weights import TOP_WEIGHT
from wordgames.engine.wordle import Row
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.solver.feedback import Numbers, Words, keeps_hints, letters, pattern_of, patterns_of

# What is good enough for our own game is likely in any other.
_ANSWER_WEIGHT = TOP_WEIGHT // 2
_CLOSE = 4
_NAMED = 5


@dataclass(frozen=True, eq=False)
class Pool:
    """Columns, with the likeliest word first.

    Other games accept a `safe` word, and every player knows a `common` one. A `blocked` word is neither.
    """

    words: Words
    weights: Numbers
    safe: Numbers
    common: Numbers
    blocked: Numbers

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> Self:
        """A word without a weight is very unlikely, and is safe only if it is common."""

        def unpacked(joined: bytearray) -> Words:
            return np.frombuffer(joined.decode().encode("utf-32-le"), f"<U{vocabulary.length}")

        words = np.sort(unpacked(vocabulary.accepted))

        def among(joined: bytearray) -> Numbers:
            found = np.zeros(len(words), np.bool_)
            found[places(unpacked(joined))[0]] = True
            return found

        def places(others: Words) -> tuple[Numbers, Numbers]:
            """Where the accepted ones of these words are, and which they are."""
            at = words.searchsorted(others).clip(max=len(words) - 1)
            known = words[at] == others
            return at[known], known

        blocked, common, answers = map(among, (vocabulary.blocked, vocabulary.common, vocabulary.answers))
        weights, safe = np.ones(len(words), np.int32), common.copy()
        at, known = places(unpacked(vocabulary.weights.words))
        weights[at] = np.array(vocabulary.weights.weights)[known]
        safe[at] = np.array(vocabulary.weights.avoid)[known] == 0
        weights[answers] = weights[answers].clip(min=_ANSWER_WEIGHT)
        pool = cls(words, weights, safe & ~blocked, common & ~blocked, blocked)
        return pool.weighed(np.where(blocked, 1, weights))

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, chosen: Numbers | slice) -> Self:
        return type(self)(*(column[chosen] for column in vars(self).values()))

    def weighed(self, weights: Numbers) -> Self:
        return replace(self, weights=weights.astype(np.int32))[np.argsort(-weights, kind="stable")]

    def including(self, words: Words) -> Self:
        """Those of the words that are new join as the least likely."""
        new = words[~np.isin(words, self.words)]
        no = np.zeros(len(new), np.bool_)
        added = (new, np.ones(len(new), np.int32), no, no, no)
        columns: list[Numbers] = [np.concatenate(two) for two in zip(vars(self).values(), added, strict=True)]
        return type(self)(*columns)

    def without(self, words: Collection[str]) -> Self:
        return self[~np.isin(self.words, list(words))] if words else self

    def fitting(self, rows: Iterable[Row]) -> Self:
        """The words that would have produced every row."""
        pool = self
        for guess, clue in rows:
            pool = pool[patterns_of(guess, pool.words) == pattern_of(clue)]
        return pool

    def advisable(self) -> Self:
        """The safe words, or if there are none, all that are not blocked."""
        return self[self.safe if self.safe.any() else ~self.blocked]

    def likely(self) -> Self:
        """The words that come close to the likeliest."""
        return self[self.weights * _CLOSE >= self.weights[0]]

    def likeliest(self) -> tuple[tuple[str, float], ...]:
        """The first few advisable words, each with its chance."""
        return tuple((word, self.chance(word)) for word in self.advisable().words[:_NAMED].tolist())

    def chance(self, word: str) -> float:
        return float(self.weights[self.words == word].sum() / self.weights.sum())


def strictly_playable(words: Words, rows: Iterable[Row]) -> Words:
    for row in rows:
        words = words[keeps_hints(letters(words), row)]
    return words
