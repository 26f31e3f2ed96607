"""The player's statistics and the leaderboards."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from aiohttp import web

from wordgames.engine.daily import DAY, month_of
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose
from wordgames.model.standings import Tally
from wordgames.services import standings
from wordgames.services.play.turn import Turn
from wordgames.services.standings import Leaderboard, Standing
from wordgames.views import text
from wordgames.views.play import rounds
from wordgames.web.api import shapes
from wordgames.web.api.daily import calendars
from wordgames.web.api.games import app_view
from wordgames.web.api.play import turns
from wordgames.web.auth import caller

WEEKS_SHOWN = 5

routes = web.RouteTableDef()


@routes.get("/api/stats")
async def statistics(request: web.Request) -> web.Response:
    return await turns.show(request, caller(request), _statistics)


async def _statistics(turn: Turn) -> shapes.Statistics:
    stats, today = await standings.statistics(turn), turn.own_today
    sunday = today + DAY * (6 - today.weekday())
    days = calendars.dates(sunday - DAY * (7 * WEEKS_SHOWN - 1), sunday)
    weeks = calendars.calendar(days, calendars.streak_marks(stats.dailies, days, today), today)
    games = sorted((_game(kind, stats.tallies) for kind in KINDS), key=lambda it: -it["played"])
    others = {Purpose.DUEL: _("Duels"), Purpose.ARCHIVE: _("Archive")}
    sections = [*games, *(_for_no_points(it, title, stats.tallies) for it, title in others.items())]
    return {
        "summary": [
            (_("Points this month"), stats.standing.score.points if stats.standing else 0),
            (_("Rank"), stats.standing.rank if stats.standing else "–"),
            (_("Streak"), stats.streak.current),
            (_("Best streak"), stats.streak.best),
        ],
        "sections": [it for it in sections if it["played"]],
        "weeks": weeks if stats.dailies else None,
    }


def _game(kind: str, all_tallies: list[Tally]) -> shapes.Section:
    """A day's Wordle is a Wordle too."""
    tallies = [it for it in all_tallies if it.kind == kind]
    ordinary = _played_for(tallies, Purpose.ORDINARY)
    parts = {
        _("Puzzles of the day"): _played_for(tallies, Purpose.DAILY, Purpose.UNRANKED),
        **{rounds.level_name(level): [it for it in ordinary if it.size == level.size] for level in Level},
    }
    return _section(kind, rounds.game_name(kind), parts)


def _for_no_points(purpose: Purpose, title: str, all_tallies: list[Tally]) -> shapes.Section:
    tallies = _played_for(all_tallies, purpose)
    by_game = {rounds.game_name(kind): [it for it in tallies if it.kind == kind] for kind in KINDS}
    return _section(purpose, title, by_game)


def _played_for(tallies: list[Tally], *purposes: Purpose) -> list[Tally]:
    return [it for it in tallies if it.purpose in purposes]


def _section(name: str, title: str, parts: dict[str, list[Tally]]) -> shapes.Section:
    tallies = [it for part in parts.values() for it in part]
    whole = _wins(title, tallies)
    return {
        "id": name,
        "title": title,
        "played": whole["played"],
        "won": whole["won"],
        "rate": whole["rate"],
        "parts": [_wins(label, part) for label, part in parts.items() if part],
        "guesses": _guesses(tallies),
    }


def _wins(name: str, tallies: list[Tally]) -> shapes.Wins:
    played, won = sum(it.rounds for it in tallies), sum(it.rounds for it in tallies if it.won)
    record = _("won {won} of {played}").format(won=won, played=played)
    return {"name": name, "played": played, "won": won, "rate": text.percent(won, played), "record": record}


def _guesses(tallies: Iterable[Tally]) -> list[int] | None:
    """The chart of the first kind of game that has one."""
    wins: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for tally in tallies:
        wins[tally.kind][tally.effort] += tally.rounds if tally.won else 0
    return next(filter(None, (app_view(kind).chart(wins[kind]) for kind in KINDS)), None)


@routes.get("/api/top")
async def leaderboard(request: web.Request) -> web.Response:
    user, table = caller(request), request.query.get("table", "month")

    async def view(turn: Turn) -> shapes.Table:
        tables = {"month": _("This month"), "daily": _("Daily"), "last": _("Last month")}
        if table not in tables:
            raise web.HTTPBadRequest(text="There is no such table.")
        month = await standings.this_month(turn)
        shown = month_of(month - DAY) if table == "last" else month
        board = await standings.leaderboard(turn, shown, daily=table == "daily")
        return {
            "table": table,
            "tables": [{"id": key, "name": name} for key, name in tables.items()],
            "title": text.month(board.month).capitalize(),
            "lines": _lines(turn, board),
            "note": _note(turn, board, table),
        }

    return await turns.show(request, user, view)


def _lines(turn: Turn, board: Leaderboard) -> list[shapes.Line]:
    """The leaders, and always the player's own line."""

    def line(standing: Standing, apart: bool = False) -> shapes.Line:
        score = standing.score
        name = _("Anonymous") if score.anonymous else score.name
        return {
            "rank": standing.rank,
            "name": name,
            "points": score.points,
            "own": standing == board.own,
            "apart": apart,
        }

    lines = [*map(line, board.leaders)]
    if board.own and board.own not in board.leaders:
        lines.append(line(board.own, apart=True))
    elif lines and not board.own and not turn.player.unlisted:
        lines.append({"rank": None, "name": turn.player.name, "points": 0, "own": True, "apart": True})
    return lines


def _note(turn: Turn, board: Leaderboard, table: str) -> str:
    if turn.player.unlisted:
        return _("The bot's admin has taken you off the leaderboards.")
    if table == "last":
        return "" if board.leaders else _("Nobody earned any points that month.")
    if board.daily:
        return _("Only the Daily's points count here, so everyone has the same chances.")
    return "" if board.own else _("Win any game to get a rank.")
