"""TELEGRAM_PROXY, through tinyproxy and microsocks."""

import asyncio
import ssl

import pytest
from aiohttp import web

from tests.operations.forked import ForkedBot
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_sqlite
from tests.support.postgres import free_port
from tests.support.processes import wordgames
from tests.support.quick import needs_processes
from tests.support.servers import PROXY_PASSWORD, bot_api, certificate, proxy
from tests.support.world import TOKEN
from wordgames.delivery.session import open_session
from wordgames.delivery.telegram import Telegram, TelegramError
from wordgames.settings import Settings

pytestmark = needs_processes

both_kinds = pytest.mark.parametrize("scheme", ["http", "socks5"])


@both_kinds
@on_sqlite
async def test_a_game_is_played_through_a_proxy_and_waits_while_that_is_down(world, scheme, tmp_path):
    async def noticed():
        return "TELEGRAM_PROXY failed" in bot.log

    player, port = world.player(), free_port()
    await player.say("/wordle 5")
    miss, answer = *await player.misses(1), (await player.game()).answer
    await world.stop()
    address = f"{scheme}://games:{PROXY_PASSWORD}@127.0.0.1:{port}"
    bot = ForkedBot(tmp_path, world.clock, **world.settings, telegram_proxy=address, log_level="debug")
    try:
        async with proxy(scheme, tmp_path, port):
            await bot.start()
            player.user.send(miss)
            await player.user.until(lambda: "5 guesses left" in player.last.text, PATIENCE)
        await until(noticed)
        calls = world.telegram.calls.copy()
        player.user.send(answer)
        await asyncio.sleep(0.5)
        assert world.telegram.calls == calls, "nothing goes round the proxy"
        async with proxy(scheme, tmp_path, port):
            await player.user.until(lambda: "+25" in player.last.text, PATIENCE)
    finally:
        await bot.kill()
    assert PROXY_PASSWORD not in bot.log
    assert "Traceback" not in bot.log


@both_kinds
async def test_a_wrong_login_or_a_proxy_of_the_other_kind_is_named_without_the_password(scheme, tmp_path):
    port, other = free_port(), {"http": "socks5", "socks5": "http"}[scheme]
    async with proxy(scheme, tmp_path, port):
        for address in (f"{scheme}://games:wrong-{PROXY_PASSWORD}", f"{other}://games:{PROXY_PASSWORD}"):
            async with open_session(Settings(telegram_proxy=f"{address}@127.0.0.1:{port}")) as session:
                with pytest.raises(TelegramError, match=r"TELEGRAM_PROXY failed|timed out") as failure:
                    await Telegram(session, "http://127.0.0.1:1", TOKEN).call("getMe", patience=0.3)
            assert PROXY_PASSWORD not in str(failure.value)


@both_kinds
async def test_https_passes_through_a_proxy(scheme, tmp_path):
    async def answer(request):
        return web.json_response({"ok": True, "result": True})

    files, port = certificate(tmp_path, "localhost"), free_port()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*files)
    async with bot_api(answer, tls) as api_port, proxy(scheme, tmp_path, port) as log:
        status, output = await wordgames(
            tmp_path,
            "delete-webhook",
            bot_token=TOKEN,
            telegram_api_url=f"https://localhost:{api_port}",
            telegram_proxy=f"{scheme}://games:{PROXY_PASSWORD}@127.0.0.1:{port}",
            ssl_cert_file=files[0],
        )
    assert status == 0, output
    assert f"localhost:{api_port}" in log.read_text()


async def test_slow_calls_do_not_queue_for_a_connection():
    """aiohttp's default allows 100 at once."""
    all_there = asyncio.Barrier(150)

    async def answer(request):
        await all_there.wait()
        return web.json_response({"ok": True, "result": True})

    async with bot_api(answer) as port, open_session(Settings()) as session:
        telegram = Telegram(session, f"http://127.0.0.1:{port}", TOKEN)
        assert await asyncio.gather(*(telegram.call("getMe") for _ in range(150))) == [True] * 150
