"""The Daily's calendar. Every date is a UTC date."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from wordgames.engine.fillword import Fillword
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle

DAY = timedelta(days=1)
GRACE = timedelta(hours=1)

_ROTATION = ((Wordle.kind, Level.MEDIUM), (Fillword.kind, Level.HARD))


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


def day_of(now: datetime) -> date:
    return now.astimezone(UTC).date()


def month_of(day: date) -> date:
    return day.replace(day=1)


def month_after(month: date) -> date:
    return month_of(month + 31 * DAY)


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def closes_at(day: date) -> datetime:
    return opens_at(day + DAY) + GRACE


def oldest_playable(now: datetime) -> date:
    """Yesterday's Daily can be finished for an hour after midnight."""
    return day_of(now - GRACE)


def game_of(day: date) -> tuple[str, Level]:
    """The kind and level of that date's puzzle."""
    return _ROTATION[(day - date(1970, 1, 1)).days % len(_ROTATION)]


def streak(won: Collection[date], undecided: Collection[date], today: date) -> Streak:
    """Runs of consecutive dates won. Dates that can still be won do not end the current run."""
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - DAY, 0) + 1
    last = today
    while last in undecided:
        last -= DAY
    return Streak(runs.get(last, 0), max(runs.values(), default=0))


def next_time(wanted: time, zone: tzinfo, after: datetime) -> datetime:
    """The first moment after this one at which the zone's clocks show that time.

    A time that a change of the clocks skips comes an hour later, and one that it repeats comes once.
    """
    day = after.astimezone(zone).date() - DAY
    while (moment := datetime.combine(day, wanted, zone).astimezone(UTC)) <= after:
        day += DAY
    return moment


def next_hour(hour: int, now: datetime) -> datetime:
    """The first time after now that the UTC clock strikes this hour."""
    return next_time(time(hour), UTC, now)
