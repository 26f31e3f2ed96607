"""The chat page's server side: its files, and a socket that carries actions in and the chat out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from aiohttp import web

from wordgames.demo.page.room import Room
from wordgames.demo.page.tab import Tab
from wordgames.demo.telegram import Telegram

_FILES = Path(__file__).parent
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-src http: https:; frame-ancestors 'none'",
}


def routes(telegram: Telegram, players_file: Path | None) -> list[web.RouteDef]:
    # Where only the Bot API is used, the page's players never appear.
    room = cache(partial(Room, telegram, players_file))
    if players_file:
        room()
    return [
        web.get("/", _file),
        web.get(r"/page/{name:[a-z]+\.(?:js|css|svg)}", _file),
        web.get("/files/{id}", partial(_upload, telegram)),
        web.get("/socket", partial(_socket, room)),
    ]


async def _file(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_FILES / request.match_info.get("name", "index.html"), headers=_HEADERS)


async def _upload(telegram: Telegram, request: web.Request) -> web.Response:
    file = telegram.files.by_id.get(request.match_info["id"])
    if not file:
        raise web.HTTPNotFound
    return web.Response(body=file.content, headers={"Content-Disposition": "attachment"})


async def _socket(get_room: Callable[[], Room], request: web.Request) -> web.WebSocketResponse:
    # Browsers let any site open a socket to loopback.
    if request.headers.get("Origin", "").partition("://")[2] != request.host:
        raise web.HTTPForbidden(text="Only the chat page may open this socket")
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    room = get_room()
    numbered = {str(number): user for number, user in enumerate(room.players, 1)}
    user = numbered.get(request.query.get("player", ""), room.player(1))
    tab = Tab(room, user, in_group=request.query.get("chat") == "group")
    room.telegram.toast_watchers.append(tab.toast)
    writer = asyncio.create_task(_write(tab, socket))
    try:
        async for frame in socket:
            try:
                tab.act(frame.json())
            except (ValueError, TypeError) as problem:
                tab.tell({"type": "error", "text": str(problem)})
    finally:
        writer.cancel()
        room.telegram.toast_watchers.remove(tab.toast)
    return socket


async def _write(tab: Tab, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await tab.telegram.changes.until(tab.has_news, None)
            await socket.send_json(tab.news.pop(0))
