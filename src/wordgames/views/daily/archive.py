"""The calendar of past puzzles."""

from calendar import Calendar
from collections.abc import Iterable
from datetime import date

from babel.dates import get_day_names

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import LEVELS
from wordgames.i18n import _, spoken
from wordgames.model.play.rounds import Mark, Round
from wordgames.model.play.screens import Information, Question
from wordgames.services.daily.archive import NotInArchive, Page
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import Resume, button, go
from wordgames.views.daily.buttons import ArchiveMonth, Blank, SwapDay
from wordgames.views.games import title
from wordgames.views.play import rounds

PROMPT = "archive"

# Narrow signs, as seven buttons share a row, and first, as a narrow phone cuts labels short.
# Old clients show no colours.
_FACES = {
    Mark.UNPLAYED: ("", None),
    Mark.UNFINISHED: ("▸", "primary"),
    Mark.WON: ("✓", "success"),
    Mark.LOST: ("✗", "danger"),
}


def _asking(kind: str | None) -> Question:
    """With no kind, a typed date means its ranked puzzle."""
    return Question(f"{PROMPT} {kind or ''}".strip(), offer="archive")


def calendar(page: Page, kind: str) -> View:
    month, shown = page.month, page.marks
    weeks = [
        [_day(day, kind, shown[day]) if day in shown else button("·", Blank()) for day in week]
        for week in Calendar().monthdatescalendar(month.year, month.month)
        if any(day in shown for day in week)
    ]
    names = get_day_names("short", locale=spoken())
    weekdays = [button(names[weekday].capitalize(), Blank()) for weekday in range(7)]
    turns = [_turn(label, to, kind) for label, to in (("◀️ {}", page.earlier), ("{} ▶️", page.later)) if to]
    words = text.paragraphs(
        text.lines(_("🗓 <b>Archive</b> · {month}").format(month=text.month(month)), f"<b>{title(kind)}</b>"),
        _("Tap a date to play its puzzle. It is just for fun: no points, and no effect on your streak."),
        _("✓ won\n✗ lost\n▸ unfinished"),
    )
    others = [
        button(
            _("Switch to {game}").format(game=rounds.game_name(it)),
            ArchiveMonth(year=month.year, month=month.month, kind=it),
        )
        for it in LEVELS
        if it != kind
    ]
    keyboard = [weekdays, *weeks, turns, others, [rounds.todays_daily_button(), rounds.menu_button()]]
    return View(words, keyboard, sort=_asking(kind))


def _day(day: date, kind: str, mark: Mark) -> Json:
    sign, style = _FACES[mark]
    return go(f"{sign}{day.day}", "daily", f"{kind} {day}", style)


def _turn(label: str, month: date, kind: str) -> Json:
    return button(
        label.format(text.month_name(month).capitalize()),
        ArchiveMonth(year=month.year, month=month.month, kind=kind),
    )


def not_there(turn: Turn, day: date, kind: str | None, why: NotInArchive) -> View:
    words = {
        NotInArchive.FUTURE: _("The Daily of {date} has not come out yet."),
        NotInArchive.TODAY: _("The Daily of {date} is today's, so it is not in the archive yet."),
        NotInArchive.NOT_CLOSED: _(
            "People are still finishing the Daily of {date}. It enters the archive {soon}."
        ),
        NotInArchive.TOO_OLD: _("The archive has no Daily of {date}."),
    }[why]
    soon = (
        text.countdown(turn.player.calendar.closes_at(day), turn.now)
        if why is NotInArchive.NOT_CLOSED
        else ""
    )
    return _explained(words.format(date=text.full_date(day), soon=soon), kind)


def another_is_open(round_: Round, wanted: date, kind: str, language: str | None) -> View:
    """Only one game of the archive can be open."""
    words = _("You have not finished <b>{open}</b>. Finish it or give it up to open the {game} of {date}.")
    about = {"open": rounds.name(round_), "game": rounds.game_name(kind), "date": text.day(wanted)}
    swap = SwapDay(round=round_.id, day=wanted.toordinal(), kind=kind, language=language)
    keyboard = [
        [button(_("▶️ Back to the game"), Resume(round=round_.id), "primary")],
        [button(_("Give up and open {date}").format(**about), swap, "danger")],
        [rounds.archive_button(), rounds.menu_button()],
    ]
    return View(words.format(**about), keyboard, sort=Information(offer="archive"))


def for_fun() -> str:
    return _("Just for fun")


def unreadable(example: date, kind: str | None) -> View:
    words = _("I cannot read that date. Write it like this: <code>/daily {date}</code>")
    return _explained(words.format(date=f"{kind or ''} {example}".strip()), kind)


def no_such_language(codes: Iterable[str], kind: str | None) -> View:
    return _explained(
        _("I have no puzzles in that language. I have these: {codes}.").format(codes=", ".join(codes)), kind
    )


def _explained(words: str, kind: str | None) -> View:
    return View(words, [[rounds.todays_daily_button(), rounds.archive_button()]], sort=_asking(kind))
