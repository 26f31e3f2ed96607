"""A player, and what the private chat remembers about them."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, tzinfo
from typing import Any, TypedDict

from wordgames.engine.daily import Calendar, zone_named


class LastTap(TypedDict):
    """The last button that was obeyed. `at` is in seconds since 1970."""

    button: str
    at: float
    toast: str


class Confirmation(TypedDict):
    """A question that awaits Yes or No: the button that each stands for, and their labels."""

    id: int
    yes: str
    no: str
    labels: list[str]
    at: float


@dataclass(frozen=True)
class Player:
    """`focus`, `prompt` and `offer` are the slot, question and offer of the newest screens: see `Sort`.

    `long_text_at` dates their last text that was long enough to be one part of a message that Telegram split.
    `zone` is a time zone's name or an offset such as +05:30, and `remind_time` is on that clock.
    `day_zone` is the one in which their day starts, if they have chosen so: see `calendar`.
    `language` is the interface's. `words` is the one that they chose for puzzles, or None to follow it.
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
    tap: LastTap | None = None
    confirmation: Confirmation | None = None
    offer: str | None = None
    zone: str | None = None
    remind_time: time | None = None
    reminder_offered_on: date | None = None
    long_text_at: datetime | None = None
    day_zone: str | None = None
    day_reached: date | None = None
    oldest_open: date | None = None
    day_offered_on: date | None = None
    words: str | None = None
    # Not stored: the languages that the word lists hold now. A turn fills it in.
    offered: tuple[str, ...] = field(default=(), kw_only=True, compare=False)

    @property
    def puzzle_language(self) -> str:
        """The language of new puzzles. A choice that the lists do not hold is kept, and waits for them."""
        wanted = [self.words or self.language, self.language]
        return next(it for it in (*wanted, *self.offered) if it in (self.offered or wanted))

    @property
    def calendar(self) -> Calendar:
        return Calendar(zone_named(self.day_zone), self.day_reached or date.min, self.oldest_open or date.min)

    @property
    def clock(self) -> tzinfo:
        """That on which times are shown. UTC until the player has said."""
        return zone_named(self.zone)
