"""Listening on HTTP_PORT and METRICS_PORT. Their connections are counted together."""

import asyncio
import errno
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from wordgames.errors import SetupError
from wordgames.settings import Settings
from wordgames.web.connections import CONNECTIONS

# Connections that the system holds until they are accepted. They are no open files of ours yet.
BACKLOG = 1024


class PortInUseError(SetupError):
    """Another process has it, which may be a copy of the bot."""


@asynccontextmanager
async def listening(
    pages: web.Application, settings: Settings, listener: socket.socket | None, grace_seconds: float
) -> AsyncIterator[int]:
    """Yields the pages' port. With a `listener`, they are served on that socket."""
    async with AsyncExitStack() as stack:

        async def serve(app: web.Application, name: str, port: int, sock: socket.socket | None = None) -> int:
            runner = web.AppRunner(app, shutdown_timeout=grace_seconds if app is pages else 0.1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            assert runner.server
            accept = partial(pages[CONNECTIONS].accept, runner.server)
            place: dict[str, Any] = {"sock": sock} if sock else {"host": settings.http_host, "port": port}
            try:
                server = await asyncio.get_running_loop().create_server(accept, backlog=BACKLOG, **place)
            except (OSError, UnicodeError) as error:
                raise _refusal(name, settings.http_host, port, error) from None
            stack.callback(server.close)
            return int(server.sockets[0].getsockname()[1])

        port = await serve(pages, "HTTP_PORT", settings.http_port, listener)
        if settings.metrics_port:
            metrics = web.Application()
            metrics.router.add_get("/{path:.*}", make_aiohttp_handler())
            await serve(metrics, "METRICS_PORT", settings.metrics_port)
        yield port


async def try_port(name: str, host: str, port: int) -> None:
    """Raises the SetupError that a start would. It never listens, so it takes nobody's connection."""
    loop = asyncio.get_running_loop()
    try:
        (await loop.create_server(asyncio.Protocol, host, port, start_serving=False)).close()
    except (OSError, UnicodeError) as error:
        raise _refusal(name, host, port, error) from None


def _refusal(name: str, host: str, port: int, error: OSError | UnicodeError) -> SetupError:
    if isinstance(error, socket.gaierror | UnicodeError) or not error.errno:
        return SetupError(
            f"Cannot listen on {host}: it is no address of this machine.\n"
            "Change HTTP_HOST to one with no port, such as 127.0.0.1."
        )
    kind = PortInUseError if error.errno == errno.EADDRINUSE else SetupError
    return kind(f"Cannot listen on {host}:{port}: {os.strerror(error.errno)}.\nChange {name} or HTTP_HOST.")
