"""The leaderboard and a player's statistics."""

from collections import Counter
from collections.abc import Iterable

from wordgames.delivery.replies import View
from wordgames.engine.levels import Level
from wordgames.i18n import _
from wordgames.model.players import Player
from wordgames.model.rounds import Purpose
from wordgames.model.standings import Tally
from wordgames.services.standings import Leaderboard, Standing, Statistics
from wordgames.views import daily, rounds, text
from wordgames.views.buttons import Top, button, go
from wordgames.views.games import VIEWS, title, view_of


def line(rank: int, name: str, points: int, own: bool) -> str:
    entry = f"{rank}. {name} — {points}"
    # Telegram does not nest code, which holds a name that looks like a link, in bold.
    return f"<b>{entry}</b>" if own and "<code>" not in name else entry


def leaderboard(board: Leaderboard, viewer: Player, last_month: bool) -> View:
    def entry(standing: Standing) -> str:
        score = standing.score
        name = text.person(score.name, score.anonymous)
        return line(standing.rank, name, score.points, score.player_id == viewer.id)

    if last_month:
        heading, other = _("🏆 <b>Final table</b> · {month}"), _("This month ▶️")
        empty = _("Nobody earned any points that month.")
    else:
        heading, other = _("🏆 <b>Leaderboard</b> · {month}"), _("◀️ Last month")
        empty = _("Nobody has earned any points yet.")
    entries = [*map(entry, board.leaders)]
    if board.own and board.own not in board.leaders:
        entries += ["…", entry(board.own)]
    if viewer.unlisted:
        own = _("The operator has taken you off the leaderboards.")
    elif not board.own:
        own = f"{text.person(viewer.name, viewer.anonymous)} — 0"
        own = text.lines(own, "" if last_month else _("Win any game to get a rank."))
    else:
        own = ""
    table = text.lines(*entries) or empty
    keyboard = [
        [button(other, Top(last_month=not last_month))],
        [go(_("📊 Statistics"), "stats"), rounds.menu_button()],
    ]
    return View(text.paragraphs(heading.format(month=text.month(board.month)), table, own), keyboard)


def statistics(stats: Statistics, viewer: Player) -> View:
    def of(slot: str) -> list[Tally]:
        return [tally for tally in stats.tallies if tally.slot == slot]

    if stats.standing:
        month = _("This month: {points}, rank {rank}.").format(
            points=text.points(stats.standing.score.points), rank=stats.standing.rank
        )
    elif viewer.unlisted:
        month = _("The operator has taken you off the leaderboards.")
    else:
        month = _("You have no points this month yet.")
    by_kind = (
        _record(rounds.game_name(kind), [tally for tally in of(Purpose.DAILY) if tally.kind == kind])
        for kind in VIEWS
    )
    sections = [
        text.lines(_("📊 <b>Your statistics</b>"), month),
        *(
            text.lines(_total(title(kind), of(kind)), *_levels(of(kind)), _chart(kind, of(kind)))
            for kind in VIEWS
        ),
        text.lines(
            _total(_("📅 Daily"), of(Purpose.DAILY)),
            *by_kind,
            *(_chart(kind, of(Purpose.DAILY)) for kind in VIEWS),
            daily.streak(stats.streak),
        ),
    ]
    return View(text.paragraphs(*sections), [[go(_("🏆 Leaderboard"), "top"), rounds.menu_button()]])


def _counts(tallies: list[Tally]) -> dict[str, object]:
    played, won = sum(it.rounds for it in tallies), sum(it.rounds for it in tallies if it.won)
    return {"played": played, "won": won, "rate": text.percent(won, played)}


def _total(label: str, tallies: list[Tally]) -> str:
    figures = _("Played {played} · won {won} · win rate {rate}").format(**_counts(tallies))
    return f"<b>{label}</b>\n{figures if tallies else _('Not played yet.')}"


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


def _chart(kind: str, tallies: list[Tally]) -> str:
    wins: Counter[int] = Counter()
    for tally in tallies:
        if tally.won and tally.kind == kind:
            wins[tally.effort] += tally.rounds
    return view_of(kind).chart(wins) if wins else ""
