"""Dates and times of day, as people type them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime

from babel.dates import get_month_names

from wordgames.engine.alphabets import ALPHABETS, tidy
from wordgames.engine.daily import DAY
from wordgames.i18n import _, speaking

_MINUTES_A_DAY = 24 * 60
# What a date may hold beside its numbers and its month: 25th of December, 25 декабря 2026 г.
_FILLERS = {"st", "nd", "rd", "th", "of", "the", "г", "го", "года"}


def read_date(text: str, today: date) -> date | None:
    """In any of our languages. With no year it is the latest such date. None if it is unclear."""
    text = tidy(text).strip(" .")
    if text in (nearby := _nearby(today)):
        return nearby[text]
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(compact.groups())
    if not re.fullmatch(r"[\w\s.,/\u2010-\u2015-]{3,40}", text):
        return None
    numbers = re.findall(r"\d+", text)
    words = [word for word in re.findall(r"[^\W\d]+", text) if word not in _FILLERS]
    if words and (len(words) > 1 or not (month := _month(words[0]))):
        return None
    year_first = bool(numbers) and len(numbers[0]) == 4
    if words:
        numbers.insert(1, str(month))
    if len(numbers) not in ((3,) if year_first else (2, 3)):
        return None
    if len(numbers) == 3 and not year_first and len(numbers[2]) == 2:
        numbers[2] = f"20{numbers[2]}"
    day, month_number, *year = map(int, reversed(numbers) if year_first else numbers)
    readings = {_date(day, month_number, year, today)}
    if "/" in text and not (words or year_first):
        # Americans put the month first.
        readings.add(_date(month_number, day, year, today))
    readings.discard(None)
    return readings.pop() if len(readings) == 1 else None


def _nearby(today: date) -> dict[str, date]:
    days: dict[str, date] = {}
    for language in ALPHABETS:
        with speaking(language):
            days |= {_("yesterday"): today - DAY, _("today"): today, _("tomorrow"): today + DAY}
    return days


def _month(word: str) -> int | None:
    """By its name, or the first three letters or more."""
    for language in ALPHABETS:
        for context in ("format", "stand-alone"):
            for number, name in get_month_names("wide", context, language).items():
                if len(word) >= 3 and name.lower().startswith(word):
                    return int(number)
    return None


def _date(day: int, month: int, year: list[int], today: date) -> date | None:
    latest = today.year - ((month, day) > (today.month, today.day))
    with suppress(ValueError, OverflowError):
        return date(year[0] if year else latest, month, day)
    return None


def read_offset(text: str, now: datetime) -> int | None:
    """Takes what a clock shows now, and gives its minutes ahead of UTC, to the nearest quarter of an hour."""
    match = re.fullmatch(r"([01]?\d|2[0-3])[:. -]?([0-5]\d) ?(?:([ap])\.?m)?\.?", tidy(text).strip())
    if not match:
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    utc = now.astimezone(UTC)
    ahead = round((60 * (hour - utc.hour) + int(match[2]) - utc.minute) / 15) * 15
    return (ahead + 11 * 60) % _MINUTES_A_DAY - 11 * 60
