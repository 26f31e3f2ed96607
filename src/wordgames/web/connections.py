"""A bounded number of HTTP connections. A new one always gets in: an old one is closed to make room."""

import asyncio
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from aiohttp import web

# The rest are for connections whose request has yet to arrive, and for the webhook.
BUSY_SHARE = 0.75
# After an early answer, the rest of the body is waited for so long. A stop has to wait for that too.
LINGER_SECONDS = 2


class Connections:
    """The one to go is the longest idle, or the oldest of the client who keeps the most at work."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: set[web.RequestHandler] = set()
        # Dictionaries, for their order.
        self._idle: dict[web.RequestHandler, None] = {}
        self._busy: dict[Hashable, dict[web.RequestHandler, None]] = {}
        self._busy_count = 0

    def accept(self, server: web.Server) -> web.RequestHandler:
        """A protocol factory, once it is given the server."""
        return _Counted(self, server)

    def opened(self, connection: web.RequestHandler) -> None:
        self._open.add(connection)
        self._idle[connection] = None
        if len(self._open) > self._most:
            self._close(next(iter(self._idle)))

    def closed(self, connection: web.RequestHandler) -> None:
        self._open.discard(connection)
        self._idle.pop(connection, None)

    @contextmanager
    def at_work(self, connection: web.RequestHandler, client: Hashable) -> Iterator[None]:
        """For as long as a request or a stream lasts. That of the client None is never cut short."""
        self._idle.pop(connection, None)
        if client is not None:
            self._busy.setdefault(client, {})[connection] = None
            self._busy_count += 1
            if self._busy_count > self._most * BUSY_SHARE:
                greediest = max(self._busy, key=lambda it: len(self._busy[it]))
                self._end_work(oldest := next(iter(self._busy[greediest])), greediest)
                self._close(oldest)
        try:
            yield
        finally:
            self._end_work(connection, client)
            if connection in self._open:
                self._idle[connection] = None

    def _end_work(self, connection: web.RequestHandler, client: Hashable) -> None:
        if connection in (theirs := self._busy.get(client, {})):
            del theirs[connection]
            self._busy_count -= 1
            if not theirs:
                del self._busy[client]

    def _close(self, connection: web.RequestHandler) -> None:
        self.closed(connection)
        if connection.transport:
            connection.transport.abort()


class _Counted(web.RequestHandler):
    def __init__(self, connections: Connections, server: web.Server) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(server, loop=loop, lingering_time=LINGER_SECONDS, access_log=None)  # type: ignore[arg-type]
        self._counted_in = connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._counted_in.opened(self)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._counted_in.closed(self)
        super().connection_lost(exc)


CONNECTIONS = web.AppKey("connections", Connections)
