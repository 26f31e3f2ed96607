"""Dates of the Daily, as the app's calendars draw them."""

from collections.abc import Mapping
from datetime import date

from babel.dates import get_day_names

from wordgames.engine.daily import DAY, game_of, oldest_playable
from wordgames.i18n import _, spoken
from wordgames.model.play.rounds import Mark
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import rounds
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


def ranked_marks(turn: Turn, outcomes: Mapping[date, bool | None], days: list[date]) -> dict[date, Mark]:
    """Of the player's ranked attempts."""

    def mark(day: date) -> Mark:
        if day not in outcomes:
            return Mark.UNPLAYED
        if outcomes[day] is None and day >= oldest_playable(turn.now):
            return Mark.UNFINISHED
        return Mark.WON if outcomes[day] else Mark.LOST

    return {day: mark(day) for day in days if day <= turn.today}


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
        mark, kind = marks.get(day), game_of(day)[0]
        return {
            "date": day.isoformat(),
            "number": day.day,
            "weekday": names[day.weekday()].capitalize(),
            "kind": kind,
            "mark": mark or "none",
            "today": day == today,
            "label": f"{text.day(day)}, {rounds.game_name(kind)}. {told[mark]}",
        }

    return {
        "weekdays": [names[it].capitalize() for it in range(7)],
        "offset": days[0].weekday(),
        "days": [*map(drawn, days)],
    }
