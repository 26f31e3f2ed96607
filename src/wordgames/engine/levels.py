"""The three levels that both games have, and what a win is worth."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def size(self) -> int:
        """Letters in a Wordle, and cells along a Fillword's side."""
        return _SIZES[self]

    @property
    def points(self) -> int:
        return _POINTS[self]

    @classmethod
    def of_size(cls, size: int) -> "Level":
        return next(level for level in cls if level.size == size)


_SIZES = {Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 6}
_POINTS = {Level.EASY: 10, Level.MEDIUM: 25, Level.HARD: 50}

SIZES = tuple(_SIZES.values())
DAILY_POINTS = 75
# Of the words that any game takes.
WORD_LENGTHS = range(4, 9)
