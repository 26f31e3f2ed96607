"""Looking at a round, starting one and moving in it, whatever its kind."""

from dataclasses import fields
from functools import cache
from typing import Any

from aiohttp import web
from pydantic import create_model

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.game import Move
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.friends import duel_tables
from wordgames.services.play import playing
from wordgames.services.play.playing import Ended, Moved, Outcome, Repeated, SlotTaken
from wordgames.services.play.results import Result, result_of
from wordgames.services.play.turn import Turn
from wordgames.views.play import boards
from wordgames.views.play.boards import Via
from wordgames.views.site import Site
from wordgames.web.api.games import app_view
from wordgames.web.api.play import turns
from wordgames.web.api.play.rounds import state
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

routes = web.RouteTableDef()


class NewGame(Body):
    level: Level
    themed: bool = False


@routes.get("/api/{kind}")
@routes.get("/api/rounds/{round}")
async def look(request: web.Request) -> web.Response:
    kind = kind_of(request) if "kind" in request.match_info else None
    user, site = caller(request), request.app[BACKEND].site
    named = request.match_info.get("round", request.query.get("round"))
    asked = None if named is None else turns.round_id(named)

    async def view(turn: Turn) -> Json:
        if asked:
            return await shown(turn, site, await own(turn, asked, kind))
        assert kind
        last = playing.played_last(turn, kind)
        return await shown(turn, site, last) if last else state(turn, site, kind, None)

    def personal(turn: Turn) -> bool:
        """A result and a duel tell of other players too."""
        round_ = playing.find_open(turn, asked) if asked else playing.played_last(turn, kind or "")
        return round_.purpose is not Purpose.DUEL if round_ else not asked

    return await turns.show(request, user, view, personal)


@routes.post("/api/{kind}/new")
async def start(request: web.Request) -> web.Response:
    """With a game in the slot already, that one is returned: there is no free re-roll."""
    kind, user, site = kind_of(request), turns.mover(request), request.app[BACKEND].site
    asked = await NewGame.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        got = await playing.start(turn, kind, asked.level, asked.themed)
        return await opened(turn, site, got.round if isinstance(got, SlotTaken) else got)

    return await turns.play(request, user, action)


@routes.post("/api/{kind}/{round}/give-up")
async def give_up(request: web.Request) -> web.Response:
    kind, user, site = kind_of(request), turns.mover(request), request.app[BACKEND].site
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_ = await own(turn, round_id, kind)
        if round_.ended:
            return await unchanged(turn, site, round_)
        return _moved(turn, site, await playing.give_up(turn, round_), "lost")

    return await turns.play(request, user, action)


@routes.post("/api/{kind}/{round}/{move}")
async def move(request: web.Request) -> web.Response:
    kind = kind_of(request)
    user, site, asked = turns.mover(request), request.app[BACKEND].site, await _move_in(request, kind)
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_ = await own(turn, round_id, kind)
        if round_.ended:
            return await unchanged(turn, site, round_)
        made = await playing.make(turn, round_, asked)
        if isinstance(made, Repeated):
            return await unchanged(turn, site, round_, boards.news(turn, made))
        name = (
            app_view(kind).outcome(asked, made.before, made.after) if isinstance(made, Moved) else "refused"
        )
        return _moved(turn, site, made, name)

    return await turns.play(request, user, action)


def kind_of(request: web.Request) -> str:
    if (kind := request.match_info["kind"]) not in KINDS:
        raise web.HTTPNotFound(text="There is no such game.")
    return kind


async def _move_in(request: web.Request, kind: str) -> Move:
    named = next((it for it in KINDS[kind].rules.moves if it.name == request.match_info["move"]), None)
    if not named:
        raise web.HTTPNotFound(text="That game has no such move.")
    body = await _body_of(named).of(request)
    try:
        return named(**dict(body))
    except ValueError as error:
        raise web.HTTPBadRequest(text=f"body: {error}") from None


@cache
def _body_of(move: Any) -> type[Body]:
    wanted: dict[str, Any] = {it.name: it.type for it in fields(move)}
    return create_model(move.__name__, __base__=Body, **wanted)


async def own(turn: Turn, round_id: int, kind: str | None) -> Round:
    """Open or ended, and of any kind if none is named. Somebody else's gets the 404 of one that never was."""
    round_ = await playing.find(turn, round_id)
    if not round_ or kind not in (None, round_.game.kind):
        raise web.HTTPNotFound(text="You have no such round.")
    return round_


async def shown(turn: Turn, site: Site, round_: Round) -> Json:
    await duel_tables.look(turn, round_)
    return state(turn, site, round_.game.kind, await result_of(turn, round_) if round_.ended else round_)


async def opened(turn: Turn, site: Site, round_: Round, text: str = "") -> tuple[Json, Reply]:
    """A new round posts its board. Any other posts nothing, so typed words go on going where they went."""
    if round_.ended or any(it.id == round_.id for it in turn.snapshot.open_rounds):
        return await unchanged(turn, site, round_, text)
    return await shown(turn, site, round_) | outcome("started"), Reply([boards.board(turn, site, round_)])


async def unchanged(turn: Turn, site: Site, round_: Round, text: str = "") -> tuple[Json, Reply]:
    return await shown(turn, site, round_) | outcome("unchanged", text), Reply()


def outcome(kind: str, text: str = "") -> Json:
    return {"outcome": {"kind": kind, "text": text}}


def _moved(turn: Turn, site: Site, moved: Outcome, name: str) -> tuple[Json, Reply]:
    after: Round | Result = moved.result if isinstance(moved, Ended) else moved.round
    answer = state(turn, site, moved.round.game.kind, after) | outcome(name, boards.news(turn, moved))
    return answer, boards.after_move(turn, site, moved, Via.APP)
