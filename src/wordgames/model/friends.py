"""Challenges."""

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
