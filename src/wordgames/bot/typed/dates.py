"""Dates and times of day, as people type them."""

import re
from contextlib import suppress
from datetime import date
from math import inf

from babel.dates import format_timedelta, get_day_names, get_month_names

from wordgames.engine.alphabets import plain
from wordgames.engine.daily import DAY
from wordgames.i18n import _, catalogued, speaking, spoken

_MINUTES_A_DAY = 24 * 60


def read_date(text: str, today: date) -> date | None:
    """In any of our languages. With no year, or a weekday alone, it is the latest such date.

    None if it is unclear.
    """
    text = " ".join(plain(text).strip(" .!?").split())
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(compact.groups())
    if not re.fullmatch(r"[\w\s.,()/\u2010-\u2015-]{2,60}", text):
        return None
    numbers = re.findall(r"\d+", text)
    fillers, last = _small_words()
    first, _space, rest = text.partition(" ")
    if nearby := _nearby(rest if first in fillers else text, numbers, today):
        return nearby
    words = re.findall(r"[^\W\d]+", text)
    earlier = not last.isdisjoint(words)
    words = [word for word in words if word not in fillers | last]
    weekdays = [day for word in words if (day := _weekday(word)) is not None]
    months = [_month(word) for word in words if _weekday(word) is None]
    if len(weekdays) > 1 or len(months) > 1 or None in months:
        return None
    if weekdays and not (numbers or months):
        return today - DAY * ((today.weekday() - weekdays[0]) % 7 or 7 * earlier)
    readings = _readings(numbers, months[0] if months else None, today)
    if len(readings) > 1 and weekdays:
        readings = [it for it in readings if it.weekday() in weekdays]
    # Only with slashes is either order as likely as the other.
    return readings[0] if len(readings) == 1 or (readings and "/" not in text) else None


def own_fillers() -> list[str]:
    """Those of the language that is being spoken."""
    # Translators: what a date may hold beside its numbers, month and weekday: on the 25th of May.
    return plain(_("st nd rd th of on for the")).split()


def _small_words() -> tuple[set[str], set[str]]:
    fillers: set[str] = set()
    last: set[str] = set()
    for language in catalogued():
        with speaking(language):
            fillers.update(own_fillers())
            # Translators: each form of the word in "last Tuesday".
            last.update(plain(_("last previous")).split())
    return fillers, last


def _readings(numbers: list[str], named_month: int | None, today: date) -> list[date]:
    """The dates that it could be: with the day first, and then with the month first, as in America."""
    year_first = bool(numbers) and len(numbers[0]) == 4
    if named_month:
        numbers = [*numbers[:1], str(named_month), *numbers[1:]]
    if len(numbers) not in ((3,) if year_first else (2, 3)):
        return []
    if len(numbers) == 3 and not year_first and len(numbers[2]) == 2:
        numbers = [*numbers[:2], f"20{numbers[2]}"]
    day, month, *year = map(int, reversed(numbers) if year_first else numbers)
    orders = [(day, month)] if named_month or year_first or day == month else [(day, month), (month, day)]
    return [found for order in orders if (found := _date(*order, year, today))]


def _nearby(text: str, numbers: list[str], today: date) -> date | None:
    """Such as "yesterday" or "3 days ago"."""
    for language in catalogued():
        with speaking(language):
            ahead = {
                _("the day before yesterday"): -2,
                _("yesterday"): -1,
                _("today"): 0,
                _("tomorrow"): 1,
                _("the day after tomorrow"): 2,
            }
        if numbers and len(numbers[0]) <= 3:
            days = -int(numbers[0])
            ahead[format_timedelta(DAY * days, "day", inf, add_direction=True, locale=language)] = days
        for phrase, days in ahead.items():
            if plain(phrase) in (text, f"the {text}"):
                return today + DAY * days
    return None


def _weekday(word: str) -> int | None:
    """By its name, in any case of the noun, or shortened. Monday is 0. A month's name wins: Mar."""
    if _month(word):
        return None
    # German's two letters are also the codes of languages: fr.
    for language in [spoken()] if re.fullmatch("[a-z]{2}", word) else catalogued():
        short = get_day_names("abbreviated", locale=language)
        for number, name in get_day_names("wide", locale=language).items():
            spellings = (plain(short[number]).rstrip("."), re.sub("а$", "у", name))
            if word in spellings or (len(word) >= 3 and plain(name).startswith(word)):
                return int(number)
    return None


def _month(word: str) -> int | None:
    """By its name, or the first three letters or more."""
    for language in catalogued():
        for context in ("format", "stand-alone"):
            for number, name in get_month_names("wide", context, language).items():
                if len(word) >= 3 and plain(name).startswith(word):
                    return int(number)
    return None


def _date(day: int, month: int, year: list[int], today: date) -> date | None:
    latest = today.year - ((month, day) > (today.month, today.day))
    with suppress(ValueError, OverflowError):
        return date(year[0] if year else latest, month, day)
    return None
