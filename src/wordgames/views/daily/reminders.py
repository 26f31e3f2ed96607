"""The reminder, and setting it on the player's own clock."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import Puzzle, kinds_of, zone_named
from wordgames.i18n import _
from wordgames.model.account import Player
from wordgames.model.play.screens import Information, Question
from wordgames.services.daily.streaks import Record
from wordgames.views import text
from wordgames.views.buttons import InZone, Offset, Remind, button, go, in_rows
from wordgames.views.daily import today
from wordgames.views.play import rounds

TIMES_A_ROW = 4
LONGEST_CITY = 18
CLOCK_PROMPT = "clock"
HOUR_PROMPT = "hour"

_WHOLE_HOURS = range(-11, 13)
# Newfoundland, Iran, India, Nepal, central Australia and the others, in winter and in summer.
_PART_HOURS = (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75)


def offer() -> list[Json]:
    return [go(_("⏰ Remind me every day"), "remind")]


def reminder(player: Player, record: Record, friends: str = "") -> View:
    """`friends` is a line that says how many of them have played."""
    first, second = map(rounds.game_name, kinds_of(record.today))
    waits = _("⏰ Today's {first} and {second} are waiting.").format(first=first, second=second)
    words = text.lines(waits, today.streak(record), friends)
    waiting = [Puzzle(record.today, kind, player.puzzle_language) for kind in kinds_of(record.today)]
    change = button(_("Change or turn off"), Remind(action="choose"))
    return View(words, [[*map(today.play_button, waiting)], [change]], sort=Information(offer="daily"))


def when(player: Player) -> str:
    return f"{player.remind_time:%H:%M}" + ("" if player.zone else " UTC")


def confirmation(player: Player) -> str:
    if not player.remind_time:
        return _("I will not remind you.")
    return _("⏰ I will remind you at {time}.").format(time=when(player))


def clock_faces(now: datetime, carrying: type[Offset], part_hours: bool) -> Keyboard:
    """What the world's clocks show now."""
    shown = {
        f"{now.astimezone(UTC) + timedelta(hours=hours):%H:%M}": carrying(minutes=round(hours * 60))
        for hours in (_PART_HOURS if part_hours else _WHOLE_HOURS)
    }
    return in_rows([button(time, shown[time]) for time in sorted(shown)], TIMES_A_ROW)


def how_to_answer() -> str:
    return _(
        "<b>What time is it for you now?</b> Tap it below, or type it, like 14:30. "
        "Or type your country, and I will follow its clock changes too."
    )


def unknown_zone() -> str:
    """It stands in place of the question, which would be off a phone's screen with it."""
    return _(
        "I do not know that time or place. I know countries, but few cities. "
        "<b>Tap the time that your clock shows now</b>, or type your country's full name."
    )


def country_clocks(
    zones: Sequence[str], now: datetime, choice: Callable[[str, str], Json], others: Json, prompt: str
) -> View:
    """`choice` makes a zone's button, from its label and its name."""

    def label(zone: str) -> str:
        return f"{now.astimezone(zone_named(zone)):%H:%M} · {text.shortened(text.place(zone), LONGEST_CITY)}"

    keyboard = [[choice(label(it), it)] for it in zones]
    words = _("That country has several time zones. <b>Which one are you in?</b>")
    return View(words, [*keyboard, [others]], sort=Question(prompt))


def clocks_of(zones: Sequence[str], now: datetime) -> View:
    others = button(_("My time is not here"), Remind(action="clock"))
    return country_clocks(zones, now, lambda label, it: button(label, InZone(name=it)), others, CLOCK_PROMPT)


def clocks(now: datetime, part_hours: bool = False, unread: bool = False) -> View:
    words = text.paragraphs(_("⏰ I will remind you of the Daily by your own clock."), how_to_answer())
    others = button(_("My time is not here"), Remind(action="clock" if part_hours else "minutes"))
    keyboard = [*clock_faces(now, Offset, part_hours), [others], _exits()]
    return View(unknown_zone() if unread else words, keyboard, sort=Question(CLOCK_PROMPT))


def hours(player: Player, now: datetime, unread: bool = False) -> View:
    words = _("⏰ It is {time} for you now. <b>When shall I remind you of the Daily?</b>")
    choices = [button(f"{hour:02}:00", Remind(action="set", hour=hour)) for hour in range(24)]
    wrong = button(_("My clock shows another time"), Remind(action="clock"))
    keyboard = [*in_rows(choices, TIMES_A_ROW), [wrong], _exits()]
    problem = _("I cannot read that as a time. Type it like 08:30, or tap an hour.") if unread else ""
    words = words.format(time=f"{now.astimezone(player.clock):%H:%M}")
    return View(text.paragraphs(problem, words), keyboard, sort=Question(HOUR_PROMPT))


def _exits() -> list[Json]:
    return [button(_("No reminder"), Remind(action="set")), button(_("◀️ Back"), Remind(action="back"))]
