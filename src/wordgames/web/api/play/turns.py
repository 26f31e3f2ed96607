"""What every route of the Mini App's API shares: the sign-in, the flood limit, the turn and its errors."""

import asyncio
import hmac
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Annotated

from aiohttp import web
from pydantic import Field, TypeAdapter, ValidationError

from wordgames.delivery.incoming.flood import QUIET_SECONDS, Admission, FloodLimit
from wordgames.delivery.replies import Reply
from wordgames.i18n import closest_language, speaking
from wordgames.model.messages import Address
from wordgames.services.play import screens
from wordgames.services.play.turn import Turn, Visitor, arrive, look
from wordgames.storage.machinery.database import DatabaseDownError, NotReadyError, Transaction, restartable
from wordgames.web import assets
from wordgames.web.auth import MAX_ID, Caller, caller
from wordgames.web.backend import BACKEND

log = logging.getLogger(__name__)

FLOOD = web.AppKey("flood", FloodLimit)
DEADLINE = 15

State = Mapping[str, object]
# Takes a turn in the player's language. Returns the page's answer, and the messages for the chat.
Action = Callable[[Turn], Awaitable[tuple[State, Reply]]]

_ROUND_ID = TypeAdapter[int](Annotated[int, Field(ge=1, le=MAX_ID)])


def mover(request: web.Request) -> Caller:
    """The caller, who is held to the same flood limit as in the chat."""
    user, now = caller(request), request.app[BACKEND].clock().timestamp()
    if request.app[FLOOD].judge(user.id, now, None, tap=False) is not Admission.PASS:
        raise web.HTTPTooManyRequests(text="Too many moves.", headers={"Retry-After": str(QUIET_SECONDS + 1)})
    return user


def round_id(text: str) -> int:
    try:
        return _ROUND_ID.validate_python(text)
    except ValidationError:
        raise web.HTTPBadRequest(text="That is not an id.") from None


def quarter(now: datetime) -> int:
    """Which quarter of an hour it is. In every time zone, days and deadlines turn with one."""
    return int(now.timestamp()) // (15 * 60)


@asynccontextmanager
async def reading(request: web.Request, user: Caller) -> AsyncIterator[Turn]:
    """A turn that takes no lock and stores nothing, not even a new player."""
    async with _in_time():
        while True:
            async with request.app[BACKEND].runner.reading() as db:
                try:
                    with restartable():
                        turn = await _look(db, request, user)
                except NotReadyError as missing:
                    make = missing.make
                else:
                    with speaking(turn.player.language):
                        yield turn
                    return
            await asyncio.to_thread(make)


async def show(
    request: web.Request,
    user: Caller,
    view: Callable[[Turn], Awaitable[State]],
    personal: Callable[[Turn], bool] = lambda _turn: False,
) -> web.Response:
    """Answers a read, with 304 if the caller has seen this state.

    A `personal` view changes only with the player's own turns and with the clock, so it is found unchanged
    without being made.
    """
    async with reading(request, user) as turn:
        if not personal(turn):
            return tagged(request, turn, await view(turn))
        tag = _tag(request, (turn.snapshot, turn.player.language, quarter(turn.now)))
        return _unchanged(request, tag) or _response(turn, await view(turn), tag)


def tagged(request: web.Request, turn: Turn, state: State) -> web.Response:
    tag = _tag(request, (turn.player.language, turn.player.high_contrast, state))
    return _unchanged(request, tag) or _response(turn, state, tag)


def _tag(request: web.Request, state: object) -> str:
    """Keyed, since a state may hold an answer, and anyone could try every word against a plain hash."""
    key = request.app[BACKEND].token.encode()
    return hmac.digest(key, f"etag:{assets.address()}:{request.path_qs}:{state}".encode(), "sha256")[
        :12
    ].hex()


def _unchanged(request: web.Request, tag: str) -> web.Response | None:
    seen = any(it.value == tag for it in request.if_none_match or ())
    return web.Response(status=304, headers={"ETag": f'"{tag}"'}) if seen else None


def _response(turn: Turn, state: State, tag: str | None = None) -> web.Response:
    body = {**state, "language": turn.player.language, "contrast": turn.player.high_contrast}
    response = web.json_response(text=json.dumps(body, ensure_ascii=False))
    response.etag = tag
    return response


async def play(request: web.Request, user: Caller, action: Action) -> web.Response:
    """The action may be run more than once. If it raises, nothing is stored."""
    response = web.Response()

    async def work(db: Transaction) -> Reply:
        nonlocal response
        turn = await _look(db, request, user)
        # The launch data may be hours old, so a name that the chat has seen is the better one.
        arrive(turn, f"{user.first_name} {user.last_name or ''}" if turn.is_new else None)
        with speaking(turn.player.language):
            answer, reply = await action(turn)
        if reply.newest:
            screens.show(turn, reply.newest.sort)
        response = _response(turn, answer)
        return reply

    async with _in_time():
        await request.app[BACKEND].runner.run(Address(user.id), work)
    return response


async def _look(db: Transaction, request: web.Request, user: Caller) -> Turn:
    backend = request.app[BACKEND]
    visitor = Visitor(user.id, language=closest_language(user.language_code, backend.dictionaries.languages))
    return await look(db, backend.clock(), backend.dictionaries, Address(user.id), visitor)


@asynccontextmanager
async def _in_time() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(DEADLINE):
            yield
    except (DatabaseDownError, TimeoutError) as error:
        log.warning("A Mini App request was left to be sent again: %r", error)
        raise web.HTTPServiceUnavailable(text="Try again.") from None
