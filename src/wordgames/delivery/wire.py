"""Posting JSON with less than half the CPU of a session's request, which would be a sixth of a move's cost.

The session's connector still keeps the connections, with their TLS and proxy, and aiohttp's parser reads the
answer. This leans on a connection's `protocol`, which aiohttp does not document.
tests/operations/test_wire.py compares it with a session.
"""

import asyncio

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

JSON = {"Content-Type": "application/json"}


class Wire:
    """To one address."""

    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session = session
        self._request = aiohttp.ClientRequest("POST", URL(url), headers=JSON, loop=asyncio.get_running_loop())
        lines = [f"{name}: {it}" for name, it in self._request.headers.items() if name != "Content-Length"]
        self._head = "\r\n".join([f"POST {self._request.url.raw_path_qs} HTTP/1.1", *lines]).encode()

    async def post(self, body: bytes) -> tuple[int, bytes]:
        """The answer's status and body. Raises ClientError or OSError. It follows no redirect."""
        if not (connector := self._session.connector):
            raise aiohttp.ClientConnectionError("The session is closed")
        connection = await connector.connect(self._request, [], self._session.timeout)
        try:
            protocol, transport = connection.protocol, connection.transport
            if protocol is None or transport is None or transport.is_closing():
                raise aiohttp.ServerDisconnectedError
            protocol.set_response_params(read_until_eof=True)
            transport.write(b"%b\r\nContent-Length: %d\r\n\r\n%b" % (self._head, len(body), body))
            message, content = await protocol.read()
            while message.code < 200:
                message, content = await protocol.read()
            answer = message.code, await content.read()
            connection.release()
            return answer
        except (HttpProcessingError, aiohttp.EofStream) as error:
            raise aiohttp.ClientPayloadError("The answer is not HTTP") from error
        finally:
            # Unless it has been released: a late answer must not be taken for the next call's.
            connection.close()
