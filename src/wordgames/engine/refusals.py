"""Every reason for which the rules turn a move down. A refused move costs nothing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Refusal:
    pass


class TooLong(Refusal):
    """Far more text than any word."""


class SeveralWords(Refusal):
    pass


class NotLetters(Refusal):
    """Digits, emoji, markup or nothing at all."""


@dataclass(frozen=True)
class OtherAlphabet(Refusal):
    """`letters` are the game's own, such as A–Z."""

    letters: str
    mixed: bool


@dataclass(frozen=True)
class WrongLength(Refusal):
    length: int
    needed: int


@dataclass(frozen=True)
class UnknownWord(Refusal):
    """`language` is empty if the word was typed outside a game, and could be in several."""

    word: str
    language: str


@dataclass(frozen=True)
class AlreadyPlayed(Refusal):
    word: str


@dataclass(frozen=True)
class GreenMoved(Refusal):
    """Strict mode: `letter` is known to stand at `position`, counted from 0."""

    letter: str
    position: int


@dataclass(frozen=True)
class LetterMissing(Refusal):
    """Strict mode: `letter` is known to occur at least `count` times."""

    letter: str
    count: int


@dataclass(frozen=True)
class TooShort(Refusal):
    needed: int


@dataclass(frozen=True)
class NotOnGrid(Refusal):
    word: str


@dataclass(frozen=True)
class AlreadyFound(Refusal):
    word: str


class CellTaken(Refusal):
    """The cell belongs to a word that is found."""


class BrokenPath(Refusal):
    """Cells that are off the grid, repeated or not side by side."""


class NothingSelected(Refusal):
    pass


@dataclass(frozen=True)
class NoHints(Refusal):
    extras_needed: int


class NothingToUncover(Refusal):
    """Hints already show every cell that is left."""


class NoGuessesLeft(Refusal):
    """This member's, on a board that others share."""


class LanguageGone(Refusal):
    """The word lists no longer hold the game's language."""


class Anonymous(Refusal):
    """An anonymous admin or a channel: nobody could be given the row or the points."""
