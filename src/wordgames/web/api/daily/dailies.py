"""Opening a Daily of any date, and the archive's calendar."""

import datetime
from datetime import date
from functools import reduce

from aiohttp import web

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY, month_after
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose
from wordgames.services.daily import archive, puzzles
from wordgames.services.daily.archive import NotInArchive
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import boards
from wordgames.views.play.boards import Via
from wordgames.views.site import Site
from wordgames.web.api import shapes
from wordgames.web.api.daily import calendars
from wordgames.web.api.play import turns
from wordgames.web.api.play.playing import kind_of, opened, outcome, own, unchanged
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

routes = web.RouteTableDef()


class Day(Body):
    date: datetime.date | None = None


@routes.post("/api/daily/new")
async def open_daily(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    day = (await Day.of(request)).date

    async def action(turn: Turn) -> tuple[Json, Reply]:
        unfinished = turn.rounds.get(Purpose.DAILY)
        if unfinished and day in (None, unfinished.day):
            return await unchanged(turn, site, unfinished)
        if day and day != turn.today:
            return await _from_archive(turn, site, day)
        # Naming today's while yesterday's is unfinished closes that one as a loss.
        ending = (
            boards.after_move(turn, site, await playing.give_up(turn, unfinished), Via.APP)
            if unfinished
            else Reply()
        )
        if not (round_ := await puzzles.open_daily(turn)):
            return _refused(_("You have already used today's attempt at the Daily.")), ending
        answer, reply = await opened(turn, site, round_)
        return answer, reduce(Reply.then, reply.send, ending)

    return await turns.play(request, user, action)


async def _from_archive(turn: Turn, site: Site, day: date) -> tuple[Json, Reply]:
    match await archive.open_day(turn, day):
        case NotInArchive() as reason:
            return _refused(_missing(reason)), Reply()
        case SlotTaken(round=other):
            return await opened(turn, site, other, _("Finish this archive game or give it up first."))
        case round_:
            return await opened(turn, site, round_)


def _missing(reason: NotInArchive) -> str:
    if reason is NotInArchive.TOO_OLD:
        return _("The archive does not go back that far.")
    if reason is NotInArchive.NOT_CLOSED:
        return _("That Daily has just ended. It comes to the archive within the hour.")
    return _("That Daily has not begun yet.")


def _refused(reason: str) -> Json:
    return {"round": None} | outcome("refused", reason)


@routes.post("/api/{kind}/{round}/reveal")
async def reveal(request: web.Request) -> web.Response:
    """Shows the solution of a Daily whose time ran out. It cannot be played on after that."""
    kind, user, site = kind_of(request), turns.mover(request), request.app[BACKEND].site
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_ = await own(turn, round_id, kind)
        return await unchanged(turn, site, await archive.reveal(turn, round_) if round_.concealed else round_)

    return await turns.play(request, user, action)


@routes.get("/api/archive")
async def month(request: web.Request) -> web.Response:
    """`?month=2026-12`. Any month that the archive does not have is its latest."""

    async def view(turn: Turn) -> shapes.Archive:
        page = await archive.page(turn, calendars.month_named(request.query.get("month", "")))
        days = calendars.dates(page.month, month_after(page.month) - DAY)
        return {
            "title": text.month(page.month).capitalize(),
            "previous": calendars.month_name(page.earlier) if page.earlier else None,
            "next": calendars.month_name(page.later) if page.later else None,
            "month": calendars.calendar(days, page.marks, turn.today),
        }

    return await turns.show(request, caller(request), view)
