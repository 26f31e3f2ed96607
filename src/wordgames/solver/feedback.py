"""The engine's colouring and strict mode for arrays of words. A pattern is a clue as a base-3 number."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgames.engine.wordle import Clue, Row, placed, revealed

Words = NDArray[np.str_]
Numbers = NDArray[Any]

# Work goes in slices of this many cells, which stay in the processor's cache.
_SLICE = 1 << 17
# Up to this many answers, comparing every pair of them is faster than sorting.
FEW = 128


def as_words(words: Iterable[str], length: int) -> Words:
    return np.array(list(words), dtype=f"U{length}")


def length_of(words: Words) -> int:
    return words.itemsize // np.dtype("U1").itemsize


def letters(words: Words) -> Numbers:
    """Code points, with a row for each position and a column for each word."""
    return np.ascontiguousarray(words).view(np.uint32).reshape(len(words), length_of(words)).T


def pattern_of(clue: Clue) -> int:
    return sum(int(shown) * 3**at for at, shown in enumerate(clue))


def pattern_type(length: int) -> np.dtype[Any]:
    return np.min_scalar_type(3**length - 1)


def patterns(answers: Words, guesses: Words) -> Numbers:
    """Every pattern, with a row for each answer and a column for each guess."""
    length = length_of(guesses)
    result = np.zeros((len(answers), len(guesses)), pattern_type(length))
    if not result.size:
        return result
    wanted, given = _narrow(letters(answers), letters(guesses))
    same = (given[:, None] == given).view(np.uint8)
    earlier = [same[at, :at].sum(axis=0, dtype=np.uint8) for at in range(length)]
    step = max(1, _SLICE // len(guesses))
    for start in range(0, len(answers), step):
        some, block = wanted[:, start : start + step, None], result[start : start + step]
        green = (some == given[:, None]).view(np.uint8)
        for at in reversed(range(length)):
            # A letter shows if the answer has more copies than earlier places and later greens use up.
            copies = (some == given[at]).view(np.uint8).sum(axis=0, dtype=np.uint8)
            used = earlier[at] + (green[at + 1 :] & same[at, at + 1 :, None]).sum(axis=0, dtype=np.uint8)
            block *= 3
            block += ((copies > used).view(np.uint8) | green[at]) + green[at]
    return result


def _narrow(*codes: Numbers) -> list[Numbers]:
    """An alphabet's code points lie close together, so one byte usually tells them apart."""
    span = max(part.max() for part in codes) - min(part.min() for part in codes)
    return [part.astype(np.min_scalar_type(span), order="C") for part in codes]


def patterns_of(guess: str, answers: Words) -> Numbers:
    return patterns(answers, as_words([guess], len(guess)))[:, 0]


def fitting(words: Words, rows: Iterable[Row]) -> Words:
    """The words that would have produced every row."""
    for guess, clue in rows:
        words = words[patterns_of(guess, words) == pattern_of(clue)]
    return words


def keeps_hints(codes: Numbers, row: Row) -> NDArray[np.bool_]:
    """Which words, given by their `letters`, strict mode allows after the row."""
    allowed = np.ones(codes.shape[1], np.bool_)
    for at, letter in placed([row]).items():
        allowed &= codes[at] == ord(letter)
    for letter, count in revealed([row]).items():
        allowed &= (codes == ord(letter)).sum(axis=0, dtype=np.uint8) >= count
    return allowed


def spread(block: Numbers, weights: Numbers | None = None) -> tuple[Numbers, Numbers]:
    """For each guess of a block of `patterns`: the groups that it makes, and the pairs left in one group.

    With `weights`, for at most FEW answers, a group counts as much as its first answer weighs.
    """
    answers, guesses = block.shape
    if answers <= FEW:
        few_groups = np.ones(guesses, np.uint8) if weights is None else np.full(guesses, weights[0])
        few_pairs = np.zeros(guesses, np.uint16)
        for index in range(1, answers):
            alike = (block[:index] == block[index]).view(np.uint8).sum(axis=0, dtype=np.uint8)
            first = (alike == 0).view(np.uint8)
            few_groups += first if weights is None else first * weights[index]
            few_pairs += alike
        return few_groups.astype(np.int64), few_pairs.astype(np.int64)
    groups, pairs = np.empty(guesses, np.int64), np.empty(guesses, np.int64)
    step = max(1, _SLICE // answers)
    for start in range(0, guesses, step):
        some = slice(start, start + step)
        # numpy sorts 32-bit numbers with vector instructions, and smaller ones without.
        ordered = block[:, some].T.astype(np.promote_types(block.dtype, np.uint32), order="C")
        ordered.sort()
        opens = np.ones(ordered.shape, np.bool_)
        opens[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
        sizes = np.diff(np.flatnonzero(opens), append=opens.size)
        groups[some] = opens.sum(axis=1)
        pairs[some] = np.add.reduceat(sizes * (sizes - 1) // 2, groups[some].cumsum() - groups[some])
    return groups, pairs
