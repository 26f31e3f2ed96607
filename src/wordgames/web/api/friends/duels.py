"""Starting a duel, coming to one by its link, the rematch, and the player's list."""

from typing import Annotated

from aiohttp import web
from pydantic import Field

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.model.duels import Duel, Table
from wordgames.services.friends import challenges, duels
from wordgames.services.friends.duels import Entry
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.friends import duels as views
from wordgames.views.play import refusals, rounds
from wordgames.views.site import Site
from wordgames.web.api import shapes
from wordgames.web.api.play import turns
from wordgames.web.api.play.playing import opened, outcome, own
from wordgames.web.api.play.rounds import levels
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

routes = web.RouteTableDef()


class NewDuel(Body):
    kind: str
    level: Level


class Link(Body):
    token: Annotated[str, Field(pattern=r"^[\w-]*$", max_length=64)]


@routes.get("/api/duels")
async def show_list(request: web.Request) -> web.Response:
    site = request.app[BACKEND].site

    async def view(turn: Turn) -> shapes.Duels:
        finished = _("{word}: finished by {n}")
        return {
            "duels": [_entry(it, site) for it in await duels.listed(turn)],
            "challenges": [
                finished.format(word=text.listed(it.game.solution), n=count)
                for it, count in await challenges.listed(turn)
            ],
            "games": [{"kind": it, "name": rounds.game_name(it), "levels": levels(it)} for it in KINDS],
        }

    return await turns.show(request, caller(request), view)


@routes.post("/api/duels/new")
async def start(request: web.Request) -> web.Response:
    user, site, asked = turns.mover(request), request.app[BACKEND].site, await NewDuel.of(request)
    if asked.kind not in KINDS:
        raise web.HTTPBadRequest(text="kind: there is no such game.")

    async def action(turn: Turn) -> tuple[Json, Reply]:
        duel = await duels.start(turn, asked.kind, asked.level)
        if isinstance(duel, Refusal):
            return _refused(duel)
        return {"duel": _entry(Entry(Table(duel, (), False), None, True), site)} | outcome("started"), Reply()

    return await turns.play(request, user, action)


@routes.post("/api/duels/open")
async def follow_link(request: web.Request) -> web.Response:
    user, site, asked = turns.mover(request), request.app[BACKEND].site, await Link.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        return await _enter(turn, site, await duels.find(turn, asked.token) or duels.NoSuchDuel())

    return await turns.play(request, user, action)


@routes.post("/api/duels/{round}/rematch")
async def rematch(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        return await _enter(turn, site, await duels.rematch(turn, await own(turn, round_id, None)))

    return await turns.play(request, user, action)


async def _enter(turn: Turn, site: Site, duel: Duel | Refusal) -> tuple[Json, Reply]:
    got = duel if isinstance(duel, Refusal) else await duels.enter(turn, duel)
    if isinstance(got, Refusal):
        return _refused(got)
    if isinstance(got, SlotTaken):
        return await opened(turn, site, got.round, _("You have another challenge open."))
    return await opened(turn, site, got)


def _refused(refusal: Refusal) -> tuple[Json, Reply]:
    return outcome("refused", refusals.explain(refusal)), Reply()


def _entry(entry: Entry, site: Site) -> shapes.DuelEntry:
    duel = entry.table.duel
    return {
        "token": duel.token,
        "kind": duel.game.kind,
        "title": rounds.duel_name(duel.token),
        "puzzle": views.puzzle(duel),
        "about": views.pitch(duel),
        "status": views.status(entry),
        "rivals": [it.name or _("Anonymous") for it in entry.table.rivals],
        "to_play": entry.to_play,
        "round": entry.round_id,
        "share": views.share_link(duel, site),
    }
