"""The Mini App's API. A request is one transaction, and a move that is sent twice is made once."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Annotated

from aiogram.utils.web_app import WebAppUser
from aiohttp import web
from pydantic import Field, TypeAdapter, ValidationError

from wordgames.bot import boards
from wordgames.delivery import replies
from wordgames.delivery.flood import QUIET_SECONDS, FloodLimit, Verdict
from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import Fillword
from wordgames.engine.levels import SIZES, Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import Refusal
from wordgames.i18n import closest_language, speaking
from wordgames.services import play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn, begin
from wordgames.storage import players
from wordgames.storage.database import DatabaseDownError, Transaction
from wordgames.storage.rounds import Round, Slot
from wordgames.views.fillword import news
from wordgames.views.refusals import explain
from wordgames.views.site import Site
from wordgames.web.auth import MAX_ID, caller
from wordgames.web.backend import BACKEND, Backend
from wordgames.web.bodies import Body
from wordgames.web.fillword_state import state

log = logging.getLogger(__name__)

FLOOD = web.AppKey("flood", FloodLimit)

_ROUND_ID = TypeAdapter[int](Annotated[int, Field(ge=1, le=MAX_ID)])

routes = web.RouteTableDef()


class Trace(Body):
    cells: Annotated[tuple[int, ...], Field(max_length=max(SIZES) ** 2)]


class Hint(Body):
    used: Annotated[int, Field(ge=0)]


class NewGame(Body):
    level: Level


@routes.get("/api/fillword")
async def look(request: web.Request) -> web.Response:
    backend, user = request.app[BACKEND], caller(request)
    asked = _round_id(request.query["round"]) if "round" in request.query else None
    async with _transaction(backend) as db:
        # An app that is left open keeps looking, and must not bring back a player who was erased.
        if not asked and not await players.lock(db, user.id):
            with speaking(closest_language(user.language_code)):
                return web.json_response(state(backend.site, None, ()))
        turn = await _begin(db, backend, user)
        opened = await _open_fillwords(turn)
        if asked:
            shown: Round | None = (await _own(turn, asked))[0]
        else:
            shown = max(opened, key=lambda it: it.slot == turn.player.focus, default=None)
        with speaking(turn.player.language):
            return web.json_response(state(backend.site, shown, opened))


@routes.post("/api/fillword/new")
async def start(request: web.Request) -> web.Response:
    """With a game in the slot already, that one is returned: there is no free re-roll."""
    user, site = _mover(request), request.app[BACKEND].site
    level = (await NewGame.of(request)).level
    async with _turn(request, user) as turn:
        opened = await play.start(turn, Slot.FILLWORD, level)
        if isinstance(opened, SlotTaken):
            return await _answer(turn, site, opened.round, _outcome("unchanged"))
        await replies.send(turn.db, user.id, boards.board(turn, site, opened), turn.now)
        return await _answer(turn, site, opened, _outcome("started"))


@routes.post("/api/fillword/{round}/trace")
async def trace(request: web.Request) -> web.Response:
    user = _mover(request)
    cells = (await Trace.of(request)).cells
    return await _move(
        request, user, lambda game, lexicon: game if cells in game.found else game.trace(cells, lexicon)
    )


@routes.post("/api/fillword/{round}/hint")
async def hint(request: web.Request) -> web.Response:
    user = _mover(request)
    used = (await Hint.of(request)).used
    return await _move(request, user, lambda game, _lexicon: game.hint() if used == game.effort else game)


@routes.post("/api/fillword/{round}/give-up")
async def give_up(request: web.Request) -> web.Response:
    user, site = _mover(request), request.app[BACKEND].site
    round_id = _round_id(request.match_info["round"])
    async with _turn(request, user) as turn:
        round_, _game = await _own(turn, round_id)
        if round_.ended:
            return await _answer(turn, site, round_, _outcome("unchanged"))
        round_ = await play.give_up(turn, await play.focus(turn, round_))
        await _show_in_chat(turn, site, round_)
        return await _answer(turn, site, round_, _outcome("lost"))


async def _move(
    request: web.Request, user: WebAppUser, move: Callable[[Fillword, Lexicon], Fillword | Refusal]
) -> web.Response:
    site, round_id = request.app[BACKEND].site, _round_id(request.match_info["round"])
    async with _turn(request, user) as turn:
        round_, before = await _own(turn, round_id)
        after = before if round_.ended else move(before, turn.dictionaries.lexicons[round_.language])
        if after is before:
            return await _answer(turn, site, round_, _outcome("unchanged"))
        await play.focus(turn, round_)
        if isinstance(after, Refusal):
            return await _answer(turn, site, round_, _outcome("refused", explain(after)))
        round_ = await play.keep(turn, round_, after)
        await _show_in_chat(turn, site, round_)
        kind = (
            "found" if after.found != before.found else "extra" if after.extras != before.extras else "hint"
        )
        return await _answer(turn, site, round_, _outcome(kind, news(before, after)))


async def _show_in_chat(turn: Turn, site: Site, round_: Round) -> None:
    ending = await boards.after_move(turn, site, round_) if round_.ended else replies.Reply()
    reply = replace(ending, edit=boards.board(turn, site, round_))
    await replies.post(turn.db, turn.player.id, reply, turn.now)


def _outcome(kind: str, text: str = "") -> Json:
    return {"outcome": {"kind": kind, "text": text}}


async def _answer(turn: Turn, site: Site, round_: Round, outcome: Json) -> web.Response:
    return web.json_response(state(site, round_, await _open_fillwords(turn)) | outcome)


def _mover(request: web.Request) -> WebAppUser:
    """The caller, who is held to the same flood limit as in the chat."""
    user, now = caller(request), request.app[BACKEND].clock().timestamp()
    if request.app[FLOOD].judge(user.id, now, None, tap=False) is not Verdict.PASS:
        raise web.HTTPTooManyRequests(text="Too many moves.", headers={"Retry-After": str(QUIET_SECONDS + 1)})
    return user


def _round_id(text: str) -> int:
    try:
        return _ROUND_ID.validate_python(text)
    except ValidationError:
        raise web.HTTPBadRequest(text="That is not the id of a round.") from None


async def _own(turn: Turn, round_id: int) -> tuple[Round, Fillword]:
    """Open or ended. Somebody else's round gets the same 404 as one that never was."""
    round_ = await play.find_open(turn, round_id) or await play.find(turn, round_id)
    if not round_ or not isinstance(round_.game, Fillword):
        raise web.HTTPNotFound(text="You have no such Fillword.")
    return round_, round_.game


async def _open_fillwords(turn: Turn) -> list[Round]:
    return [it for it in (await play.open_rounds(turn)).values() if isinstance(it.game, Fillword)]


async def _begin(db: Transaction, backend: Backend, user: WebAppUser) -> Turn:
    # The launch data may be hours old, so a name that the chat has seen is the better one.
    known = await players.get(db, user.id)
    name = known.name if known else f"{user.first_name} {user.last_name or ''}"
    return await begin(
        db, backend.clock(), backend.dictionaries, user.id, name, closest_language(user.language_code)
    )


@asynccontextmanager
async def _turn(request: web.Request, user: WebAppUser) -> AsyncIterator[Turn]:
    """A turn in the player's language, whose messages go out once it has committed."""
    backend = request.app[BACKEND]
    async with _transaction(backend) as db:
        turn = await _begin(db, backend, user)
        with speaking(turn.player.language):
            yield turn
    backend.wake_sender()


@asynccontextmanager
async def _transaction(backend: Backend) -> AsyncIterator[Transaction]:
    try:
        async with backend.database.transaction() as db:
            yield db
    except DatabaseDownError as error:
        log.warning("A Mini App request was left to be sent again: %r", error)
        raise web.HTTPServiceUnavailable(text="Try again.") from None
