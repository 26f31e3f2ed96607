"""A round: a game, and what it is played for."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from wordgames.engine.games import Game
from wordgames.engine.levels import DAILY_POINTS, Level
from wordgames.model.ids import new_id


class Purpose(StrEnum):
    ORDINARY = "ordinary"
    DAILY = "daily"
    CHALLENGE = "challenge"


@dataclass(frozen=True)
class Round:
    """`day` and `challenge` say which puzzle it holds. Only the purpose DAILY makes it a ranked attempt."""

    purpose: Purpose
    language: str
    game: Game
    day: date | None = None
    challenge: str | None = None
    ended: bool = False
    timed_out: bool = False
    id: int = field(default_factory=new_id)

    @property
    def slot(self) -> str:
        """A player has at most one open round in each. An ordinary round's is the kind of its game."""
        return self.game.kind if self.purpose is Purpose.ORDINARY else self.purpose.value

    @property
    def worth(self) -> int:
        """Points for winning it."""
        if self.purpose is Purpose.ORDINARY:
            return Level.of_size(self.game.size).points
        return DAILY_POINTS if self.purpose is Purpose.DAILY else 0


@dataclass(frozen=True)
class Crowd:
    """Everyone who has finished one Daily: winners by their effort, and the rest."""

    wins: dict[int, int]
    losses: int

    @property
    def players(self) -> int:
        return sum(self.wins.values()) + self.losses
