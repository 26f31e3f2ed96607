"""Challenges and leagues."""

from dataclasses import dataclass
from datetime import date

from wordgames.engine.game import Game


@dataclass(frozen=True)
class Challenge:
    token: str
    author_id: int
    word: str
    language: str


@dataclass(frozen=True)
class Attempt:
    name: str
    anonymous: bool
    won: bool
    guesses: int


@dataclass(frozen=True)
class League:
    id: int
    name: str
    token: str


@dataclass(frozen=True)
class Member:
    """`seat` rises in the order of joining. `points` are those of one month."""

    seat: int
    player_id: int
    name: str
    language: str
    points: int


@dataclass(frozen=True)
class DailyResult:
    """How one of a league or a group's card did. `won` is None while they can still finish."""

    player_id: int
    name: str
    day: date
    language: str
    game: Game
    won: bool | None


@dataclass(frozen=True)
class DailyRecord:
    """A month's Daily wins, and the guesses and hints that those took."""

    player_id: int
    name: str
    wins: int
    effort: int
