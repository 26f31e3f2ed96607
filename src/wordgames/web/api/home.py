"""The app's home."""

from aiohttp import web

from wordgames.engine.daily import DAY, game_of
from wordgames.engine.games import KINDS
from wordgames.engine.levels import DAILY_POINTS
from wordgames.i18n import _
from wordgames.services.daily import overview, puzzles
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.games import view_of
from wordgames.views.play import rounds
from wordgames.web.api import shapes
from wordgames.web.api.daily import calendars
from wordgames.web.api.games import app_view
from wordgames.web.api.play import turns
from wordgames.web.api.play.rounds import levels, next_daily, summary
from wordgames.web.auth import caller

routes = web.RouteTableDef()


@routes.get("/api/home")
async def home(request: web.Request) -> web.Response:
    return await turns.show(request, caller(request), _home, personal=lambda _turn: True)


async def _home(turn: Turn) -> shapes.Home:
    days = calendars.dates(turn.today - 6 * DAY, turn.today)
    today = await overview.today(turn)
    outcomes, lapsed = today.record.outcomes, await puzzles.untold_timeout(turn)
    opened = [summary(it) for it in turn.rounds.values()]
    if lapsed:
        opened.append(summary(lapsed))
    last = await overview.last_ended(turn)
    return {
        "daily": _daily(turn, today),
        "streak": today.record.streak.current,
        "week": calendars.calendar(days, calendars.ranked_marks(turn, outcomes, days), turn.today)["days"],
        "open": opened,
        "last": summary(last) if last and last.game.kind in KINDS else None,
        "games": [
            {
                "kind": kind,
                "name": rounds.game_name(kind),
                "about": view_of(kind).pitch(),
                "levels": levels(kind),
                "themes": view_of(kind).can_be_themed
                and bool(turn.dictionaries.lexicons[turn.player.puzzle_language].themes),
            }
            for kind in KINDS
        ],
    }


def _daily(turn: Turn, today: overview.Today) -> shapes.DailyCard:
    current = today.entries[0]
    round_ = turn.rounds.get("daily") or current.round
    day = round_.day if round_ and round_.day else today.day
    kind = game_of(day)[0]
    if round_ and round_.ended:
        status, note = (
            "ended",
            app_view(kind).verdict(round_.game) if round_.game.won else _("Not solved today."),
        )
    elif round_ and day < turn.today:
        status, note = "open", _("Yesterday's is unfinished, and closes within the hour.")
    elif round_:
        status, note = "open", f"{app_view(kind).progress(round_.game)['text'].capitalize()}."
    elif current.used:
        status, note = "used", _("You have already used today's attempt at the Daily.")
    else:
        stakes = _("The same puzzle for everyone.\nOne attempt, {points}.")
        status, note = "new", stakes.format(points=text.points(DAILY_POINTS))
    return {
        "date": day.isoformat(),
        "day": text.day(day),
        "kind": kind,
        "game": rounds.game_name(kind),
        "status": status,
        "round": round_.id if round_ else None,
        "note": note,
        "next": next_daily(day) if status in ("ended", "used") else None,
    }
