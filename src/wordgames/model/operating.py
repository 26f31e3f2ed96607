"""What the operator is shown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Usage:
    players: int
    active_today: int
    active_this_week: int
    reminders: int
    dailies_today: int
    open_rounds: int
    rounds_started: int
    leagues: int


@dataclass(frozen=True)
class Suggestion:
    language: str
    word: str
    players: int
