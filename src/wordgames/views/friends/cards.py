"""Friends in a group: the live card, results as they happen, and /top."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.circles import CARD, Finish
from wordgames.model.play.screens import INFORMATION
from wordgames.model.standings import Score
from wordgames.services.friends.cards import Bulletin, Card
from wordgames.services.friends.scoreboard import Line, Week
from wordgames.services.standings import ranks
from wordgames.views import text
from wordgames.views.buttons import button, link
from wordgames.views.friends import scoreboard
from wordgames.views.games import title, view_of
from wordgames.views.groups.buttons import CardPage, GroupTop, JoinCard, OnCard
from wordgames.views.site import TODAY, Site

BEST_OF_YESTERDAY = 3


def _play(site: Site, label: str) -> Json:
    return link(label, site.app_link(TODAY)) | {"style": "primary"}


def play_or_join(site: Site) -> Keyboard:
    return [[_play(site, _("▶️ Play")), button(_("✋ Join"), JoinCard())]]


def _retired() -> str:
    return _("📅 This card is out of date. The newest one is further down.")


def retired() -> View:
    return View(_retired(), sort=INFORMATION)


def _live(words: str, keyboard: Keyboard) -> View:
    return View(words, keyboard, subject=CARD, mergeable=True, retires=_retired(), sort=INFORMATION)


def _yesterday(best: Sequence[Line]) -> str:
    """Whoever ties with the last of the best is named too."""
    shown = [it for it in best if it.rank <= BEST_OF_YESTERDAY]
    lines = scoreboard.first_few(
        shown,
        lambda it: f"{text.member(it.member.player_id, it.member.name)} — {it.score} ★",
        scoreboard.NAMED,
    )
    return lines and text.lines(_("🌟 <b>Yesterday's best</b>"), lines)


def card(shown: Card, language: str, site: Site) -> View:
    board, streak = shown.scoreboard, scoreboard.streak(shown.scoreboard.streak)
    invitation = _(
        "Two puzzles a day, played in private so that nobody spoils them. "
        "Tap Join to show your name, results and points here, and play for the week's crown."
    )

    def words(most: int) -> str:
        return text.paragraphs(
            "" if shown.yesterday is None else text.lines(_yesterday(shown.yesterday), streak),
            scoreboard.days(board, language, most),
            scoreboard.this_week(board.week) or invitation,
            streak if shown.yesterday is None else "",
        )

    keyboard = [
        [_play(site, _("▶️ Play today's puzzles"))],
        [button(_("✋ Join"), OnCard(join=True)), button(_("Count me out"), OnCard(join=False))],
        [
            button(_("◀️ Last week"), CardPage(page="week")),
            button(_("Monthly points"), CardPage(page="month")),
        ],
    ]
    return _live(scoreboard.fitted(words), keyboard)


def other_page(words: str) -> View:
    """The card shows it until somebody turns back, or the next result comes."""
    return _live(words, [[button(_("◀️ Back"), CardPage(page="today"))]])


def bulletin(shown: Bulletin, language: str, site: Site) -> View:
    games = dict(shown.finishes)
    by_puzzle = defaultdict(list)
    for finish in games:
        by_puzzle[f"{title(finish.kind)} · {text.day(finish.day)}"].append(finish)

    def with_squares(finish: Finish, language: str) -> str:
        squares = view_of(finish.kind).squares(games[finish], False)
        return text.lines(scoreboard.result(finish, language), squares)

    def words(line: Callable[[Finish, str], str]) -> str:
        return text.paragraphs(
            *(scoreboard.results(heading, found, language, line) for heading, found in by_puzzle.items())
        )

    whole = words(with_squares)
    return View(
        whole if text.length(whole) <= text.MESSAGE_LENGTH else words(scoreboard.result),
        play_or_join(site),
        silent=True,
        subject=f"results:{shown.number}",
        mergeable=True,
        optional=True,
        sort=INFORMATION,
    )


def _week(week: Week, site: Site) -> str:
    how = _("For a weekly table of the daily puzzles, send /daily@{bot} and tap Join.")
    return scoreboard.this_week(week) or how.format(bot=site.username)


def _points(scores: Sequence[Score], month: date, empty: str) -> str:
    lines = list(zip(ranks([score.points for score in scores]), scores, strict=True))
    entries = scoreboard.first_few(
        lines, lambda it: f"{it[0]}. {text.member(it[1].player_id, it[1].name)} — {it[1].points}"
    )
    heading = _("🎲 <b>Points from games in this chat</b> · {month}").format(month=text.month(month))
    return text.lines(heading, entries or empty)


def _last_week() -> Json:
    return button(_("◀️ Last week"), GroupTop(table="week"))


def _back() -> Keyboard:
    return [[button(_("◀️ Back"), GroupTop(table="month"))]]


def top(week: Week, scores: Sequence[Score], month: date, site: Site) -> View:
    points = _points(scores, month, _("No points yet. Win a game here to get some."))
    keyboard = [[_last_week()], [button(_("◀️ Last month"), GroupTop(table="last"))]]
    return View(text.paragraphs(_week(week, site), points), keyboard, sort=INFORMATION)


def top_of_week(week: Week, site: Site) -> View:
    return View(_week(week, site), [[_last_week()]], sort=INFORMATION)


def top_of_last_week(week: Week, now: datetime) -> View:
    return View(scoreboard.last_week(week, now), _back(), sort=INFORMATION)


def top_of_last_month(scores: Sequence[Score], month: date) -> View:
    return View(_points(scores, month, _("Nobody earned points here that month.")), _back(), sort=INFORMATION)
