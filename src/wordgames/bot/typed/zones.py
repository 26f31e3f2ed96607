"""Times of day and time zones, as people type them."""

import re
from collections import defaultdict
from datetime import UTC, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from wordgames.engine.alphabets import plain
from wordgames.i18n import catalogued

_MINUTES_A_DAY = 24 * 60
_CLOCK = re.compile(r"([01]?\d|2[0-3])(?:[:. -]?([0-5]\d))? ?(?:([ap])\.?m|uhr|h)?\.?")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−–-]) ?(\d\d?)(?:[:.]?(00|15|30|45))?")


def read_clock(text: str) -> time | None:
    """8, 08:30, 8.30 pm or 20 Uhr."""
    if not (match := _CLOCK.fullmatch(plain(text).strip())):
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return time(hour, int(match[2] or 0))


def read_zone(text: str, now: datetime) -> str | int | list[str] | None:
    """The name of a zone, minutes ahead of UTC, or the zones of a country whose clocks differ.

    Takes a zone's name, a city that names one, a country, an offset, or what the player's clock shows now.
    """
    typed = plain(text).strip(".! ")
    if typed in ("utc", "gmt"):
        return 0
    if offset := _OFFSET.fullmatch(typed):
        minutes = (60 * int(offset[2]) + int(offset[3] or 0)) * (1 if offset[1] == "+" else -1)
        return minutes if -12 * 60 <= minutes <= 14 * 60 else None
    # A bare hour does not tell the zone from its neighbours.
    if (clock := read_clock(typed)) and len(re.findall(r"\d", typed)) > 2:
        utc = now.astimezone(UTC)
        ahead = round((60 * (clock.hour - utc.hour) + clock.minute - utc.minute) / 15) * 15
        return (ahead + 11 * 60) % _MINUTES_A_DAY - 11 * 60
    return _zones().get(_key(typed)) or _read_country(_key(typed), now)


def _read_country(key: str, now: datetime) -> str | list[str] | None:
    if country := _countries().get(key):
        zones = _clocks(country, now)
        return zones[0] if len(zones) == 1 else zones
    # A code such as USA only ever leads to a choice: EST is Estonia's, and seldom means it.
    country, *_ = get_global("territory_aliases").get(key.upper(), [key.upper()])
    return zones if len(zones := _clocks(country, now)) > 1 else None


def _clocks(country: str, now: datetime) -> list[str]:
    """From west to east. Of the zones that agree all through the coming year, only the best known."""
    year = [now + timedelta(weeks=it) for it in range(52)]
    clocks: dict[tuple[timedelta, ...], str] = {}
    for zone in _zones_by_country().get(country, ()):
        offsets = tuple(it.astimezone(ZoneInfo(zone)).utcoffset() or timedelta() for it in year)
        clocks.setdefault(offsets, zone)
    return [clocks[offsets] for offsets in sorted(clocks)]


def _key(name: str) -> str:
    return "".join(filter(str.isalpha, plain(name)))


@cache
def _zones() -> dict[str, str]:
    """By the zone's name, and by its city in each of our languages."""
    names = sorted(it for it in available_timezones() if "/" in it and not it.startswith(("Etc/", "US/")))
    zones = {_key(name.rpartition("/")[2]): name for name in names}
    for language in catalogued():
        known = Locale(language).time_zones
        zones |= {_key(city): name for name in names if (city := known.get(name, {}).get("city"))}
    return zones | {_key(name): name for name in available_timezones() if "/" in name and "Etc/" not in name}


@cache
def _countries() -> dict[str, str]:
    """Each one's code, by its name in each of our languages."""
    return {
        _key(name): code
        for language in catalogued()
        for code, name in Locale(language).territories.items()
        if code in _zones_by_country()
    }


@cache
def _zones_by_country() -> dict[str, list[str]]:
    """The best known first: those that CLDR lets stand for others, then in the database's own order."""
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in table.splitlines() if not line.startswith("#")]
    leading = set(get_global("windows_zone_mapping").values())
    zones = defaultdict(list)
    for country, _place, zone, *_ in sorted(rows, key=lambda row: row[2] not in leading):
        zones[country].append(zone)
    return dict(zones)
