"""A player's statistics, as a card to forward and the figures below it."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from wordgames.delivery.replies import View
from wordgames.engine.daily import DAY
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.engine.wordle import MAX_GUESSES, Wordle
from wordgames.i18n import _
from wordgames.model.account import Player
from wordgames.model.play.rounds import Purpose
from wordgames.model.play.screens import INFORMATION
from wordgames.model.standings import Tally
from wordgames.services.standings import Statistics
from wordgames.views import pictures, text
from wordgames.views.buttons import go
from wordgames.views.daily import puzzles
from wordgames.views.games import title, view_of
from wordgames.views.play import rounds
from wordgames.views.site import Site

CALENDAR_DAYS = 28

_OF_THE_DAY = (Purpose.DAILY, Purpose.UNRANKED)


def messages(stats: Statistics, viewer: Player, today: date, site: Site) -> list[View]:
    """One message, with the details folded, unless they are too long for a caption."""
    summary, details = text.lines(_("📊 <b>Your statistics</b>"), _month(stats, viewer)), _details(stats)
    keyboard = [[go(_("🏆 Leaderboard"), "top"), rounds.menu_button()]]
    caption = text.paragraphs(summary, f"<blockquote expandable>{details}</blockquote>")
    if text.length(caption) <= pictures.CAPTION_LENGTH:
        return [_on_card(View(caption, keyboard, sort=INFORMATION), stats, viewer, today, site)]
    card = _on_card(View(summary, sort=INFORMATION), stats, viewer, today, site)
    return [card, View(details, keyboard, sort=INFORMATION)]


def _of(stats: Statistics, *purposes: Purpose, kind: str | None = None) -> list[Tally]:
    return [it for it in stats.tallies if it.purpose in purposes and kind in (None, it.kind)]


def _details(stats: Statistics) -> str:
    """Only what has been played, and the game that was played most comes first."""
    played = {kind: _of(stats, Purpose.ORDINARY, *_OF_THE_DAY, kind=kind) for kind in KINDS}
    games = (
        text.lines(
            _total(title(kind), tallies),
            _record(_("Daily"), _of(stats, *_OF_THE_DAY, kind=kind)),
            *_levels(_of(stats, Purpose.ORDINARY, kind=kind)),
            _chart(kind, tallies),
        )
        for kind, tallies in sorted(played.items(), key=lambda it: -sum(tally.rounds for tally in it[1]))
    )
    daily_total = _total(_("📅 Daily"), _of(stats, *_OF_THE_DAY))
    dailies = daily_total and text.lines(
        daily_total,
        _record(_("Ranked"), _of(stats, Purpose.DAILY)),
        _("★ Stars: {n}").format(n=stats.stars),
        puzzles.streak(stats.streak),
    )
    archive = _total(_("🗓 Archive"), _of(stats, Purpose.ARCHIVE))
    duels = _total(_("⚔️ Duels"), _of(stats, Purpose.DUEL))
    return text.paragraphs(*games, dailies, duels, archive) or _("You have not finished a game yet.")


def _on_card(view: View, stats: Statistics, viewer: Player, today: date, site: Site) -> View:
    """The card counts the games that earn points."""
    tallies = _of(stats, Purpose.ORDINARY, *_OF_THE_DAY)
    points = text.points(stats.standing.score.points if stats.standing else 0)
    counts, standing, wins = _counts(tallies), stats.standing, _wins(Wordle.kind, tallies)
    month = f"{text.month(stats.month).capitalize()} · {points}"
    days = [today - DAY * back for back in reversed(range(CALENDAR_DAYS))]
    return pictures.illustrated(
        view,
        "card",
        name="" if viewer.anonymous else text.shortened(viewer.name),
        nameless=_("My word games"),
        subtitle=month,
        figures=[
            (str(counts["played"]), _("played")),
            (counts["rate"], _("win rate")),
            (str(stats.streak.current), _("streak")),
            (str(standing.rank) if standing else "–", _("rank")),
        ],
        chart_title=_("Wordle wins, by number of guesses"),
        wins=[wins[guesses] for guesses in range(1, MAX_GUESSES + 1)],
        calendar_title=_("The last four weeks of the Daily"),
        days=[(day.day, stats.dailies.get(day)) for day in days],
        footer=f"@{site.username}",
    )


def _month(stats: Statistics, viewer: Player) -> str:
    if stats.standing:
        return _("This month: {points}, rank {rank}.").format(
            points=text.points(stats.standing.score.points), rank=stats.standing.rank
        )
    if viewer.unlisted:
        return _("The bot's admin has taken you off the leaderboards.")
    return _("You have no points this month yet.")


def _counts(tallies: list[Tally]) -> dict[str, object]:
    played, won = sum(it.rounds for it in tallies), sum(it.rounds for it in tallies if it.won)
    return {"played": played, "won": won, "rate": text.percent(won, played)}


def _total(label: str, tallies: list[Tally]) -> str:
    figures = _("Played {played} · won {won} · win rate {rate}").format(**_counts(tallies))
    return f"<b>{label}</b>\n{figures}" if tallies else ""


def _record(label: str, tallies: list[Tally]) -> str:
    return (
        _("{label}: won {won} of {played} ({rate})").format(label=label, **_counts(tallies))
        if tallies
        else ""
    )


def _levels(tallies: list[Tally]) -> Iterable[str]:
    return (
        _record(rounds.level_name(level), [it for it in tallies if it.size == level.size]) for level in Level
    )


def _wins(kind: str, tallies: list[Tally]) -> Counter[int]:
    wins: Counter[int] = Counter()
    for tally in tallies:
        if tally.won and tally.kind == kind:
            wins[tally.effort] += tally.rounds
    return wins


def _chart(kind: str, tallies: list[Tally]) -> str:
    wins = _wins(kind, tallies)
    return view_of(kind).chart(wins) if wins else ""
