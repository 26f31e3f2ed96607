"""Lines of the leaderboard and of the statistics."""

from dataclasses import dataclass

from wordgames.model.play.rounds import Purpose, purpose_of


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

    @property
    def purpose(self) -> Purpose:
        return purpose_of(self.slot, self.kind)
