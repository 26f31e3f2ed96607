"""A language that words can be played in, as its folder describes it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.alphabets import Alphabet


class Lesson(NamedTuple):
    """The guess has the letter twice, and the answer has it once."""

    answer: str
    guess: str
    letter: str


@dataclass(frozen=True)
class Language:
    """`name` is in the language itself. docs/dictionaries.md explains the rest."""

    folder: Path
    name: str
    alphabet: Alphabet
    keeps_case: bool = False
    screens_all_names: bool = False
    fine_in_names: frozenset[str] = frozenset()
    credits: tuple[str, ...] = ()
    practice_words: tuple[str, ...] = ()
    lessons: tuple[Lesson, ...] = ()

    @property
    def code(self) -> str:
        return self.alphabet.language
