"""A week among friends. It runs from Monday to Sunday by the puzzles' dates, and is named by its Monday."""

from collections.abc import Iterable
from datetime import date, datetime

from wordgames.engine.daily import DAY, closes_everywhere, oldest_open_anywhere

WEEK = 7 * DAY
BEST_DAYS = 5


def week_of(day: date) -> date:
    return day - day.weekday() * DAY


def sunday_of(week: date) -> date:
    return week + WEEK - DAY


def week_closes_at(week: date) -> datetime:
    return closes_everywhere(sunday_of(week))


def oldest_open_week(now: datetime) -> date:
    return week_of(oldest_open_anywhere(now))


def week_stars(days: Iterable[int]) -> int:
    """Takes each day's stars. A missed day or two costs nothing."""
    return sum(sorted(days, reverse=True)[:BEST_DAYS])
