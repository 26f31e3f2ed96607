"""The Bot API and the chat page over HTTP."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from aiohttp import web

from wordgames.demo.api import methods
from wordgames.demo.checks.files import MAX_DOCUMENT_BYTES
from wordgames.demo.checks.params import Params, Upload
from wordgames.demo.errors import ApiError, too_many_requests
from wordgames.demo.faults import BadGateway, Failure, FloodWait, LostReply
from wordgames.demo.page.routes import routes
from wordgames.demo.telegram import Telegram

HOST = "127.0.0.1"

_TOKEN = re.compile(r"[0-9]+:[\w-]+")
_BAD_GATEWAY = "<html><head><title>502 Bad Gateway</title></head><body><h1>502 Bad Gateway</h1></body></html>"


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0, players_file: Path | None = None) -> AsyncIterator[str]:
    """Listens on loopback and yields the base URL. Port 0 takes a free one; a busy one raises OSError.

    The chat page keeps the players who are added to it in `players_file`.
    """
    app = web.Application(client_max_size=MAX_DOCUMENT_BYTES + 2**20)
    app.router.add_route("*", "/bot{token}/{method}", partial(_answer, telegram))
    app.add_routes(routes(telegram, players_file))
    app.router.add_route("*", "/{path:.*}", _not_found)
    # A poll must end with its connection, or it would take updates for a bot that was killed.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
        await telegram.replace_webhook(None)


async def _answer(telegram: Telegram, request: web.Request) -> web.Response:
    try:
        _check_token(telegram, request.match_info["token"])
        method = methods.spelled(request.match_info["method"])
        params = await _read_params(request)
        telegram.calls[method] += 1
        if delay := telegram.delay(method):
            await asyncio.sleep(delay)
        return await _call_or_fail(telegram, request, method, params)
    except ApiError as error:
        telegram.errors[error.code] += 1
        return _refusal(error)


async def _call_or_fail(
    telegram: Telegram, request: web.Request, method: str, params: Params
) -> web.Response:
    chat_id = params.text("chat_id")
    telegram.flood.check(chat_id or method)
    match telegram.take_fault(method, chat_id):
        case FloodWait(seconds):
            telegram.flood.refuse(chat_id or method, seconds)
            raise too_many_requests(seconds)
        case Failure(code, description):
            raise ApiError(code, description)
        case BadGateway():
            return web.Response(status=502, text=_BAD_GATEWAY, content_type="text/html")
        case LostReply():
            with suppress(ApiError):
                await methods.call(telegram, method, params)
            if request.transport:
                request.transport.abort()
            return web.Response()
    return web.json_response({"ok": True, "result": await methods.call(telegram, method, params)})


def _check_token(telegram: Telegram, token: str) -> None:
    if token != telegram.token:
        raise ApiError(401, "Unauthorized") if _TOKEN.fullmatch(token) else ApiError(404, "Not Found")


async def _read_params(request: web.Request) -> Params:
    try:
        is_json = request.content_type == "application/json" and request.can_read_body
        values = {**request.query, **await (request.json() if is_json else request.post())}
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (ValueError, TypeError):
        raise ApiError(400, "Bad Request: can't parse the request body") from None
    for name, value in values.items():
        if isinstance(value, web.FileField):
            with value.file:
                values[name] = Upload(unquote(value.filename), value.file.read())
    return Params(values)


async def _not_found(request: web.Request) -> web.Response:
    return _refusal(ApiError(404, "Not Found"))


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.to_json(), status=error.code)
