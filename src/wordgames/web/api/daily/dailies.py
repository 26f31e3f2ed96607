"""Opening a puzzle of any date, and the archive's calendar."""

import datetime
from datetime import date
from functools import reduce

from aiohttp import web
from pydantic import field_validator

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY, LEVELS, month_after
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose
from wordgames.services.daily import archive, puzzles
from wordgames.services.daily.archive import NotInArchive
from wordgames.services.daily.puzzles import AttemptUsed
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import boards, rounds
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
    """With no date, today's. With no kind, that date's ranked one."""

    date: datetime.date | None = None
    kind: str | None = None

    @field_validator("kind")
    @classmethod
    def _dealt_daily(cls, kind: str | None) -> str | None:
        if kind is not None and kind not in LEVELS:
            raise ValueError(f"it must be one of {', '.join(LEVELS)}")
        return kind


@routes.post("/api/daily/new")
async def open_daily(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    asked = await Day.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        if not (asked.date or asked.kind) and (unfinished := turn.rounds.get(Purpose.DAILY)):
            return await unchanged(turn, site, unfinished)
        if asked.date and asked.date != turn.own_today:
            return await _from_archive(turn, site, asked.date, asked.kind)
        return await _todays(turn, site, asked.kind)

    return await turns.play(request, user, action)


async def _todays(turn: Turn, site: Site, kind: str | None) -> tuple[Json, Reply]:
    """Today's ranked one closes an earlier one as a loss."""
    got, ending = await puzzles.open_today(turn, kind), Reply()
    if isinstance(got, SlotTaken) and got.round.purpose is Purpose.DAILY:
        ending = boards.after_move(turn, site, await playing.give_up(turn, got.round), Via.APP)
        got = await puzzles.open_today(turn, kind)
    match got:
        case AttemptUsed():
            return _refused(_("You have already used today's attempt at this puzzle.")), ending
        case SlotTaken(round=other):
            return await opened(turn, site, other, _("Finish this game or give it up first."))
    answer, reply = await opened(turn, site, got)
    return answer, reduce(Reply.then, reply.send, ending)


async def _from_archive(turn: Turn, site: Site, day: date, kind: str | None) -> tuple[Json, Reply]:
    match await archive.open_day(turn, day, kind):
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
        return _("That puzzle has just closed. It comes to the archive within the hour.")
    return _("That puzzle is not out yet.")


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
    """`?month=2026-12&kind=KIND`. A month that the archive lacks is its latest, and such a kind its first."""
    kind = request.query["kind"] if request.query.get("kind") in LEVELS else next(iter(LEVELS))

    async def view(turn: Turn) -> shapes.Archive:
        page = await archive.page(turn, calendars.month_named(request.query.get("month", "")), kind)
        days = calendars.dates(page.month, month_after(page.month) - DAY)
        return {
            "title": text.month(page.month).capitalize(),
            "kind": kind,
            "kinds": [{"id": it, "name": rounds.game_name(it)} for it in LEVELS],
            "shown": calendars.month_name(page.month),
            "previous": calendars.month_name(page.earlier) if page.earlier else None,
            "next": calendars.month_name(page.later) if page.later else None,
            "month": calendars.calendar(days, page.marks, turn.own_today),
        }

    return await turns.show(request, caller(request), view)
