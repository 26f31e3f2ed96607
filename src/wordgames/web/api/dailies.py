"""Opening a Daily."""

import datetime

from aiohttp import web

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.rounds import Purpose
from wordgames.services import daily
from wordgames.services.turn import Turn
from wordgames.web.api import turns
from wordgames.web.api.playing import outcome, started, unchanged
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

routes = web.RouteTableDef()


class Day(Body):
    date: datetime.date | None = None


@routes.post("/api/daily/new")
async def open_daily(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    asked = await Day.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        unfinished = turn.rounds.get(Purpose.DAILY)
        if asked.date not in (None, unfinished.day if unfinished else turn.today):
            return {"round": None} | outcome("refused", _("That Daily is not open now.")), Reply()
        if not (round_ := await daily.open_daily(turn)):
            return {"round": None} | outcome(
                "refused", _("You have already used today's attempt at the Daily.")
            ), Reply()
        return await (unchanged if unfinished or round_.ended else started)(turn, site, round_)

    return await turns.play(request, user, action)
