"""What the operator is shown, and what they decide."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

from wordgames.engine.daily import month_of

RETURN_DAYS = (1, 7, 30)


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    EVER = "ever"

    def start(self, day: date) -> date:
        """The first date of the period that holds this one. A week starts on Monday."""
        match self:
            case Period.DAY:
                return day
            case Period.WEEK:
                return day - timedelta(days=day.weekday())
            case Period.MONTH:
                return month_of(day)
        return date(1970, 1, 1)


@dataclass(frozen=True)
class Census:
    """The figures that take a look at every player. `audience` is who would get an announcement."""

    players: int
    active_today: int
    active_in_7_days: int
    active_in_30_days: int
    reminders: int
    blocked: int
    groups: int
    leagues: int
    audience: dict[str, int]


@dataclass(frozen=True)
class Activity:
    """One period. `games` are those started, by slot."""

    start: date
    players: int
    new_players: int
    games: dict[str, int]


@dataclass(frozen=True)
class Retention:
    """Of so many new players, how many were back this many days after their first visit."""

    days: int
    joined: int
    returned: int


@dataclass(frozen=True)
class Person:
    """`name` is None for a hidden player who has erased their data. `points` are this month's."""

    id: int
    name: str | None
    points: int
    hidden: bool


@dataclass(frozen=True)
class Suggestion:
    language: str
    word: str
    players: int


@dataclass(frozen=True)
class Rule:
    """What the operator has said of a word. As in the lists, it can be a guess and blocked at once."""

    language: str
    word: str
    allowed: bool = False
    blocked: bool = False


class About(StrEnum):
    ANYTHING = "anything"
    DEFINITION = "definition"
    THEME = "theme"


@dataclass(frozen=True)
class Feedback:
    """In a report, `subject` is the word or the theme's title, and `text` the definition as it was."""

    id: int
    player_id: int
    about: str
    subject: str
    text: str
    created_at: datetime


class Stage(StrEnum):
    DRAFT = "draft"
    SENDING = "sending"
    STOPPED = "stopped"
    DONE = "done"


@dataclass(frozen=True)
class Announcement:
    """It goes to players in the order of their ids, and has got as far as `reached`.

    Once it is done, `audience` is how many were written to, and `sent` how many of those got it.
    """

    id: int
    author_id: int
    text: str
    created_at: datetime
    stage: str = Stage.DRAFT
    # None is for every language.
    language: str | None = None
    audience: int = 0
    sent: int = 0
    reached: int = 0
