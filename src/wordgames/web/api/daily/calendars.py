"""Dates, as the app's calendars draw them."""

from collections.abc import Mapping
from datetime import date

from babel.dates import get_day_names

from wordgames.engine.daily import DAY
from wordgames.i18n import _, spoken
from wordgames.model.play.rounds import Mark
from wordgames.views import text
from wordgames.web.api import shapes


def month_name(day: date) -> str:
    """As an address has it."""
    return f"{day:%Y-%m}"


def month_named(name: str) -> date | None:
    try:
        return date.fromisoformat(f"{name}-01")
    except ValueError:
        return None


def dates(first: date, last: date) -> list[date]:
    return [first + DAY * n for n in range((last - first).days + 1)]


def streak_marks(outcomes: Mapping[date, bool | None], days: list[date], today: date) -> dict[date, Mark]:
    """A date is won if either of its puzzles was."""
    marks = {True: Mark.WON, False: Mark.LOST, None: Mark.UNFINISHED}
    return {day: marks[outcomes[day]] if day in outcomes else Mark.UNPLAYED for day in days if day <= today}


def calendar(days: list[date], marks: Mapping[date, Mark], today: date) -> shapes.Calendar:
    """A date with no mark has no puzzle to offer."""
    names = get_day_names("short", "stand-alone", spoken())
    told = {
        None: "",
        Mark.WON: _("Solved"),
        Mark.LOST: _("Not solved"),
        Mark.UNFINISHED: _("Begun"),
        Mark.UNPLAYED: _("Not played"),
    }

    def drawn(day: date) -> shapes.Day:
        mark = marks.get(day)
        return {
            "date": day.isoformat(),
            "number": day.day,
            "weekday": names[day.weekday()].capitalize(),
            "mark": mark or "none",
            "today": day == today,
            "label": f"{text.day(day)}. {told[mark]}",
        }

    return {
        "weekdays": [names[it].capitalize() for it in range(7)],
        "offset": days[0].weekday(),
        "days": [*map(drawn, days)],
    }
