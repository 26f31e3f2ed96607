"""Server-sent events that tell an open app that something has changed, and never what."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from wordgames.services.friends import duel_tables
from wordgames.services.play.turn import Turn, chat_versions
from wordgames.web.api.friends import rivals
from wordgames.web.api.play import turns
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.streams import NoRoomError, Stream, Streams, Versions

STREAMS = web.AppKey("streams", Streams)
# Proxies hang up on a minute's silence, and the page on 45 seconds'.
BEAT_SECONDS = 30.0

routes = web.RouteTableDef()


class Subject(NamedTuple):
    """What a page may watch beside the player's own chat, with `?watch=NAME:ID`."""

    may_watch: Callable[[Turn, int], Awaitable[bool]]
    versions: Versions


SUBJECTS = {"duel": Subject(rivals.may_watch, duel_tables.versions)}


@routes.get("/api/changes", allow_head=False)
async def changes(request: web.Request) -> web.StreamResponse:
    player_id = caller(request).id
    watched = {chat_versions: player_id, **await _subject(request)}
    stream = Stream(watched, hung_up=lambda: request.transport is None)
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
    try:
        with request.app[STREAMS].keeping(player_id, stream), suppress(ConnectionError):
            await response.prepare(request)
            await _tell(request, stream, response)
    except NoRoomError:
        refusal = web.HTTPServiceUnavailable(text="Too many apps are open.")
        refusal.force_close()
        raise refusal from None
    return response


async def _subject(request: web.Request) -> dict[Versions, int]:
    if "watch" not in request.query:
        return {}
    name, _, number = request.query["watch"].partition(":")
    if name not in SUBJECTS:
        raise web.HTTPBadRequest(text="watch: there is no such thing to watch.")
    subject, subject_id = SUBJECTS[name], turns.round_id(number)
    async with turns.reading(request, turns.mover(request)) as turn:
        if not await subject.may_watch(turn, subject_id):
            raise web.HTTPNotFound(text="You have no such thing to watch.")
    return {subject.versions: subject_id}


async def _tell(request: web.Request, stream: Stream, response: web.StreamResponse) -> None:
    """Ends with the quarter of an hour, when a day may have turned. The next stream is let in anew."""
    clock = request.app[BACKEND].clock
    began = turns.quarter(clock())
    while turns.quarter(clock()) == began:
        with suppress(TimeoutError):
            async with asyncio.timeout(BEAT_SECONDS):
                await stream.stirred.wait()
        if stream.closed:
            return
        news = stream.stirred.is_set()
        stream.stirred.clear()
        await response.write(b"data: changed\n\n" if news else b":\n\n")


async def close_streams(app: web.Application) -> None:
    await app[STREAMS].close()
