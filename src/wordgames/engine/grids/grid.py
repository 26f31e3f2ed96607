"""A square grid of letters. Cells are numbered row by row, from 0."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import isqrt

Path = tuple[int, ...]


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that share a side with it."""
    return tuple(
        tuple(
            r * size + c
            for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= r < size and 0 <= c < size
        )
        for row in range(size)
        for column in range(size)
    )


def is_path(cells: Sequence[int], size: int) -> bool:
    return (
        all(0 <= cell < size * size for cell in cells)
        and len(set(cells)) == len(cells)
        and all(b in neighbours(size)[a] for a, b in pairwise(cells))
    )


def tracings(letters: Sequence[str], word: str, taken: Collection[int] = ()) -> Iterator[Path]:
    """Every path that spells the word and avoids the taken cells."""
    beside = neighbours(isqrt(len(letters)))

    def extend(path: Path) -> Iterator[Path]:
        if len(path) == len(word):
            yield path
            return
        for cell in beside[path[-1]] if path else range(len(letters)):
            if letters[cell] == word[len(path)] and cell not in path and cell not in taken:
                yield from extend((*path, cell))

    return extend(())


class WordSearch:
    """Looks for many words at once."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self.starts = frozenset(word[:end] for word in self.words for end in range(1, len(word) + 1))

    def find(self, letters: Sequence[str]) -> Iterator[str]:
        """The words that can be traced on a grid, once for each tracing."""
        beside, words, starts = neighbours(isqrt(len(letters))), self.words, self.starts
        trails: list[tuple[str, Path]] = [
            (letter, (cell,)) for cell, letter in enumerate(letters) if letter in starts
        ]
        while trails:
            text, path = trails.pop()
            if text in words:
                yield text
            for cell in beside[path[-1]]:
                if (longer := text + letters[cell]) in starts and cell not in path:
                    trails.append((longer, (*path, cell)))
