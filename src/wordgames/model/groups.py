"""A group and its members."""

from dataclasses import dataclass
from datetime import date, datetime

from wordgames.model.account import Confirmation, LastTap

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
    confirmation: Confirmation | None = None
    # The language chosen for puzzles, or None to follow the interface's.
    words: str | None = None


@dataclass(frozen=True)
class GroupMember:
    """Someone who has moved or tapped in a group. They need not be a player of the private chat."""

    player_id: int
    name: str
    on_card: bool = False
    tap: LastTap | None = None


@dataclass(frozen=True)
class CardChange:
    """A card that is out of date. `player_id` is the member whose result it lacks, if that is why."""

    id: int
    chat_id: int
    day: date
    player_id: int | None
