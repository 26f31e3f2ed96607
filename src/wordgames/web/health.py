"""GET /healthz."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from aiohttp import web
from aiohttp.typedefs import Handler

from wordgames.storage.machinery.database import DatabaseDownError

DEADLINE = 3


def health_check(
    try_saving: Callable[[], Awaitable[None]], loops: Callable[[], Mapping[str, bool]]
) -> Handler:
    """`try_saving` raises DatabaseDownError. `loops` tells which of the bot's loops make progress."""
    probe: asyncio.Task[bool] | None = None

    async def can_save() -> bool:
        try:
            async with asyncio.timeout(DEADLINE):
                await try_saving()
        except (DatabaseDownError, TimeoutError):
            return False
        return True

    async def check(_request: web.Request) -> web.Response:
        nonlocal probe
        # Anyone can ask, so requests that come together share one probe.
        if not probe or probe.done():
            probe = asyncio.create_task(can_save())
        parts = {"database": await asyncio.shield(probe), **loops()}
        report = {part: "ok" if works else "failing" for part, works in parts.items()}
        return web.json_response(report, status=200 if all(parts.values()) else 503)

    return check
