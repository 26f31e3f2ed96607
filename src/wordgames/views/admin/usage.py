"""How much the bot is played."""

from datetime import date, datetime

from babel.dates import format_date

from wordgames.delivery.replies import View
from wordgames.engine.daily import LEVELS
from wordgames.engine.games import KINDS
from wordgames.i18n import _, spoken
from wordgames.model.admin import Activity, Period, Retention, Suggestion
from wordgames.model.play.rounds import Purpose, slot_of
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin.feedback import COUNTED_UP_TO
from wordgames.services.admin.operating import COUNTED_AT_ONCE, Overview
from wordgames.views import text
from wordgames.views.admin import back, number, order, who, words
from wordgames.views.games import view_of
from wordgames.views.play import rounds


def overview(figures: Overview, wanted: list[Suggestion], feedback: int, note: str = "") -> View:
    census = figures.census
    people = _(
        "👥 <b>Players: {players}</b>\n"
        "Active today: {active_today}\nActive in 7 days: {active_in_7_days}\n"
        "Active in 30 days: {active_in_30_days}\nReminders on: {reminders}\n"
        "Blocked the bot: {blocked}\nGroups: {groups} · Leagues: {leagues}"
    ).format(**{name: number(it) for name, it in vars(census).items() if isinstance(it, int)})
    lag = _("<i>These are counted once a minute.</i>") if census.players > COUNTED_AT_ONCE else ""
    body = text.paragraphs(
        note,
        text.lines(people, lag),
        text.lines(_("🔁 <b>Newcomers who return</b>"), *map(_retention, figures.retention)),
        _games(figures.today, figures.ever),
        text.lines(words.title(), *map(words.line, wanted)) if wanted else "",
    )
    waiting = f"{COUNTED_UP_TO - 1}+" if feedback == COUNTED_UP_TO else feedback
    keyboard = [
        [order(_("📈 By day"), Period.DAY), order(_("🚪 Who blocked"), "blockers")],
        [order(_("🔎 Find a player"), "find"), order(_("🏆 Moderate"), "players")],
        [order(_("✉️ Feedback ({n})").format(n=waiting), "feedback"), order(_("📖 Words"), "words")],
        [order(_("📣 Announce"), "announce"), rounds.menu_button()],
    ]
    return View(body, keyboard, sort=INFORMATION)


def _retention(it: Retention) -> str:
    when = {1: _("After 1 day"), 7: _("After 7 days"), 30: _("After 30 days")}[it.days]
    if not it.joined:
        return _("{when}: no figures yet").format(when=when)
    return _("{when}: {share} ({returned} of {joined})").format(
        when=when,
        share=text.percent(it.returned, it.joined),
        returned=number(it.returned),
        joined=number(it.joined),
    )


def _games(today: Activity, ever: Activity) -> str:
    names = {kind: view_of(kind).name() for kind in KINDS} | {
        Purpose.DAILY: _("Dailies"),
        **{
            slot_of(Purpose.UNRANKED, kind): _("Daily {game}").format(game=view_of(kind).name())
            for kind in LEVELS
        },
        Purpose.ARCHIVE: _("From the archive"),
        Purpose.DUEL: _("Duels"),
        Purpose.CHALLENGE: _("Challenges"),
        "group": _("In groups"),
    }
    lines = (
        _("{name}: {ever}, today {today}").format(
            name=name, ever=number(ever.games[slot]), today=number(today.games.get(slot, 0))
        )
        for slot, name in names.items()
        if slot in ever.games
    )
    title = _("🎮 <b>Games started: {n}</b>").format(n=number(sum(ever.games.values())))
    return text.lines(title, *lines)


def history(period: Period, periods: list[Activity]) -> View:
    """Takes the newest first. The empty ones before the bot's first day are left out."""
    while len(periods) > 1 and not periods[-1].players and not periods[-1].games:
        periods = periods[:-1]
    labels = {Period.DAY: _("By day"), Period.WEEK: _("By week"), Period.MONTH: _("By month")}
    rows = [
        ["", _("Players"), _("New"), _("Games")],
        *(
            [_start(period, it.start), *map(str, (it.players, it.new_players, sum(it.games.values())))]
            for it in periods
        ),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = "\n".join(
        " ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]) for first, *rest in rows
    )
    note = _("Days change at 00:00 UTC. A week is shown by its Monday. The top line is not over yet.")
    tabs = [order(("✓ " if it is period else "") + label, it) for it, label in labels.items()]
    return View(
        text.paragraphs(f"📈 <b>{labels[period]}</b>", f"<pre>{table}</pre>", note),
        [tabs, back()],
        sort=INFORMATION,
    )


def _start(period: Period, start: date) -> str:
    return format_date(start, "LLL" if period is Period.MONTH else "d MMM", locale=spoken()).replace(".", "")


def blockers(total: int, latest: list[tuple[int, str, datetime]]) -> View:
    lines = (f"{text.day(since.date())}: {who(name, player_id)}" for player_id, name, since in latest)
    body = text.paragraphs(
        _("🚪 <b>Blocked the bot: {n}</b>").format(n=number(total)),
        text.lines(*lines),
        _("Only the latest are listed.") if total > len(latest) else "",
        _("They get no reminders or announcements until they come back."),
    )
    return View(body, [back()], sort=INFORMATION)


def unknown_order() -> str:
    return _(
        "I do not know that. After /admin I take <code>find</code>, <code>hide</code>, <code>show</code>, "
        "<code>feedback</code>, <code>words</code>, <code>allow</code>, <code>block</code>, "
        "<code>reset</code> or <code>announce</code>."
    )
