"""Small pieces of text that many screens use."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from html import escape, unescape

from babel.dates import format_date, format_skeleton, format_timedelta, get_timezone_location

from wordgames.engine.daily import zone_named
from wordgames.engine.game import MOST_STARS
from wordgames.i18n import _, language_name, ngettext, spoken
from wordgames.model.account import Player
from wordgames.model.messages import named
from wordgames.services.account.names import NAME_WIDTH as NAME_WIDTH
from wordgames.services.account.names import shortened as shortened

# The most that Telegram takes, as `length` counts.
MESSAGE_LENGTH = 4096

_LINKABLE = re.compile(r"[@#$/]\w|\w\.\w|://")


def spaced(letters: Iterable[str]) -> str:
    return " ".join(letters).upper()


def listed(words: Iterable[str]) -> str:
    return ", ".join(words).upper()


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def inert(text: str) -> str:
    """People's text as HTML that can neither become a link or command nor turn its line around."""
    html = escape(text, quote=False)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        html = f"\u200e\u2068{html}\u2069"
    return f"<code>{html}</code>" if _LINKABLE.search(text) else html


def bold(html: str) -> str:
    """For what may hold `inert` text. Telegram does not nest code in bold, so that stays as it is."""
    return html if "<code>" in html else f"<b>{html}</b>"


def person(name: str, anonymous: bool = False) -> str:
    return _("Anonymous") if anonymous or not name else inert(shortened(name))


def member(player_id: int | None, name: str) -> str:
    """As `person`, in a group's message: that may wait its turn while they erase their data."""
    return named(player_id, person(name), _("Anonymous")) if player_id else person(name)


def language(code: str) -> str:
    return language_name(code, spoken())


def own_name(code: str) -> str:
    """Of a language of the interface."""
    return language_name(code, code).capitalize()


def letters(count: int) -> str:
    return ngettext("{n} letter", "{n} letters", count).format(n=count)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def day(value: date) -> str:
    return format_skeleton("MMMMd", datetime.combine(value, datetime.min.time()), locale=spoken())


def month(value: date) -> str:
    # Translators: a month and its year, as Unicode's CLDR writes date patterns.
    return format_date(value, _("LLLL y"), locale=spoken())


def month_name(value: date) -> str:
    return format_date(value, "LLLL", locale=spoken())


def full_date(value: date) -> str:
    # Translators: a date pattern, as Unicode's CLDR writes them.
    return format_date(value, _("MMMM d, y"), locale=spoken())


def countdown(moment: datetime, now: datetime) -> str:
    """Not Telegram's ticking tag, which a client words in its own language, in the middle of ours."""
    return format_timedelta(moment - now, threshold=1.5, add_direction=True, locale=spoken())


def clock(moment: datetime, player: Player) -> str:
    """The time of day on the player's own clock, where that is known."""
    return f"{moment.astimezone(player.clock):%H:%M}" + ("" if player.zone else " UTC")


def place(zone: str) -> str:
    """A time zone's city, or its offset, in plain text."""
    if zone[0] in "+-":
        return f"UTC{zone.removesuffix(':00')}".replace("+0", "+").replace("-0", "-")
    return get_timezone_location(zone_named(zone), spoken(), return_city=True) if "/" in zone else zone


def duration(seconds: int) -> str:
    """As a stopwatch shows it."""
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def stars(count: int) -> str:
    return ("★" * count).ljust(MOST_STARS, "☆")


def length(html: str) -> int:
    """As Telegram counts it: without markup, in UTF-16."""
    return len(unescape(re.sub("<[^>]*>", "", html)).encode("utf-16-le")) // 2


def percent(part: int, whole: int) -> str:
    """Never 100% unless it is all, and never 0% unless it is none."""
    share = round(100 * part / whole) if whole else 0
    return f"{min(max(share, 1), 99) if 0 < part < whole else share}%"
