"""Dates of the Daily, as the app's calendars draw them."""

from collections.abc import Mapping
from datetime import date

from babel.dates import get_day_names

from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY, game_of, oldest_playable
from wordgames.i18n import _, spoken
from wordgames.services.turn import Turn
from wordgames.views import rounds, text

# For each date that has a puzzle: "won", "lost", "open" or "new".
Marks = Mapping[date, str]


def dates(first: date, last: date) -> list[date]:
    return [first + DAY * n for n in range((last - first).days + 1)]


def ranked_marks(turn: Turn, outcomes: Mapping[date, bool | None], days: list[date]) -> Marks:
    """Of the player's ranked attempts."""

    def mark(day: date) -> str:
        if day not in outcomes:
            return "new"
        if outcomes[day] is None and day >= oldest_playable(turn.now):
            return "open"
        return "won" if outcomes[day] else "lost"

    return {day: mark(day) for day in days if day <= turn.today}


def calendar(days: list[date], marks: Marks, today: date) -> Json:
    names = get_day_names("short", "stand-alone", spoken())
    told = {"won": _("Solved"), "lost": _("Not solved"), "open": _("Begun"), "new": _("Not played")}

    def drawn(day: date) -> Json:
        mark, kind = marks.get(day, "none"), game_of(day)[0]
        return {
            "date": day.isoformat(),
            "number": day.day,
            "weekday": names[day.weekday()].capitalize(),
            "kind": kind,
            "mark": mark,
            "today": day == today,
            "label": f"{text.day(day)}, {rounds.game_name(kind)}. {told.get(mark, '')}",
        }

    return {
        "weekdays": [names[it].capitalize() for it in range(7)],
        "offset": days[0].weekday(),
        "days": [*map(drawn, days)],
    }
