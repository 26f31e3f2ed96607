"""The games as a group plays them, on one board. A member is known by their seat, counted from 0."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol, Self

from wordgames.engine.fillword import Fillword
from wordgames.engine.grid import Path
from wordgames.engine.levels import Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import MAX_GUESSES, Wordle

MAX_ROWS = 20


class NoGuessesLeft(Refusal):
    pass


@dataclass(frozen=True)
class Prize:
    """`number` tells it from the game's other prizes, so that none is paid twice."""

    number: int
    points: int


class SharedGame(Protocol):
    kind: ClassVar[str]

    @property
    def size(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    @property
    def shown(self) -> object:
        """What everyone sees of it. A move that leaves this alone needs no new board."""

    def play(self, seat: int, text: str, lexicon: Lexicon) -> Self | Refusal: ...

    def prize(self, before: Self) -> Prize | None:
        """What the move from `before` has earned its author."""

    def overheard(self, before: Self, from_a_player: bool) -> bool:
        """Whether a word that was merely said in the chat, and led from `before` to this, is a move."""

    def state(self) -> dict[str, Any]: ...

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self: ...

    @classmethod
    def of(cls, game: Any) -> Self:
        """Takes a new game of the same kind."""


@dataclass(frozen=True)
class Race:
    """A Wordle in which every member has six guesses. `authors` has a seat for each row."""

    kind: ClassVar[str] = Wordle.kind

    wordle: Wordle
    authors: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return self.wordle.size

    @property
    def won(self) -> bool:
        return self.wordle.won

    @property
    def over(self) -> bool:
        return self.won or len(self.authors) >= MAX_ROWS

    @property
    def shown(self) -> Wordle:
        return self.wordle

    @property
    def points(self) -> int:
        return Level.of_size(self.size).points

    @property
    def spent(self) -> list[int]:
        """The seats that have no guess left."""
        return [seat for seat, guesses in Counter(self.authors).items() if guesses >= MAX_GUESSES]

    @property
    def stalled(self) -> bool:
        """All who took part have used their guesses."""
        return bool(self.authors) and set(self.authors) == set(self.spent)

    def play(self, seat: int, text: str, lexicon: Lexicon) -> Self | Refusal:
        if seat in self.spent:
            return NoGuessesLeft()
        after = self.wordle.play(text, lexicon)
        return (
            after
            if isinstance(after, Refusal)
            else replace(self, wordle=after, authors=(*self.authors, seat))
        )

    def prize(self, before: Self) -> Prize | None:
        return Prize(0, self.points) if self.won else None

    def overheard(self, before: Self, from_a_player: bool) -> bool:
        """HELLO is an accepted word too."""
        return from_a_player

    def state(self) -> dict[str, Any]:
        return self.wordle.state() | {"authors": self.authors}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(Wordle.from_state(state), tuple(state["authors"]))

    @classmethod
    def of(cls, game: Wordle) -> Self:
        return cls(game)


@dataclass(frozen=True)
class Hunt:
    """A Fillword in which every member has their own selection. `finders` has a seat for each word found."""

    kind: ClassVar[str] = Fillword.kind

    fillword: Fillword
    finders: tuple[int, ...] = ()
    selections: Mapping[int, Path] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return self.fillword.size

    @property
    def won(self) -> bool:
        return self.fillword.won

    @property
    def over(self) -> bool:
        return self.fillword.over

    @property
    def shown(self) -> Fillword:
        return self.fillword

    @property
    def points(self) -> list[tuple[int, int]]:
        """Each finder's seat and points, best first."""
        totals: Counter[int] = Counter()
        for seat, path in zip(self.finders, self.fillword.found, strict=True):
            totals[seat] += len(path)
        return totals.most_common()

    def seen_by(self, seat: int) -> Fillword:
        return replace(self.fillword, selection=self.selections.get(seat, ()))

    def after(self, seat: int, moved: Fillword | Refusal) -> Self | Refusal:
        """Takes what a member's move made of the game as they see it."""
        if isinstance(moved, Refusal):
            return moved
        taken, found = moved.taken, len(moved.found) - len(self.finders)
        selections = {**self.selections, seat: moved.selection}
        return replace(
            self,
            fillword=replace(moved, selection=()),
            finders=self.finders + (seat,) * found,
            selections={who: path for who, path in selections.items() if path and taken.isdisjoint(path)},
        )

    def play(self, seat: int, text: str, lexicon: Lexicon) -> Self | Refusal:
        return self.after(seat, self.seen_by(seat).play(text, lexicon))

    def prize(self, before: Self) -> Prize | None:
        if self.finders == before.finders:
            return None
        return Prize(len(before.finders), len(self.fillword.found[-1]))

    def overheard(self, before: Self, from_a_player: bool) -> bool:
        return self.finders != before.finders

    def state(self) -> dict[str, Any]:
        return self.fillword.state() | {"finders": self.finders, "selections": list(self.selections.items())}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        selections = {seat: tuple(path) for seat, path in state["selections"]}
        return cls(Fillword.from_state(state), tuple(state["finders"]), selections)

    @classmethod
    def of(cls, game: Fillword) -> Self:
        return cls(game)


SHARED_KINDS: dict[str, type[SharedGame]] = {Race.kind: Race, Hunt.kind: Hunt}
