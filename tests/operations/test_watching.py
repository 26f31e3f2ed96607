"""Health, metrics and logs."""

import asyncio
import json
import logging
from contextlib import asynccontextmanager
from urllib.parse import quote

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.operations.replicas import SECRET, both_modes, use_mode
from tests.operations.waiting import until
from tests.support.chat import on_postgres, on_sqlite
from tests.support.postgres import free_port
from tests.support.quick import takes_long
from tests.support.world import TOKEN
from wordgames.delivery.incoming import polling
from wordgames.demo import faults
from wordgames.errors import SetupError
from wordgames.logs import configure_logging
from wordgames.settings import Settings
from wordgames.web import health

HEALTHY = (200, {"database": "ok", "updates": "ok", "replies": "ok", "jobs": "ok"})
NO_DATABASE = (503, HEALTHY[1] | {"database": "failing"})


async def healthz(world):
    async with asyncio.timeout(20), aiohttp.request("GET", f"{world.public_url}/healthz") as reply:
        return reply.status, await reply.json()


async def turns(world, report):
    async def reported():
        return await healthz(world) == report

    await until(reported)


@on_postgres
@both_modes
async def test_health_fails_with_the_database_and_a_move_waits_for_it(world, postgres, mode):
    await use_mode(world, mode)
    player = world.player()
    assert await healthz(world) == HEALTHY
    await asyncio.to_thread(postgres.stop)
    try:
        player.user.send("/wordle 5", date=world.clock())
        assert await healthz(world) == NO_DATABASE
    finally:
        await asyncio.to_thread(postgres.start)
    await turns(world, HEALTHY)
    await player.user.until(lambda: player.user.messages, 60)
    assert "5 letters" in player.last.text


@asynccontextmanager
async def cable(port):
    """Relays to a loopback port. While the yielded event is clear, nothing passes and nothing is closed."""
    plugged = asyncio.Event()
    plugged.set()

    async def pump(reader, writer):
        try:
            while data := await reader.read(65536):
                await plugged.wait()
                writer.write(data)
        finally:
            writer.close()

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer), return_exceptions=True)

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1], plugged
    finally:
        plugged.set()
        server.close()


@on_postgres
async def test_health_fails_when_the_database_goes_silent(world, postgres, monkeypatch):
    async with cable(postgres.port) as (port, plugged):
        world.settings["database_url"] = world.database_url.replace(f":{postgres.port}/", f":{port}/")
        await world.restart()
        await asyncio.gather(*(healthz(world) for _ in range(6)))
        with monkeypatch.context() as patch:
            patch.setattr(health, "DEADLINE", 0.3)
            plugged.clear()
            assert await healthz(world) == NO_DATABASE
        plugged.set()
        await turns(world, HEALTHY)
        await world.stop()


@on_sqlite
@takes_long
async def test_health_fails_when_polling_does(world, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(polling, "STALE_AFTER", 0.5)
        world.telegram.fail("getUpdates", faults.server_error(), times=4)
        world.player().user.send("/help")
        await turns(world, (503, HEALTHY[1] | {"updates": "failing"}))
    await world.settle()
    assert await healthz(world) == HEALTHY


@on_sqlite
async def test_a_revoked_token_stops_the_bot_with_the_cause(world):
    world.telegram.token = "4242:a-new-token"
    world.player().user.send("/help")

    async def stopped():
        try:
            await healthz(world)
        except aiohttp.ClientError:
            return True

    await until(stopped)
    with pytest.raises(SetupError, match="no longer accepts BOT_TOKEN"):
        await world.stop()


@on_sqlite
@takes_long
async def test_metrics_count_what_happened_on_a_port_of_their_own(troubled):
    world, port = troubled, free_port()
    world.settings["metrics_port"] = port
    await world.restart()

    async def scrape():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as reply:
            families = text_string_to_metric_families(await reply.text())
        return {
            (it.name.removeprefix("wordgames_"), *sorted(it.labels.values())): it.value
            for family in families
            for it in family.samples
        }

    before, player = await scrape(), world.player()
    world.telegram.fail("sendMessage", faults.server_error())
    await player.say("/wordle 5")
    await player.win()
    malformed = {"date": "soon", "text": "/help", "chat": player.user.chat.json, "from": player.user.profile}
    world.telegram.push({"message": malformed})
    world.telegram.repeat(player.user.send("/top"))
    await world.settle()
    after = await scrape()
    expected = {
        ("updates_total", "applied"): 3,
        ("updates_total", "failed"): 1,
        ("updates_total", "repeated"): 1,
        ("update_seconds_count",): 5,
        ("telegram_errors_total", "500", "sendMessage"): 1,
        ("games_total", "started", "wordle"): 1,
        ("games_total", "won", "wordle"): 1,
    }
    assert {key: after[key] - before.get(key, 0) for key in expected} == expected

    world.telegram.fail("sendMessage", faults.flood_wait(600))
    player.user.send("/help", date=world.clock())
    await world.telegram.drained()
    world.clock.advance(seconds=100)

    async def shows_the_stuck_reply():
        now = await scrape()
        return now["outbox_size",] == 1 and 100 <= now["outbox_age_seconds",] < 200

    await until(shows_the_stuck_reply)
    async with aiohttp.request("GET", f"{world.public_url}/metrics") as reply:
        assert reply.status == 404


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize(
    ("password", "url"),
    [
        ("Xy7plain", "postgres://games:Xy7plain@db/games"),
        ("Xy7@/ ü", "postgres://games:Xy7%40%2F%20%C3%BC@db/games"),
        ("Xy7#?[:", "postgres://games:Xy7#?[:@db/games"),
        ("Xy7query", "postgres://db/games?user=games&password=Xy7query"),
        ('Xy7"\\', "postgres://games@db/games"),
    ],
)
def test_no_secret_reaches_a_log_or_a_traceback(log_format, password, url, capsys, monkeypatch):
    if "Xy7" not in url:
        monkeypatch.setenv("PGPASSWORD", password)
    values = {"bot_token": TOKEN, "webhook_secret": SECRET, "database_url": url, "log_format": log_format}
    configure_logging(Settings(_env_file=None, **values))
    leak = f"/bot{TOKEN}/getMe {quote(TOKEN)} {SECRET} {url} {password} {quote(password, safe='')}"
    try:
        raise OSError(leak) from KeyError(password)
    except OSError as error:
        logging.getLogger("some.library").exception("It failed: %r", error, extra={"request": [leak]})

    log = capsys.readouterr().err
    assert "Traceback" in log
    assert "/bot4242:***/getMe" in log
    assert [secret for secret in (TOKEN.partition(":")[2], SECRET, "Xy7") if secret in log] == []


@pytest.mark.parametrize("password", ["", "level", '": "', "e"])
def test_a_json_log_is_one_object_a_line_whatever_the_password(password, capsys, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", password)
    configure_logging(Settings(_env_file=None, log_format="JSON", log_level="Warning"))
    logging.getLogger("wordgames.app").info("Not shown")
    logging.getLogger("wordgames.app").warning('Ход "%s"', "a\nb")

    [line] = capsys.readouterr().err.splitlines()
    record = json.loads(line)
    assert record.pop("time").endswith("+00:00")
    assert record == {"level": "WARNING", "logger": "wordgames.app", "message": 'Ход "a\nb"'}
