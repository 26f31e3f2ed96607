"""A start that cannot succeed says why in a line or two. One that can takes the address as hosts give it."""

import asyncio
import shutil
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.operations.forked import ForkedBot
from tests.operations.replicas import SECRET, use_mode
from tests.operations.waiting import until
from tests.support.chat import on_sqlite
from tests.support.postgres import PASSWORD, free_port
from tests.support.processes import environment, wordgames
from tests.support.quick import needs_processes, takes_long
from tests.support.world import TOKEN
from wordgames.app import running
from wordgames.delivery import startup
from wordgames.delivery.telegram import TelegramError
from wordgames.demo import faults
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram
from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.settings import Settings
from wordgames.storage.upkeep.upgrading import migrate

MAKEFILE = Path(__file__).parents[2] / "Makefile"


def assert_explains(message, cause):
    assert cause in message
    assert len(message.splitlines()) <= 2, message
    assert [secret for secret in (TOKEN.partition(":")[2], SECRET, PASSWORD) if secret in message] == []


async def imports_and_output(folder, *arguments, **settings):
    status, output = await wordgames(folder, *arguments, pythonprofileimporttime=1, **settings)
    lines = output.splitlines()
    modules = {line.rpartition("|")[2].strip() for line in lines if line.startswith("import time:")}
    assert "wordgames.cli" in modules
    return status, modules, "\n".join(line for line in lines if not line.startswith("import time:"))


async def assert_fails_early(folder, cause, **settings):
    status, modules, output = await imports_and_output(folder, "run", **{"bot_token": TOKEN, **settings})
    assert_explains(output, cause)
    assert status == 1
    assert "aiogram" not in modules


@pytest.mark.parametrize(
    ("arguments", "shows"), [(["--help"], "Usage"), (["solve"], "Try #1"), (["migrate"], "up to date")]
)
@needs_processes
async def test_commands_that_need_no_telegram_do_not_import_aiogram(tmp_path, arguments, shows):
    _, modules, output = await imports_and_output(tmp_path, *arguments)
    assert shows in output
    assert "aiogram" not in modules


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"bot_token": None}, "BOT_TOKEN is not set"),
        ({"bot_token": TOKEN + " x"}, "BOT_TOKEN is wrong"),
        ({"database_url": f"mysql://games:{PASSWORD}@127.0.0.1:1/games"}, "DATABASE_URL is wrong"),
        ({"database_url": f"postgres://games:{PASSWORD}[#@127.0.0.1:1/games"}, "Cannot use the database"),
    ],
)
@needs_processes
async def test_a_bad_setting_or_database_ends_the_process_before_the_slow_import(tmp_path, settings, cause):
    await assert_fails_early(tmp_path, cause, **settings)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("answers.txt", "crane\nno word\n", "answers.txt, line 2"),
        ("fillword.txt", "crane\n", "too few words"),
    ],
)
@needs_processes
async def test_a_bad_word_list_ends_the_process_before_the_slow_import(tmp_path, name, text, cause):
    lists = shutil.copytree(DICTIONARIES, tmp_path / "lists")
    (lists / "en" / name).write_text(text)
    await assert_fails_early(tmp_path, cause, dictionary_dir=lists)


@needs_processes
async def test_a_refused_token_ends_the_process(tmp_path):
    async with serve(Telegram("4242:another")) as url:
        status, output = await wordgames(tmp_path, "run", bot_token=TOKEN, telegram_api_url=url, http_port=0)
    assert_explains(output, "Telegram refused BOT_TOKEN")
    assert (status, list(tmp_path.iterdir())) == (1, [])


async def assert_refused(world, cause, **settings):
    world.settings |= settings
    with pytest.raises(SetupError) as refusal:
        await world.restart()
    assert_explains(str(refusal.value), cause)


@on_sqlite
async def test_an_unreachable_telegram_is_named(world, monkeypatch):
    async def echo(reader, writer):
        writer.write(await reader.readline() + b"\r\n")
        writer.close()

    monkeypatch.setattr(startup, "TRIES", 2)
    world.telegram.fail("getMe", faults.html_502(), times=2)
    await assert_refused(world, "Cannot reach Telegram")
    await assert_refused(world, "Cannot reach Telegram", telegram_api_url="http://127.0.0.1:1")
    # A reply that is not HTTP makes aiohttp quote the address, which holds the token.
    async with await asyncio.start_server(echo, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        await assert_refused(world, "Cannot reach Telegram", telegram_api_url=url)


@on_sqlite
async def test_a_webhook_is_tried_again_until_its_host_resolves_but_not_for_ever(world, monkeypatch):
    monkeypatch.setattr(TelegramError, "pause", lambda *_: 0)
    unresolved = faults.error(400, "Bad Request: bad webhook: Failed to resolve host")
    world.telegram.fail("setWebhook", unresolved, times=2 * startup.TRIES_TO_RESOLVE - 1)
    await assert_refused(world, "Check PUBLIC_URL", bot_mode="webhook", webhook_secret=SECRET)
    await world.start()
    assert "5 letters" in (await world.player().say("/wordle 5")).text


@on_sqlite
@needs_processes
async def test_no_copy_takes_over_a_webhook_until_it_is_deleted_on_purpose(world, tmp_path):
    await use_mode(world, "webhook")
    hook, port = world.telegram.webhook, free_port()
    for other in ({"bot_mode": "polling"}, {"public_url": f"http://127.0.0.1:{port}"}):
        settings = Settings(**world.settings | other | {"http_port": port})
        with pytest.raises(SetupError) as refusal:
            async with running(settings, world.dictionaries):
                pass
        assert_explains(str(refusal.value), "wordgames delete-webhook")
    assert world.telegram.webhook is hook
    player = world.player()
    assert "5 letters" in (await player.say("/wordle 5")).text

    await world.stop()
    player.user.send("/wordle 4", date=world.clock())
    assert (await wordgames(tmp_path, "delete-webhook", **world.settings))[0] == 0
    world.settings["bot_mode"] = "polling"
    await world.start()
    await world.settle()
    assert len(player.user.messages) == 2, "the update that waited was kept"


@on_sqlite
@takes_long
async def test_a_start_outlasts_flood_waits_and_a_passing_error(world, monkeypatch):
    monkeypatch.setattr(startup, "TRIES", 2)
    world.telegram.fail("getWebhookInfo", faults.flood_wait(0.01), times=2)
    world.telegram.fail("getWebhookInfo", faults.server_error())
    await world.restart()
    assert "5 letters" in (await world.player().say("/wordle 5")).text


@on_sqlite
@pytest.mark.parametrize("name", ["http_port", "metrics_port"])
async def test_a_busy_port_is_named(world, name):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        await assert_refused(world, f"Change {name.upper()}", **{name: busy.getsockname()[1]})


async def assert_not_migrated(url, cause):
    with pytest.raises(SetupError) as refusal:
        await migrate(url)
    assert_explains(str(refusal.value), cause)


async def test_a_database_that_cannot_be_used_is_named(postgres, postgres_url, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("This is no database. " * 100)
    for url, cause in {
        postgres_url.replace(PASSWORD, PASSWORD + "x"): "password authentication failed",
        postgres_url.replace(f":{PASSWORD}", "") + f"?password={PASSWORD}x": "password authentication failed",
        postgres_url.replace(f":{postgres.port}/", ":99999/"): "port must be",
        postgres_url + "x": "does not exist",
        postgres_url + "?sslmode=require": "rejected SSL",
        postgres_url + "?sslmode=yes": "sslmode",
        postgres_url + "?colour=red": "colour",
        f"sqlite:///{tmp_path}/nowhere/games.db": "No such file",
        f"sqlite:///{notes}": "not a database",
    }.items():
        await assert_not_migrated(url, cause)


async def test_a_newer_schema_is_refused(world):
    await world.sql("UPDATE alembic_version SET version_num = '9999'")
    await assert_not_migrated(world.database_url, "Upgrade wordgames")


async def test_addresses_work_as_hosts_hand_them_out(postgres, monkeypatch):
    password, place = "p@ss/w:rd #?%41[$", f"127.0.0.1:{postgres.port}/hosted"
    postgres.sql(f"CREATE ROLE \"games.host\" LOGIN PASSWORD '{password}'")
    postgres.sql('CREATE DATABASE hosted OWNER "games.host"')
    address = f"games.host:{quote(password, safe='')}@{place}"
    for url in (
        f"postgres://{address}",
        f"postgresql://{address}?sslmode=disable",
        f"postgresql+asyncpg://{address}",
        f"postgresql://{address}?sslmode=prefer&channel_binding=prefer&connect_timeout=10&pgbouncer=true",
        f"postgresql://{address}?application_name=games&options=-c%20search_path%3Dpublic",
        f"postgresql://{place}?user=games.host&password={quote(password, safe='')}",
        f" postgres://{address}\n",
    ):
        await migrate(url)
    monkeypatch.setenv("PGPASSWORD", password)
    await migrate(f"postgresql://games.host@{place}")
    assert postgres.sql("SELECT count(*) FROM players", "hosted") == "0"


@needs_processes
async def test_processes_that_migrate_together_all_succeed(engine, request, tmp_path):
    url = request.getfixturevalue("postgres").create_database() if engine == "postgres" else None
    results = await asyncio.gather(*(wordgames(tmp_path, "migrate", database_url=url) for _ in range(4)))
    assert [status for status, _ in results] == [0] * 4, results
    assert sum("new and empty" in output for _, output in results) == 1


@on_sqlite
@needs_processes
async def test_a_start_says_which_database_it_is_on_and_warns_of_an_empty_one(world, tmp_path):
    await world.player().say("/wordle 5")
    await world.stop()
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / ".env").write_text(f"DATABSE_URL={world.database_url}")
    settings = world.settings | {"log_level": "error"}
    world.telegram.command_lists.clear()
    async with ForkedBot(elsewhere, **settings | {"database_url": None}) as bot:
        await until(lambda: says(bot, f"{elsewhere}/wordgames.db, and it is new and empty"))
        assert "Did you mean DATABASE_URL?" in bot.log
    async with ForkedBot(tmp_path, **settings) as bot:
        await until(lambda: says(bot, f"{tmp_path}/games.db. Players: 1"))


async def says(bot, words):
    return words in bot.log


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BOT_TOKEN='1:abc", ".env, line 1"),
        ("BOT_TOKEN: 1:abc", ".env, line 1"),
        ("bot_token = <your token>", "BOT_TOKEN is wrong"),
        ("BOT_TOKEN=\nSPARE_BOT_TOKEN=1:abc", "no-lists"),
    ],
)
@needs_processes
def test_make_run_starts_the_demo_only_if_no_token_is_written(tmp_path, text, cause):
    """The demo is given no word lists, so it stops as soon as it has started."""
    (tmp_path / ".env").write_text(text)
    make = [
        "make",
        f"--file={MAKEFILE}",
        "--old-file=.venv/.run",
        f"BIN={Path(sys.executable).parent}",
        "run",
    ]
    done = subprocess.run(
        make, cwd=tmp_path, env=environment(dictionary_dir="no-lists"), capture_output=True, text=True
    )
    assert done.returncode
    assert cause in done.stderr


@needs_processes
async def test_the_version_is_printed(tmp_path):
    assert await wordgames(tmp_path, "--version") == (0, f"wordgames {version('wordgames')}\n")
