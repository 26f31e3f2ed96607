"""The app's home."""

from aiohttp import web

from wordgames.engine.games import KINDS
from wordgames.services.daily import overview, puzzles
from wordgames.services.play.turn import Turn
from wordgames.views.games import view_of
from wordgames.views.play import rounds
from wordgames.web.api import shapes
from wordgames.web.api.daily.today import today
from wordgames.web.api.play import turns
from wordgames.web.api.play.rounds import levels, summary
from wordgames.web.auth import caller

routes = web.RouteTableDef()


@routes.get("/api/home")
async def home(request: web.Request) -> web.Response:
    return await turns.show(request, caller(request), _home, personal=lambda _turn: True)


async def _home(turn: Turn) -> shapes.Home:
    lapsed = await puzzles.untold_timeouts(turn)
    last = await overview.last_ended(turn)
    return {
        "today": await today(turn),
        "open": [summary(it) for it in (*turn.rounds.values(), *lapsed)],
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
