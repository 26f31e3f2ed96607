"""Wordle: colouring, strict mode and the game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self

from wordgames.engine.alphabets import read_word
from wordgames.engine.game import MOST_STARS, Game, Glimpse
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import (
    AlreadyPlayed,
    GreenMoved,
    LetterMissing,
    Refusal,
    UnknownWord,
    WrongLength,
)

MAX_GUESSES = 6
ROWS_IN_A_GROUP = 20


class Colour(IntEnum):
    """Ordered by how much is known about the letter."""

    GREY = 0
    YELLOW = 1
    GREEN = 2


# An enum's members are slow to look up.
_GREY, _YELLOW, _GREEN = Colour

Clue = tuple[Colour, ...]
Row = tuple[str, Clue]


def colour(answer: str, guess: str) -> Clue:
    """Greens are taken first, then yellows from left to right, each using up one letter of the answer."""
    spare = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    clue = []
    for wanted, given in zip(answer, guess, strict=True):
        if wanted == given:
            clue.append(_GREEN)
        elif given in spare:
            spare.remove(given)
            clue.append(_YELLOW)
        else:
            clue.append(_GREY)
    return tuple(clue)


def placed(rows: Iterable[Row]) -> dict[int, str]:
    """The letter at each position that has been green."""
    return {at: word[at] for word, clue in rows for at, shown in enumerate(clue) if shown == _GREEN}


def revealed(rows: Iterable[Row]) -> Counter[str]:
    """For each letter, the most copies that one row has shown green or yellow."""
    copies: Counter[str] = Counter()
    for word, clue in rows:
        copies |= Counter(letter for letter, shown in zip(word, clue, strict=True) if shown)
    return copies


def strict_fault(rows: Sequence[Row], guess: str) -> GreenMoved | LetterMissing | None:
    """What a guess lacks: greens stay in place, and a letter is used as often as it was revealed."""
    for position, letter in placed(rows).items():
        if guess[position] != letter:
            return GreenMoved(letter, position)
    for letter, count in revealed(rows).items():
        if guess.count(letter) < count:
            return LetterMissing(letter, count)
    return None


def tracker(rows: Iterable[Row]) -> dict[str, Colour]:
    """The best colour that each tried letter has had."""
    best: dict[str, Colour] = {}
    for word, clue in rows:
        for letter, shown in zip(word, clue, strict=True):
            best[letter] = max(shown, best.get(letter, shown))
    return best


@dataclass(frozen=True)
class Wordle(Game):
    kind = "wordle"
    tries = MAX_GUESSES

    answer: str
    guesses: tuple[str, ...] = ()
    strict: bool = False
    max_rows: int = MAX_GUESSES

    @property
    def size(self) -> int:
        return len(self.answer)

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple((guess, colour(self.answer, guess)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) >= self.max_rows

    @property
    def effort(self) -> int:
        """What a result is compared by: guesses used."""
        return len(self.guesses)

    @property
    def drawn(self) -> str:
        return self.answer

    @property
    def solution(self) -> list[str]:
        return [self.answer]

    def stars(self, seconds: int) -> int:
        return max(1, min(MOST_STARS, MAX_GUESSES + 1 - self.effort)) if self.won else 0

    @property
    def glimpse(self) -> Glimpse:
        return Glimpse(self.effort, MAX_GUESSES, tuple(clue for _word, clue in self.rows))

    @property
    def played(self) -> tuple[str, ...]:
        return self.guesses

    def for_player(self, strict: bool) -> Self:
        """One that has begun keeps its rules."""
        return self if self.guesses else replace(self, strict=strict)

    def for_group(self) -> Self:
        return replace(self, max_rows=ROWS_IN_A_GROUP)

    def play(self, text: str, lexicon: Lexicon) -> Self | Refusal:
        """Guess a typed word, in a game that is not over. Its answer counts even if the lists lost it."""
        word = read_word(text, lexicon.alphabet)
        if isinstance(word, Refusal):
            return word
        if len(word) != self.size:
            return WrongLength(len(word), self.size)
        if word in self.guesses:
            return AlreadyPlayed(word)
        if word != self.answer and word not in lexicon.accepted:
            return UnknownWord(word, lexicon.language)
        if self.strict and (fault := strict_fault(self.rows, word)):
            return fault
        return replace(self, guesses=(*self.guesses, word))

    def state(self) -> dict[str, Any]:
        return {"answer": self.answer, **self.open_state()}

    def open_state(self) -> dict[str, Any]:
        return {"guesses": self.guesses, "strict": self.strict}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(state["answer"], tuple(state["guesses"]), state["strict"])
