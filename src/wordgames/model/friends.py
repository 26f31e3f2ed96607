"""Challenges and leagues."""

from dataclasses import dataclass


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
    """`seat` rises in the order of joining. `won` and `effort` are None until their Daily has ended."""

    seat: int
    player_id: int
    name: str
    language: str
    unlisted: bool
    points: int
    won: bool | None
    effort: int | None
