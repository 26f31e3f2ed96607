"""Dealing fair Fillwords: pick the lengths, tile the grid, then lay a word on each tile."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, islice
from math import factorial, prod
from random import Random

from wordgames.engine.fillword import LONGEST_WORD, SHORTEST_WORD, Fillword
from wordgames.engine.grids.difficulty import difficulty
from wordgames.engine.grids.grid import Path, WordSearch, tracings
from wordgames.engine.grids.tiling import tile
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.engine.lexicon import Lexicon

_WORDS_PER_TILE = 10
_DEAL_ATTEMPTS = 1000
# A list passes the check if one attempt in 20 fills a grid. With so many more, a deal all but never fails.
_CHECK_ATTEMPTS = 200
_CHECK_PUZZLES = 10
# There are hundreds of themes to check at each start, so one puzzle of each size has to do.
_THEME_CHECK_ATTEMPTS = 50
# The hardest grid is chosen from so many without a false lead, which may take more deals.
_CANDIDATES = 15
_MOST_DEALS = 90
# Two letters in a row say nothing, and keeping them off the grid would leave few words to hide.
_SHORTEST_BLOCKED = 3

_BLANK = " "

Mix = tuple[int, ...]
Stock = Mapping[int, Sequence[str]]


class TooFewWords(Exception):  # noqa: N818
    """The Fillword list, or a theme, cannot fill a grid of this size fairly."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.size = size

    def __str__(self) -> str:
        return (
            f"too few words of {SHORTEST_WORD}-{LONGEST_WORD[self.size]} letters "
            f"to fill a {self.size}×{self.size} grid"
        )


class Generator:
    """Deals puzzles in which every hidden word bends and has one tracing, and no blocked word has any."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._blocked = WordSearch(word for word in lexicon.blocked if len(word) >= _SHORTEST_BLOCKED)
        self._common = lexicon.fillword
        self._plain = self._stock(lexicon.fillword)
        self._themes = lexicon.themes

    def deal(self, size: int, random: Random, theme: str | None = None) -> Fillword:
        """The same puzzle for the same seed. With a theme's title, every hidden word is of that theme.

        Raises TooFewWords after a bounded search.
        """
        stock = self._plain if theme is None else self._stock(self._themes[theme])
        for puzzle in self._puzzles(stock, size, _DEAL_ATTEMPTS, random):
            return puzzle
        raise TooFewWords(size)

    def deal_hardest(self, size: int, random: Random, theme: str | None = None) -> Fillword:
        """As `deal`, but the hardest of several. That takes too long for an event loop.

        A word of the theme that can be traced but is not hidden is a false lead. The grid has none,
        unless the theme's words leave no choice.
        """
        own = () if theme is None else self._themes[theme]
        stock = self._plain if theme is None else self._stock(own)
        search = WordSearch([*self._common, *own])
        ranks: dict[Fillword, tuple[int, float]] = {}
        for puzzle in islice(self._puzzles(stock, size, _DEAL_ATTEMPTS, random), _MOST_DEALS):
            decoys = set(search.find(puzzle.letters)).difference(map(puzzle.spell, puzzle.paths))
            ranks[puzzle] = -len(decoys.intersection(own)), difficulty(puzzle.paths, size, len(decoys))
            if sum(not false_leads for false_leads, _ in ranks.values()) == _CANDIDATES:
                break
        if not ranks:
            raise TooFewWords(size)
        return max(ranks, key=ranks.__getitem__)

    def check(self) -> None:
        """Raises TooFewWords unless every size comes out so easily that a plain `deal` can be relied on."""
        for size in LONGEST_WORD:
            puzzles = islice(self._puzzles(self._plain, size, _CHECK_ATTEMPTS, Random(size)), _CHECK_PUZZLES)
            if len(list(puzzles)) < _CHECK_PUZZLES:
                raise TooFewWords(size)

    def check_theme(self, theme: str) -> None:
        """Raises TooFewWords unless the theme's unblocked words soon fill a grid of every size."""
        stock = self._stock(self._themes[theme])
        for size in LONGEST_WORD:
            if not any(self._puzzles(stock, size, _THEME_CHECK_ATTEMPTS, Random(size))):
                raise TooFewWords(size)

    def _stock(self, words: Iterable[str]) -> Stock:
        """The words that can be hidden, by length."""
        stock: dict[int, list[str]] = {length: [] for length in WORD_LENGTHS}
        for word in filter(self._can_hide, words):
            stock.setdefault(len(word), []).append(word)
        return stock

    def _puzzles(self, stock: Stock, size: int, attempts: int, random: Random) -> Iterator[Fillword]:
        mixes = _mixes(size, stock)
        if not mixes:
            return
        for _ in range(attempts):
            [lengths] = random.choices(list(mixes), list(mixes.values()))
            paths = tile(size, lengths, random)
            if paths and (letters := self._fill(stock, size, paths, random)):
                yield Fillword(letters, tuple(sorted(paths)))

    def _fill(self, stock: Stock, size: int, paths: Sequence[Path], random: Random) -> str | None:
        """More letters never mend an unfair grid, so each word is judged as it is laid."""
        letters = [_BLANK] * size**2
        laid: list[str] = []
        for path in paths:
            pool = stock[len(path)]
            for word in random.sample(pool, min(len(pool), _WORDS_PER_TILE)):
                for cell, letter in zip(path, word, strict=True):
                    letters[cell] = letter
                if word not in laid and self._is_fair(letters, [word, *laid]):
                    laid.append(word)
                    break
            else:
                return None
        return "".join(letters)

    def _is_fair(self, letters: Sequence[str], words: Sequence[str]) -> bool:
        """A word that is part of another has a second tracing and so fails here too."""
        ambiguous = any(any(islice(tracings(letters, word), 1, None)) for word in words)
        return not ambiguous and not any(self._blocked.find(letters))

    def _can_hide(self, word: str) -> bool:
        """A path reads both ways, which rules out palindromes and words that hold a blocked one."""
        both_ways = f"{word}{_BLANK}{word[::-1]}"
        return word != word[::-1] and self._blocked.words.isdisjoint(
            both_ways[start:end]
            for start in range(len(both_ways))
            if both_ways[start : start + _SHORTEST_BLOCKED] in self._blocked.starts
            for end in range(start + _SHORTEST_BLOCKED, len(both_ways) + 1)
        )


def _mixes(size: int, stock: Stock) -> dict[Mix, float]:
    """Each set of lengths that the stock can fill the grid with, weighted by its chance in a blind draw.

    So varied lengths are likelier than equal ones, and a length with few words does not wear them out.
    """
    total = sum(len(stock[length]) for length in range(SHORTEST_WORD, LONGEST_WORD[size] + 1))
    return {
        mix: orders * prod(len(stock[length]) / total for length in mix)
        for mix, counts, orders in _all_mixes(size)
        if all(count <= len(stock[length]) for length, count in counts.items())
    }


@cache
def _all_mixes(size: int) -> list[tuple[Mix, Counter[int], int]]:
    """Each set of lengths that fills the grid, its count of each length, and how many orders it has."""
    lengths = range(SHORTEST_WORD, LONGEST_WORD[size] + 1)
    return [
        (mix, counts := Counter(mix), factorial(words) // prod(map(factorial, counts.values())))
        for words in range(1, size**2 // SHORTEST_WORD + 1)
        for mix in combinations_with_replacement(lengths, words)
        if sum(mix) == size**2
    ]
