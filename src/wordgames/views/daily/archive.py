"""The calendar of past Dailies."""

from calendar import Calendar
from datetime import date, datetime

from babel.dates import get_day_names

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import closes_at
from wordgames.i18n import _, spoken
from wordgames.model.play.rounds import Mark, Round
from wordgames.model.play.screens import Information, Question
from wordgames.services.daily.archive import NotInArchive, Page
from wordgames.views import text
from wordgames.views.buttons import ArchiveMonth, Blank, Resume, SwapDay, button, go
from wordgames.views.play import rounds

PROMPT = "archive"

_ASKING = Question(PROMPT, offer="archive")

# Narrow signs, as seven buttons share a row, and first, as a narrow phone cuts labels short.
# Old clients show no colours.
_FACES = {
    Mark.UNPLAYED: ("", None),
    Mark.UNFINISHED: ("▸", "primary"),
    Mark.WON: ("✓", "success"),
    Mark.LOST: ("✗", "danger"),
}


def calendar(page: Page) -> View:
    month, shown = page.month, page.marks
    weeks = [
        [_day(day, shown[day]) if day in shown else button("·", Blank()) for day in week]
        for week in Calendar().monthdatescalendar(month.year, month.month)
        if any(day in shown for day in week)
    ]
    names = get_day_names("short", locale=spoken())
    weekdays = [button(names[weekday].capitalize(), Blank()) for weekday in range(7)]
    turns = [_turn(label, to) for label, to in (("◀️ {}", page.earlier), ("{} ▶️", page.later)) if to]
    words = text.paragraphs(
        _("🗓 <b>Archive</b> · {month}").format(month=text.month(month)),
        _("Tap a date to play its Daily. It is just for fun: no points, and no effect on your streak."),
        _("✓ won\n✗ lost\n▸ unfinished"),
    )
    keyboard = [weekdays, *weeks, turns, [rounds.todays_daily_button(), rounds.menu_button()]]
    return View(words, keyboard, sort=_ASKING)


def _day(day: date, mark: Mark) -> Json:
    sign, style = _FACES[mark]
    return go(f"{sign}{day.day}", "daily", day.isoformat(), style)


def _turn(label: str, month: date) -> Json:
    return button(
        label.format(text.month(month).capitalize()), ArchiveMonth(year=month.year, month=month.month)
    )


def not_there(day: date, why: NotInArchive, now: datetime) -> View:
    words = {
        NotInArchive.FUTURE: _("The Daily of {date} has not come out yet."),
        NotInArchive.TODAY: _("The Daily of {date} is today's, so it is not in the archive yet."),
        NotInArchive.NOT_CLOSED: _(
            "People are still finishing the Daily of {date}. It enters the archive {soon}."
        ),
        NotInArchive.TOO_OLD: _("The archive has no Daily of {date}."),
    }[why]
    soon = text.countdown(closes_at(day), now) if why is NotInArchive.NOT_CLOSED else ""
    return _explained(words.format(date=text.full_date(day), soon=soon))


def another_is_open(round_: Round, wanted: date) -> View:
    assert round_.day
    dates = {"open": text.day(round_.day), "wanted": text.day(wanted)}
    words = _("You have not finished the puzzle of <b>{open}</b>. Finish it or give it up to open {wanted}.")
    swap = SwapDay(round=round_.id, day=wanted.toordinal())
    keyboard = [
        [button(_("▶️ Back to {open}").format(**dates), Resume(round=round_.id), "primary")],
        [button(_("Give up and open {date}").format(date=dates["wanted"]), swap, "danger")],
        [rounds.archive_button(), rounds.menu_button()],
    ]
    return View(words.format(**dates), keyboard, sort=Information(offer="archive"))


def unreadable(example: date) -> View:
    words = _("I cannot read that date. Write it like this: <code>/daily {date}</code>")
    return _explained(words.format(date=example.isoformat()))


def _explained(words: str) -> View:
    return View(words, [[rounds.todays_daily_button(), rounds.archive_button()]], sort=_ASKING)
