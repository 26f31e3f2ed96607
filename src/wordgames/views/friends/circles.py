"""Friends in the private chat: the player's circles, and the screen of each."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, get_args

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.account import Player
from wordgames.model.circles import Circle
from wordgames.model.play.screens import INFORMATION
from wordgames.services.friends.scoreboard import Line, Scoreboard, Week
from wordgames.views import text
from wordgames.views.buttons import Manage, OnCircle, OwnersAction, button, go, link
from wordgames.views.friends import scoreboard
from wordgames.views.play import rounds
from wordgames.views.site import Site

# Telegram takes a hundred buttons, and nothing limits a player's groups.
MOST_LISTED = 60


def on_circle(circle: Circle, label: str, action: Any, number: int = 0, style: str | None = None) -> Json:
    kind = Manage if action in get_args(OwnersAction) else OnCircle
    return button(label, kind(action=action, circle=circle.id, number=number), style)


def name_of(circle: Circle) -> str:
    """A group's title is not known until somebody has used its card."""
    return circle.name or _("Group chat")


def _icon(circle: Circle) -> str:
    return "👥" if circle.is_league else "💬"


def _heading(circle: Circle) -> str:
    return f"{_icon(circle)} {text.inert(name_of(circle))}"


def pitch() -> str:
    return _("See how your friends did in today's puzzles, and play for the crown each week.")


def ways_in() -> str:
    return _("Make a league and send them its link, or add me to your group chat.")


def overview(circles: Sequence[Circle], site: Site, note: str = "") -> View:
    words = text.lines(_("👥 <b>Friends</b>"), pitch(), "" if circles else ways_in())
    keyboard = [
        *([on_circle(it, f"{_icon(it)} {name_of(it)}", "show")] for it in circles[:MOST_LISTED]),
        [go(_("➕ New league"), "league", "new"), go(_("⚔️ Duels"), "duels")],
        [link(_("💬 Add to a group"), site.group_link())],
        [rounds.menu_button()],
    ]
    return View(text.paragraphs(note, words), keyboard, sort=INFORMATION)


def paged(circle: Circle, action: str, page: int, entries: int) -> tuple[int, list[Json]]:
    """The nearest page that there is, and the buttons to its neighbours."""
    last = max(0, entries - 1) // scoreboard.SHOWN
    page = min(page, last)
    turns = (("◀️", page - 1), ("▶️", page + 1))
    return page, [on_circle(circle, arrow, action, number) for arrow, number in turns if 0 <= number <= last]


def back(circle: Circle) -> Json:
    return on_circle(circle, _("◀️ Back"), "show")


def finale_switch(on: bool) -> str:
    return _("Weekly results: on") if on else _("Weekly results: off")


def screen(board: Scoreboard, viewer: Player, page: int = 0, note: str = "") -> View:
    roster, circle = board.roster, board.roster.circle
    page, turns = paged(circle, "show", page, len(roster.members))

    def words(most: int) -> str:
        return text.paragraphs(
            note,
            _heading(circle),
            scoreboard.days(board, viewer.puzzle_language, most),
            scoreboard.this_week(board.week, viewer.id, page),
            text.lines(
                scoreboard.streak(board.streak),
                _("Owner: {name}").format(name=scoreboard.names([roster.owner])) if roster.owner else "",
            ),
        )

    keyboard = [
        turns,
        [on_circle(circle, _("◀️ Last week"), "week"), on_circle(circle, _("Monthly points"), "month")],
    ]
    if circle.is_league and (own := roster.member(viewer.id)):
        keyboard.append([on_circle(circle, _("📤 Invite friends"), "invite", style="primary")])
        keyboard.append(
            [on_circle(circle, finale_switch(own.hears_finale), "finale", int(not own.hears_finale))]
        )
    if roster.is_owner(viewer.id):
        keyboard.append(
            [
                on_circle(circle, _("Remove player"), "members"),
                on_circle(circle, _("Replace link"), "relink"),
            ]
        )
    keyboard.append([on_circle(circle, _("Leave"), "leave"), go(_("👥 Friends"), "league")])
    return View(scoreboard.fitted(words), keyboard, sort=INFORMATION)


def last_week(circle: Circle, week: Week, viewer_id: int, now: datetime, page: int) -> View:
    page, turns = paged(circle, "week", page, len(week.lines))
    words = text.lines(_heading(circle), scoreboard.last_week(week, now, viewer_id, page))
    return View(words, [turns, [back(circle)]], sort=INFORMATION)


def month(
    circle: Circle, lines: Sequence[Line], first: date, is_last: bool, viewer_id: int, page: int
) -> View:
    page, turns = paged(circle, "last" if is_last else "month", page, len(lines))
    words = text.lines(_heading(circle), scoreboard.month(lines, first, viewer_id, page))
    other = (
        on_circle(circle, _("This month ▶️"), "month")
        if is_last
        else on_circle(circle, _("◀️ Last month"), "last")
    )
    return View(words, [turns, [other], [back(circle)]], sort=INFORMATION)
