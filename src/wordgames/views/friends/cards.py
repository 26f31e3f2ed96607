"""A group's tables, its Daily card and its daily post."""

from collections.abc import Sequence
from datetime import date

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import game_of
from wordgames.i18n import _, ngettext
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.model.play.screens import INFORMATION
from wordgames.model.standings import Score
from wordgames.services.friends.cards import Card
from wordgames.services.standings import ranks
from wordgames.views import text
from wordgames.views.buttons import button, link
from wordgames.views.friends import scoreboard
from wordgames.views.games import view_of
from wordgames.views.groups.buttons import GroupTop, OnCard
from wordgames.views.play import rounds
from wordgames.views.site import DAILY, Site

WITH_SQUARES = 10


def _other_tables(shown: str) -> Keyboard:
    tables = [
        (_("🏆 This month"), GroupTop(table="month")),
        (_("◀️ Last month"), GroupTop(table="last")),
        (_("📅 Daily table"), GroupTop(table="daily")),
    ]
    return [[button(label, data) for label, data in tables if data.table != shown]]


def table(scores: Sequence[Score], month: date, last_month: bool) -> View:
    lines = list(zip(ranks([score.points for score in scores]), scores, strict=True))
    entries = scoreboard.first_few(
        lines, lambda it: f"{it[0]}. {text.member(it[1].player_id, it[1].name)} — {it[1].points}"
    )
    empty = (
        _("Nobody earned points here that month.")
        if last_month
        else _("No points yet. Win a game here to get some.")
    )
    heading = _("🏆 <b>This group's table</b> · {month}").format(month=text.month(month))
    return View(
        text.paragraphs(heading, entries or empty),
        _other_tables("last" if last_month else "month"),
        sort=INFORMATION,
    )


def daily_table(records: Sequence[DailyRecord], month: date, site: Site) -> View:
    who = _("To be in this table, send /daily@{bot} and tap Join.").format(bot=site.username)
    return View(
        text.paragraphs(scoreboard.daily_table(records, month), who), _other_tables("daily"), sort=INFORMATION
    )


def _title(day: date) -> str:
    name = _("Daily {game}, {date}").format(game=rounds.game_name(game_of(day)[0]), date=text.day(day))
    return f"📅 <b>{name}</b>"


def _streak(days: int) -> str:
    words = ngettext("🔥 The group's streak: {n} day", "🔥 The group's streak: {n} days", days)
    return words.format(n=days) if days else ""


def _play(site: Site, label: str) -> list[Json]:
    return [link(label, site.link(DAILY)) | {"style": "primary"}]


def card(shown: Card, language: str, site: Site) -> View:
    waiting = ", ".join(text.member(*it) for it in shown.waiting[: scoreboard.SHOWN])
    waiting += "…" if len(shown.waiting) > scoreboard.SHOWN else ""
    words = text.paragraphs(
        text.lines(_title(shown.day), _("Everyone plays it in private, so that nobody spoils it.")),
        text.lines(
            scoreboard.first_few(shown.results, lambda it: scoreboard.result(it, language)),
            waiting and _("⏳ No result yet: {names}").format(names=waiting),
        ),
        _streak(shown.streak),
        _("<i>Tap Join to show your name and your Daily results in this group.</i>"),
    )
    day = shown.day.toordinal()
    seats = [
        button(_("✋ Join"), OnCard(join=True, day=day)),
        button(_("Count me out"), OnCard(join=False, day=day)),
    ]
    return View(
        words,
        [_play(site, _("▶️ Play in private")), seats],
        subject=f"card:{shown.day}",
        mergeable=True,
        sort=INFORMATION,
    )


def post(closed: Card, language: str, site: Site) -> View:
    """Of a Daily that has closed. The best Wordles come with their squares."""

    def line(daily: DailyResult) -> str:
        squares = view_of(daily.game.kind).squares(daily.game, False)
        return text.lines(
            scoreboard.result(daily, language), squares if daily in closed.results[:WITH_SQUARES] else ""
        )

    words = text.paragraphs(
        text.lines(_title(closed.day), _("This is how it went:")),
        scoreboard.first_few(closed.results, line),
        _streak(closed.streak),
    )
    return View(words, [_play(site, _("▶️ Play today's Daily"))], silent=True, sort=INFORMATION)
