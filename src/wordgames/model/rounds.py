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
    ARCHIVE = "archive"
    CHALLENGE = "challenge"


class Told(StrEnum):
    """What the player has heard of a Daily whose time ran out."""

    TIME_RAN_OUT = "time ran out"
    SOLUTION = "solution"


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
    told: Told | None = None

    @property
    def concealed(self) -> bool:
        """Its time ran out, but it can be played on in the archive, so its solution must not be shown."""
        return self.timed_out and self.told is not Told.SOLUTION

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


class Mark(StrEnum):
    """How a date of the archive stands for a player."""

    UNPLAYED = "unplayed"
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Crowd:
    """Everyone who has finished one Daily: winners by their effort, and the rest."""

    wins: dict[int, int]
    losses: int

    @property
    def players(self) -> int:
        return sum(self.wins.values()) + self.losses
