"""A log holds nothing that a player wrote, and no visitor's address."""

import asyncio
import logging

import aiogram
import asyncpg
import pytest
from aiohttp import web
from pydantic import ValidationError

from tests.support.chat import on_postgres
from wordgames.logs import configure_logging
from wordgames.settings import Settings
from wordgames.storage.machinery import address

log = logging.getLogger("wordgames.test")
# Tracebacks quote source lines, so the words stand apart from those that raise.
PRIVATE = "my diary"


@pytest.fixture(params=["text", "json"])
def start_logging(request):
    return lambda: configure_logging(Settings(log_format=request.param, log_level="debug"))


async def test_an_update_that_cannot_be_read_is_logged_without_its_content(start_logging, capsys):
    start_logging()
    with pytest.raises(ValidationError) as invalid:
        aiogram.types.Update.model_validate({"update_id": 1, "message": {"date": PRIVATE}})
    log.error("It failed: %s", invalid.value, exc_info=invalid.value)
    unknown = aiogram.types.Update.model_validate({"update_id": 2, "from_a_later_api": PRIVATE})
    await aiogram.Dispatcher().feed_update(aiogram.Bot("1:token"), unknown)

    output = capsys.readouterr().err
    assert "message.date" in output
    assert "unknown update type" in output
    assert PRIVATE not in output


@on_postgres
@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO notes VALUES ($1, 1), ($1, 2)",
        "INSERT INTO notes VALUES ($1, NULL)",
        "INSERT INTO notes VALUES ('', $1)",
    ],
)
async def test_a_row_that_the_database_refuses_is_not_quoted(
    start_logging, postgres, engine, statement, capsys
):
    start_logging()
    connection = await asyncpg.connect(postgres.url("postgres"))
    await connection.execute("CREATE TEMPORARY TABLE notes (words text PRIMARY KEY, size int NOT NULL)")
    with pytest.raises(asyncpg.PostgresError) as refusal:
        await connection.execute(statement, f"{PRIVATE} (one)\n{PRIVATE}")
    await connection.close()
    log.error("It failed", exc_info=refusal.value)

    output = capsys.readouterr().err
    assert type(refusal.value).__name__ in output
    assert PRIVATE not in output


async def test_a_malformed_or_failing_request_is_logged_without_its_sender(start_logging, capsys):
    async def fail(request):
        raise RuntimeError("a bug")

    start_logging()
    app = web.Application()
    app.router.add_get("/", fail)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    for request in (
        f"{PRIVATE}\r\n\r\n",
        f"GET / HTTP/1.1\r\nHost: games\r\nBroken header {PRIVATE}\r\n\r\n",
        f"GET / HTTP/1.1\r\nHost: games\r\nCookie: {PRIVATE * 2000}\r\n\r\n",
        "GET / HTTP/1.0\r\n\r\n",
    ):
        reader, writer = await asyncio.open_connection(*runner.addresses[0])
        writer.write(request.encode())
        assert (await reader.readline()).split()[1] in (b"400", b"500")
        writer.close()
    await runner.cleanup()

    output = capsys.readouterr().err
    assert "RuntimeError: a bug" in output
    assert PRIVATE not in output
    assert "127.0.0.1" not in output


@pytest.mark.parametrize("login", ["games@", "games:s3cret@"])
def test_the_database_can_be_named(login, capsys):
    url = f"postgresql://{login}db/games"
    configure_logging(Settings(database_url=url))
    log.info(address.shown(address.parse(url)))
    assert capsys.readouterr().err.endswith("@db/games\n")
