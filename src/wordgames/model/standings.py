"""Lines of the leaderboard and of the statistics."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Score:
    player_id: int
    name: str
    anonymous: bool
    points: int


@dataclass(frozen=True)
class Tally:
    """How many of a player's finished rounds ended this way."""

    slot: str
    kind: str
    size: int
    won: bool
    effort: int
    rounds: int
