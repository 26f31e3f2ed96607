"""Choosing when the player's day starts."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from html import escape

from babel.dates import format_date

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _, spoken
from wordgames.model.account import Player
from wordgames.model.play.screens import Information, Question
from wordgames.services.daily.reminders import minutes_ahead
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import button, go
from wordgames.views.daily import puzzles, reminders
from wordgames.views.daily.buttons import ClockShows, DayStartsAt, OtherClocks
from wordgames.views.play import rounds

PROMPT = "timezone"
DATE_PROMPT = "dateline"
OFF = "off"


def offer() -> list[Json]:
    return [go(_("🌙 New puzzles at my midnight"), "timezone")]


def setting(player: Player) -> Json:
    start = _("my midnight") if player.day_zone else "00:00 UTC"
    return go(_("New puzzles: {time}").format(time=start), "timezone")


def _state(player: Player) -> str:
    if not player.day_zone:
        return _("🌙 Your day starts at 00:00 UTC.")
    place = escape(text.place(player.day_zone), quote=False)
    return _("🌙 Your day starts at your own midnight ({place}).").format(place=place)


def ask(turn: Turn, part_hours: bool = False, unread: bool = False) -> View:
    player = turn.player
    words = text.paragraphs(
        text.lines(
            _state(player), "" if player.day_zone else _("New puzzles can come at your own midnight instead.")
        ),
        reminders.how_to_answer(),
    )
    mine = _("It is {time} for me").format(time=text.clock(turn.now, player))
    known = player.zone and player.zone != player.day_zone
    keyboard = [
        [button(mine, ClockShows(minutes=minutes_ahead(player.clock, turn.now)), "primary")] if known else [],
        *reminders.clock_faces(turn.now, ClockShows, part_hours),
        [button(_("My time is not here"), OtherClocks(part_hours=not part_hours))],
        [go(_("Back to 00:00 UTC"), "timezone", OFF)] if player.day_zone else [],
        [rounds.menu_button()],
    ]
    return View(reminders.unknown_zone() if unread else words, keyboard, sort=Question(PROMPT))


def clocks_of(zones: Sequence[str], now: datetime) -> View:
    others = button(_("My time is not here"), OtherClocks(part_hours=False))
    return reminders.country_clocks(zones, now, lambda label, it: go(label, "timezone", it), others, PROMPT)


def ask_date(choices: Mapping[date, int]) -> View:
    """Clocks on both sides of the date line show the same time. `choices` has each side's offset."""
    keyboard = [
        [button(f"{format_date(day, 'EEE', spoken())}, {text.day(day)}", DayStartsAt(minutes=minutes))]
        for day, minutes in choices.items()
    ]
    words = _("🌙 <b>And what day is it for you?</b> Tap it below, or type it.")
    return View(
        words, [*keyboard, [rounds.menu_button()]], sort=Question(f"{DATE_PROMPT} {min(choices.values())}")
    )


def moved(turn: Turn, left: date) -> View:
    """`left` is the date that it was for the player before."""
    jumped = _("It is already {date} for you. This change does not break your streak.")
    words = text.paragraphs(
        text.lines(
            _state(turn.player), jumped.format(date=text.day(turn.own_today)) if turn.own_today > left else ""
        ),
        puzzles.next_puzzles(turn),
    )
    keyboard = [
        [] if turn.player.remind_time else reminders.offer(),
        [rounds.todays_daily_button(), rounds.menu_button()],
    ]
    return View(words, keyboard, sort=Information(offer="daily"))
