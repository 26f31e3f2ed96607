"""A circle of friends: a league, or those on a group's card."""

from dataclasses import dataclass
from datetime import date, datetime

from wordgames.engine.daily import Calendar

# The subject of a group's cards. The newest message on it is the live one.
CARD = "card"


@dataclass(frozen=True)
class Circle:
    """A group's has the group's id and title, and no `token`: one joins it in the group, and not by a link.

    `open_week` is the first week that has not had its finale.
    """

    id: int
    name: str
    token: str | None
    open_week: date

    @property
    def is_league(self) -> bool:
        return self.token is not None


@dataclass(frozen=True)
class Member:
    """`seat` rises in the order of joining."""

    seat: int
    player_id: int
    name: str
    language: str
    joined_at: datetime
    hears_finale: bool
    crowns: int
    calendar: Calendar


@dataclass(frozen=True)
class Roster:
    """A circle with its members, in the order of joining."""

    circle: Circle
    members: list[Member]

    @property
    def owner(self) -> Member | None:
        """A league belongs to whoever has been in it longest. A group's card has no owner."""
        return self.members[0] if self.circle.is_league and self.members else None

    def member(self, player_id: int) -> Member | None:
        return next((it for it in self.members if it.player_id == player_id), None)

    def is_owner(self, player_id: int) -> bool:
        return bool(self.owner and self.owner.player_id == player_id)


@dataclass(frozen=True)
class Finish:
    """How one of a date's puzzles went for a friend. It holds nothing of the puzzle itself."""

    round_id: int
    player_id: int
    name: str
    day: date
    kind: str
    language: str
    won: bool
    effort: int
    seconds: int
    stars: int
