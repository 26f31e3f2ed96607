"""Calls that skip aiohttp's session must send the same, and bear whatever a server or proxy answers."""

import asyncio
import gzip
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import web

from tests.support.servers import bot_api
from tests.support.world import TOKEN
from wordgames.delivery.session import open_session
from wordgames.delivery.telegram import NO_REPLY, Telegram, TelegramError
from wordgames.delivery.wire import JSON, Wire
from wordgames.settings import Settings

OK = b'{"ok":true,"result":7}'
WHOLE = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(OK), OK)
ZIPPED = gzip.compress(OK)


@pytest.fixture
async def session():
    async with open_session(Settings()) as session:
        yield session


@asynccontextmanager
async def answering(first, *, hangs_up):
    """Yields the address of a server that gives this answer once, and a good one on any later connection."""
    answers, ended = [first], asyncio.Event()

    async def serve(reader, writer):
        answer = answers.pop() if answers else WHOLE
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            await reader.readuntil(b"{}")
            writer.write(answer)
            if not hangs_up:
                await ended.wait()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        try:
            yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            ended.set()


@pytest.mark.parametrize("address", ["127.0.0.1:{}/bot1:a/getMe", "ann:p%40ss@127.0.0.1:{}/папка/a b?c=d"])
async def test_it_sends_what_a_session_would_and_keeps_the_connection(session, address):
    seen = []

    async def answer(request):
        seen.append((request.raw_path, dict(request.headers), await request.read(), request.transport))
        return web.Response(status=418, body=b"tea" * 100_000)

    body = '{"text":"ёж\r\n\r\n"}'.encode()
    async with bot_api(answer) as port:
        url = f"http://{address.format(port)}"
        async with session.post(url, data=body, headers=JSON) as response:
            expected = response.status, await response.read()
        wire = Wire(session, url)
        assert [await wire.post(body), await wire.post(body)] == [expected] * 2
    assert seen == [seen[0]] * 3


@pytest.mark.parametrize(
    "answer",
    [
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(OK), OK),
        b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: %d\r\n\r\n%b" % (len(ZIPPED), ZIPPED),
        b"HTTP/1.0 200 OK\r\n\r\n" + OK,
        b"HTTP/1.1 103 Early Hints\r\n\r\n" + WHOLE,
    ],
    ids=["chunked", "gzip", "no length", "hints first"],
)
async def test_an_answer_is_read_in_any_form(session, answer):
    async with answering(answer, hangs_up=True) as url:
        assert await Telegram(session, url, TOKEN).call("getMe") == 7


@pytest.mark.parametrize(
    ("answer", "hangs_up"),
    [(b"", True), (WHOLE[:20], True), (WHOLE[:-5], True), (WHOLE[:-5], False), (b"SSH-2.0\r\n\r\n", False)],
)
async def test_a_broken_answer_is_no_reply_and_spoils_no_later_call(session, answer, hangs_up):
    async with answering(answer, hangs_up=hangs_up) as url:
        telegram = Telegram(session, url, TOKEN)
        with pytest.raises(TelegramError) as failure:
            await telegram.call("getMe", patience=30 if hangs_up else 1)
        assert failure.value.code == NO_REPLY
        assert await telegram.call("getMe") == 7


async def test_a_redirect_is_followed(session):
    async def answer(request):
        if not request.path.startswith("/moved"):
            raise web.HTTPPermanentRedirect(f"/moved{request.path}")
        return web.json_response({"ok": True, "result": await request.json()})

    async with bot_api(answer) as port:
        assert await Telegram(session, f"http://127.0.0.1:{port}", TOKEN).call("getMe", {"a": 1}) == {"a": 1}
