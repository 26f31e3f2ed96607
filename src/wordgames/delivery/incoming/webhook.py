"""The webhook. It answers 200 only after the commit; on anything else Telegram sends the update again."""

import asyncio
import json
import logging
from secrets import compare_digest

from aiohttp import web
from aiohttp.typedefs import Handler

from wordgames.delivery.incoming.queues import Queues
from wordgames.delivery.updates import field
from wordgames.storage.machinery.database import DatabaseDownError

log = logging.getLogger(__name__)

PATH = "/telegram"
MAX_BODY = 1024 * 1024
DEADLINE = 30


def is_genuine(request: web.Request, secret: str | None) -> bool:
    given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    return bool(secret and given.isascii() and compare_digest(given, secret))


def webhook(queues: Queues, secret: str) -> Handler:
    async def receive(request: web.Request) -> web.Response:
        if not is_genuine(request, secret):
            raise web.HTTPUnauthorized(text="Wrong secret token.")
        if (request.content_length or 0) > MAX_BODY:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY, request.content_length or 0)
        try:
            async with asyncio.timeout(DEADLINE):
                await queues.apply_now(_parse(await request.clone(client_max_size=MAX_BODY).read()))
        except (DatabaseDownError, TimeoutError) as error:
            log.warning("An update was left for Telegram to send again: %r", error)
            raise web.HTTPServiceUnavailable(text="Try again.") from None
        except (ConnectionError, web.RequestPayloadError):
            raise web.HTTPBadRequest(text="The body is broken.") from None
        return web.Response()

    return receive


def _parse(body: bytes) -> dict[str, object]:
    try:
        update: dict[str, object] = json.loads(body)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="The body is not JSON.") from None
    if field(update, int, "update_id") is None:
        raise web.HTTPBadRequest(text="The body is not an update.")
    return update
