"""The Mini App's API. A request is one transaction, and a move that is sent twice is made once."""

from collections.abc import Callable
from typing import Annotated

from aiogram.utils.web_app import WebAppUser
from aiohttp import web
from pydantic import Field

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import Fillword
from wordgames.engine.levels import SIZES, Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import Refusal
from wordgames.model.rounds import Round
from wordgames.services import play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn
from wordgames.views import boards
from wordgames.views.boards import Via
from wordgames.views.site import Site
from wordgames.web import turns
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body
from wordgames.web.fillword_state import state

routes = web.RouteTableDef()


class Trace(Body):
    cells: Annotated[tuple[int, ...], Field(max_length=max(SIZES) ** 2)]


class Hint(Body):
    used: Annotated[int, Field(ge=0)]


class NewGame(Body):
    level: Level


@routes.get("/api/fillword")
async def look(request: web.Request) -> web.Response:
    user = caller(request)
    asked = turns.round_id(request.query["round"]) if "round" in request.query else None
    async with turns.reading(request, user) as turn:
        opened = _open_fillwords(turn)
        if asked:
            shown: Round | None = (await _own(turn, asked))[0]
        else:
            shown = max(opened, key=lambda it: it.slot == turn.player.focus, default=None)
        return web.json_response(state(request.app[BACKEND].site, shown, opened))


@routes.post("/api/fillword/new")
async def start(request: web.Request) -> web.Response:
    """With a game in the slot already, that one is returned: there is no free re-roll."""
    user, site = turns.mover(request), request.app[BACKEND].site
    level = (await NewGame.of(request)).level

    async def action(turn: Turn) -> tuple[Json, Reply]:
        opened = await play.start(turn, Fillword.kind, level)
        if isinstance(opened, SlotTaken):
            return _answer(turn, site, opened.round, "unchanged"), Reply()
        return _answer(turn, site, opened, "started"), Reply([boards.board(turn, site, opened)])

    return await turns.play(request, user, action)


@routes.post("/api/fillword/{round}/trace")
async def trace(request: web.Request) -> web.Response:
    user = turns.mover(request)
    cells = (await Trace.of(request)).cells
    return await _move(
        request, user, lambda game, lexicon: game if cells in game.found else game.trace(cells, lexicon)
    )


@routes.post("/api/fillword/{round}/hint")
async def hint(request: web.Request) -> web.Response:
    user = turns.mover(request)
    used = (await Hint.of(request)).used
    return await _move(request, user, lambda game, _lexicon: game.hint() if used == game.effort else game)


@routes.post("/api/fillword/{round}/give-up")
async def give_up(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_, _game = await _own(turn, round_id)
        if round_.ended:
            return _answer(turn, site, round_, "unchanged"), Reply()
        outcome = await play.give_up(turn, play.focus(turn, round_))
        return _answer(turn, site, outcome.round, "lost"), boards.after_move(turn, site, outcome, Via.APP)

    return await turns.play(request, user, action)


async def _move(
    request: web.Request, user: WebAppUser, move: Callable[[Fillword, Lexicon], Fillword | Refusal]
) -> web.Response:
    site, round_id = request.app[BACKEND].site, turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_, before = await _own(turn, round_id)
        after = before if round_.ended else move(before, turn.dictionaries.lexicons[round_.language])
        if after is before:
            return _answer(turn, site, round_, "unchanged"), Reply()
        outcome = await play.move(turn, play.focus(turn, round_), after)
        if isinstance(after, Refusal):
            kind = "refused"
        else:
            kind = (
                "found"
                if after.found != before.found
                else "extra"
                if after.extras != before.extras
                else "hint"
            )
        answer = _answer(turn, site, outcome.round, kind, boards.news(outcome))
        return answer, boards.after_move(turn, site, outcome, Via.APP)

    return await turns.play(request, user, action)


def _answer(turn: Turn, site: Site, round_: Round, kind: str, text: str = "") -> Json:
    return state(site, round_, _open_fillwords(turn)) | {"outcome": {"kind": kind, "text": text}}


async def _own(turn: Turn, round_id: int) -> tuple[Round, Fillword]:
    """Open or ended. Somebody else's round gets the same 404 as one that never was."""
    round_ = await play.find(turn, round_id)
    if not round_ or not isinstance(round_.game, Fillword):
        raise web.HTTPNotFound(text="You have no such Fillword.")
    return round_, round_.game


def _open_fillwords(turn: Turn) -> list[Round]:
    return [it for it in turn.rounds.values() if isinstance(it.game, Fillword)]
