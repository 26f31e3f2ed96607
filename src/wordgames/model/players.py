"""A player, and what the private chat remembers about them."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, TypedDict


class Tap(TypedDict):
    """The last button that was obeyed. `at` is in seconds since 1970."""

    button: str
    at: float
    changed_screen: bool
    toast: str


class Question(TypedDict):
    """A question that awaits Yes or No, and the button that each of them stands for."""

    id: int
    yes: str
    no: str
    at: float
    from_tap: bool


@dataclass(frozen=True)
class Player:
    """`focus` is the slot that takes typed words, unless `prompt` names something that awaits a text.

    `invited_to` is a command whose screen has come after that slot's board, so a word may be meant for it.
    `zone` is a time zone's name or an offset such as +05:30, and `remind_time` is on that clock.
    """

    id: int
    name: str
    language: str
    seen_on: date
    strict: bool = False
    high_contrast: bool = False
    anonymous: bool = False
    unlisted: bool = False
    focus: str | None = None
    prompt: str | None = None
    solving: dict[str, Any] | None = None
    remind_at: datetime | None = None
    reminded_on: date | None = None
    tap: Tap | None = None
    question: Question | None = None
    invited_to: str | None = None
    zone: str | None = None
    remind_time: time | None = None
    reminder_offered_on: date | None = None
