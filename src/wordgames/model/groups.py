"""A group, its members and the round that they share."""

from dataclasses import dataclass, field
from datetime import date, datetime

from wordgames.engine.shared import SharedGame
from wordgames.model.ids import new_id
from wordgames.model.players import Tap

DEFAULT_POST_HOUR = 7


@dataclass(frozen=True)
class Group:
    """`id` is the first id of its chat. Becoming a supergroup changes only `chat_id`."""

    id: int
    chat_id: int
    language: str
    plain_words: bool = True
    greeted_at: datetime | None = None
    # The daily post: its UTC hour, its topic, when it is next due and the Daily that it last told of.
    post_hour: int | None = DEFAULT_POST_HOUR
    post_topic: int | None = None
    post_at: datetime | None = None
    posted_on: date | None = None


@dataclass(frozen=True)
class GroupMember:
    """Someone who has moved or tapped in a group. They need not be a player of the private chat."""

    player_id: int
    name: str
    on_card: bool = False
    tap: Tap | None = None


@dataclass(frozen=True)
class Seat:
    """Both are empty for a member who has erased their data, and for an anonymous admin."""

    player_id: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Asked:
    """The question whether to give up. `yes_from` is when Yes begins to count, in seconds since 1970."""

    id: int
    yes_from: float


@dataclass(frozen=True)
class GroupRound:
    """Whoever started it has the first seat."""

    language: str
    game: SharedGame
    seats: tuple[Seat, ...]
    moved_at: datetime
    asked: Asked | None = None
    ended: bool = False
    id: int = field(default_factory=new_id)

    def seat_of(self, player_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player_id == player_id), None)


@dataclass(frozen=True)
class CardChange:
    """A card that is out of date. `player_id` is the member whose result it lacks, if that is why."""

    id: int
    chat_id: int
    day: date
    player_id: int | None
