"""Fillword: finding the words that snake through a grid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import isqrt
from typing import Any, Self

from wordgames.engine.alphabets import read_word
from wordgames.engine.game import MOST_STARS, Game, Move, Prize
from wordgames.engine.grids.grid import Path, is_path, neighbours, tracings
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import (
    AlreadyFound,
    BrokenPath,
    CellTaken,
    NoHints,
    NothingSelected,
    NothingToUncover,
    NotOnGrid,
    Refusal,
    TooShort,
    UnknownWord,
)

SHORTEST_WORD = min(WORD_LENGTHS)
LONGEST_WORD = {4: 6, 5: 7, 6: 8}
EXTRAS_PER_HINT = 3
# A star goes at each of these. They are an estimate, and come from no players' data.
STAR_MINUTES = (3, 5, 10, 20)

# The marks of `Fillword.order`.
WORD, EXTRA, HINT = "w", "x", "h"


@dataclass(frozen=True)
class Tap(Move):
    name = "c"

    cell: int

    def make(self, game: "Fillword", lexicon: Lexicon) -> "Fillword | Refusal":
        # The cell that has just completed a word is most likely tapped twice, which deserves no telling-off.
        return game if game.found and game.found[-1][-1] == self.cell else game.tap(self.cell)


@dataclass(frozen=True)
class Check(Move):
    name = "check"

    def make(self, game: "Fillword", lexicon: Lexicon) -> "Fillword | Refusal":
        return game.trace(game.selection, lexicon)


@dataclass(frozen=True)
class Clear(Move):
    name = "clear"

    def make(self, game: "Fillword", lexicon: Lexicon) -> "Fillword | Refusal":
        return game.clear()


@dataclass(frozen=True)
class Trace(Move):
    """A whole swipe."""

    name = "trace"

    cells: Path

    def __post_init__(self) -> None:
        if len(self.cells) > max(LONGEST_WORD) ** 2:
            raise ValueError("no grid has so many cells")

    def make(self, game: "Fillword", lexicon: Lexicon) -> "Fillword | Refusal":
        after = game if self.cells in game.found else game.trace(self.cells, lexicon)
        return game if isinstance(after, AlreadyFound) and after.word in game.extras else after


@dataclass(frozen=True)
class Hint(Move):
    """`used` is how many the player has seen used, so that asking twice spends one."""

    name = "hint"

    used: int

    def __post_init__(self) -> None:
        if self.used < 0:
            raise ValueError("a count cannot be negative")

    def make(self, game: "Fillword", lexicon: Lexicon) -> "Fillword | Refusal":
        return game.hint() if self.used == game.effort else game


@dataclass(frozen=True)
class Fillword(Game):
    """`paths` are the hidden words, `found` those found in order, `hinted` the cells that hints uncovered.

    With a `theme`, every hidden word belongs to that title. `order` has a mark for each word, extra and hint.
    """

    kind = "fillword"
    timed = True
    moves = (Tap, Check, Clear, Trace, Hint)

    letters: str
    paths: tuple[Path, ...]
    found: tuple[Path, ...] = ()
    extras: tuple[str, ...] = ()
    hinted: tuple[int, ...] = ()
    selection: Path = ()
    theme: str | None = None
    shared: bool = False
    riddle: str | None = None
    order: str = ""

    @property
    def size(self) -> int:
        return isqrt(len(self.letters))

    @property
    def hidden(self) -> list[Path]:
        """The words still to find, in an order that says nothing about where they lie."""
        return sorted(
            (path for path in self.paths if path not in self.found),
            key=lambda path: (len(path), self.spell(path)[::-1]),
        )

    @property
    def taken(self) -> frozenset[int]:
        return frozenset(cell for path in self.found for cell in path)

    @property
    def won(self) -> bool:
        return len(self.found) == len(self.paths)

    @property
    def over(self) -> bool:
        return self.won

    @property
    def effort(self) -> int:
        """What a result is compared by: hints used."""
        return len(self.hinted)

    @property
    def drawn(self) -> str | None:
        return self.theme

    @property
    def solution(self) -> list[str]:
        return [*map(self.spell, (*self.found, *self.hidden))]

    @property
    def steps(self) -> int:
        return len(self.found)

    @property
    def hints_left(self) -> int:
        return 1 + len(self.extras) // EXTRAS_PER_HINT - len(self.hinted)

    @property
    def extras_to_next_hint(self) -> int:
        return EXTRAS_PER_HINT - len(self.extras) % EXTRAS_PER_HINT

    def stars(self, seconds: int) -> int:
        late = sum(seconds >= 60 * minutes for minutes in STAR_MINUTES)
        return max(1, MOST_STARS - late - len(self.hinted)) if self.won else 0

    def spell(self, path: Sequence[int]) -> str:
        return "".join(self.letters[cell] for cell in path)

    def uncovered(self, path: Path) -> Path:
        """The start of a word, as far as hints show it."""
        return tuple(cell for cell in path if cell in self.hinted)

    def play(self, text: str, lexicon: Lexicon) -> Self | Refusal:
        """Submit a typed word."""
        word = read_word(text, lexicon.alphabet)
        return word if isinstance(word, Refusal) else self._submit(word, lexicon)

    def trace(self, cells: Sequence[int], lexicon: Lexicon) -> Self | Refusal:
        """Submit the word along a whole path."""
        if not cells:
            return NothingSelected()
        if not is_path(cells, self.size):
            return BrokenPath()
        if not self.taken.isdisjoint(cells):
            return CellTaken()
        return self._submit(self.spell(cells), lexicon)

    def tap(self, cell: int) -> Self | Refusal:
        """Extend the selection, cut it back or start again. A completed hidden word is found at once."""
        if not is_path([cell], self.size):
            return BrokenPath()
        if cell in self.taken:
            return CellTaken()
        if cell in self.selection:
            selection = self.selection[: self.selection.index(cell) + 1]
        elif self.selection and cell in neighbours(self.size)[self.selection[-1]]:
            selection = (*self.selection, cell)
        else:
            selection = (cell,)
        for path in self.paths:
            # A group's grid cannot show a selection, so what is left over from an earlier try does no harm.
            if path == (selection[-len(path) :] if self.shared else selection):
                return self._find(path)
        return replace(self, selection=selection)

    def clear(self) -> Self | Refusal:
        return replace(self, selection=()) if self.selection else NothingSelected()

    def hint(self) -> Self | Refusal:
        """Uncover the next cell of the word that hints have started on, else of the shortest."""
        covered = [path for path in self.hidden if path[-1] not in self.hinted]
        if not covered:
            return NothingToUncover()
        if self.hints_left < 1:
            return NoHints(self.extras_to_next_hint)
        path = max(covered, key=lambda path: len(self.uncovered(path)))
        return replace(self, hinted=(*self.hinted, path[len(self.uncovered(path))]), order=self.order + HINT)

    @property
    def played(self) -> tuple[str, ...]:
        return tuple(map(self.spell, self.found))

    def for_group(self) -> Self:
        return replace(self, shared=True)

    def selecting(self, selection: Path) -> Self:
        """A selection is dropped once another member's word has taken one of its cells."""
        return replace(self, selection=selection if self.taken.isdisjoint(selection) else ())

    def prize(self, before: Self) -> Prize | None:
        """A point a letter."""
        return Prize(before.steps, len(self.found[-1])) if self.steps > before.steps else None

    def overheard(self, before: Self, from_a_player: bool) -> bool:
        return self.steps > before.steps

    def _find(self, path: Path) -> Self:
        return replace(self, found=(*self.found, path), selection=(), order=self.order + WORD)

    def _submit(self, word: str, lexicon: Lexicon) -> Self | Refusal:
        if len(word) < SHORTEST_WORD:
            return TooShort(SHORTEST_WORD)
        if word in self.extras or word in map(self.spell, self.found):
            return AlreadyFound(word)
        for path in self.paths:
            if self.spell(path) == word:
                return self._find(path)
        if word not in lexicon.accepted:
            return UnknownWord(word, lexicon.language)
        if not any(tracings(self.letters, word, self.taken)):
            return NotOnGrid(word)
        return replace(self, extras=(*self.extras, word), selection=(), order=self.order + EXTRA)

    def state(self) -> dict[str, Any]:
        return {**self.open_state(), "paths": self.paths, "theme": self.theme}

    def open_state(self) -> dict[str, Any]:
        shown = ("letters", "found", "extras", "hinted", "selection", "riddle", "order")
        theme = self.theme if self.clue == self.theme else None
        return {name: getattr(self, name) for name in shown} | {"theme": theme}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(
            letters=state["letters"],
            paths=tuple(map(tuple, state["paths"])),
            found=tuple(map(tuple, state["found"])),
            extras=tuple(state["extras"]),
            hinted=tuple(state["hinted"]),
            selection=tuple(state["selection"]),
            theme=state["theme"],
            riddle=state["riddle"],
            order=state["order"],
        )
