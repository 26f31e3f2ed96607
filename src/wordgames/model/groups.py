"""A group and its members."""

from collections.abc import Sequence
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
    # The daily post: its UTC hour, its topic, when it is next due and the date that it last looked back on.
    post_hour: int | None = DEFAULT_POST_HOUR
    post_topic: int | None = None
    post_at: datetime | None = None
    posted_on: date | None = None
    confirmation: Confirmation | None = None
    # The language chosen for puzzles, or None to follow the interface's.
    words: str | None = None
    # Whether it gets results as they happen, and the week's finale.
    results: bool = True
    finale: bool = True
    # Whether the live card is a daily post.
    post_is_live: bool = False
    # The rounds in the newest message of results, and when that was begun.
    bulletin: Sequence[int] = ()
    bulletin_at: datetime | None = None


@dataclass(frozen=True)
class GroupMember:
    """Someone who has moved or tapped in a group. They need not be a player of the private chat."""

    player_id: int
    name: str
    tap: LastTap | None = None


@dataclass(frozen=True)
class CardChanges:
    """What a card has yet to show. `finishers` are the members with a new result, the best first."""

    ids: list[int]
    finishers: list[int]
