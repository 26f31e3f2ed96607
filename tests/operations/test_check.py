"""`wordgames check` names each fault with its cure, and disturbs nothing."""

import shutil

import pytest

from tests.operations.replicas import SECRET, both_modes, use_mode
from tests.operations.waiting import until
from tests.support.chat import on_sqlite
from tests.support.postgres import PASSWORD, free_port
from tests.support.processes import wordgames
from tests.support.quick import needs_processes, takes_long
from tests.support.world import TOKEN
from wordgames.cli import checks
from wordgames.delivery import startup
from wordgames.paths import DICTIONARIES


@pytest.fixture
def check(monkeypatch, tmp_path, dictionaries):
    """Runs it in this process, and returns its lines that are not "ok"."""
    monkeypatch.chdir(tmp_path)
    load = checks.load_dictionaries
    monkeypatch.setattr(
        checks, "load_dictionaries", lambda it: dictionaries if it == DICTIONARIES else load(it)
    )

    async def check(world, **settings):
        lines = []
        with monkeypatch.context() as patch:
            for name, value in (world.settings | settings).items():
                patch.setenv(name.upper(), str(value))
            passed = await checks.run_checks(lines.append)
        assert passed == (not any(line.startswith("FAULT") for line in lines))
        assert [it for it in (TOKEN.partition(":")[2], SECRET, PASSWORD) if it in str(lines)] == []
        return [" ".join(line.split()) for line in lines if not line.startswith("ok")]

    return check


@both_modes
@takes_long
async def test_beside_a_live_bot_it_passes_and_only_asks_who_and_where_the_bot_is(world, check, mode):
    await use_mode(world, mode)
    player = world.player()
    await player.say("/wordle 5")
    assert await check(world) == []
    assert "+25" in (await player.win()).text

    await world.stop()
    before = world.telegram.calls.copy()
    assert await check(world) == []
    assert set(world.telegram.calls - before) == {"getMe", "getWebhookInfo"}


@on_sqlite
async def test_a_new_database_is_a_fault_only_if_the_bot_has_run_and_is_not_made(world, check, tmp_path):
    async def registered():
        return "ru" in world.telegram.commands

    (folder := tmp_path / "empty").mkdir()
    await until(registered)
    await world.stop()
    [fault] = await check(world, database_url=f"sqlite:///{folder}/games.db")
    assert fault.startswith("FAULT Pairing")
    assert "wordgames adopt" in fault

    world.telegram.command_lists.clear()
    assert await check(world, database_url=f"sqlite:///{folder}/games.db") == []
    assert list(folder.iterdir()) == []


@on_sqlite
@takes_long
async def test_each_fault_is_named_with_its_cure(world, check, tmp_path):
    lists = shutil.copytree(DICTIONARIES, tmp_path / "lists")
    (lists / "en/answers.txt").write_text("crane\nno word\n")
    weighed = shutil.copytree(DICTIONARIES, tmp_path / "weighed")
    (weighed / "en/weights.tsv").write_text("crane\tmany\n")
    for settings, part, cure in (
        ({"bot_token": "4242:another"}, "Token", "@BotFather"),
        ({"bot_token": " "}, "Token", "@BotFather"),
        ({"database_url": f"postgres://games:{PASSWORD}@127.0.0.1:1/games"}, "Database", "is running"),
        ({"database_url": "sqlite:///nowhere/games.db"}, "Database", "folder is missing. Check"),
        ({"dictionary_dir": lists}, "Word lists", "answers.txt, line 2"),
        ({"dictionary_dir": weighed}, "Word lists", "weights.tsv, line 1"),
        ({"http_host": "127.0.0..1"}, "Ports", "Change HTTP_HOST"),
        ({"metrics_port": world.settings["http_port"]}, "Settings", "a port of its own"),
        ({"admin_ids": "@ann"}, "Settings", "Send /export"),
        ({"http_port": "many"}, "Settings", "HTTP_PORT is wrong"),
        ({"telegram_api_url": "nowhere"}, "Settings", "TELEGRAM_API_URL is wrong"),
    ):
        [fault] = [line for line in await check(world, **settings) if not line.startswith("skipped")]
        assert fault.startswith(f"FAULT {part}")
        assert cure in fault


@on_sqlite
async def test_a_port_that_another_program_has_is_named(world, check):
    taken = int(world.api_url.rpartition(":")[2])
    [fault] = await check(world, http_port=taken)
    assert fault.startswith("FAULT Ports")
    assert fault.endswith("already in use. Change HTTP_PORT or HTTP_HOST.")

    [fault] = await check(world, http_port=free_port(), metrics_port=taken)
    assert fault.endswith("already in use. Change METRICS_PORT or HTTP_HOST.")


@on_sqlite
async def test_word_lists_are_found_in_the_home_folder(world, check, monkeypatch):
    monkeypatch.setenv("HOME", str(DICTIONARIES.parent))
    assert await check(world, dictionary_dir=f"~/{DICTIONARIES.name}") == []


async def test_a_newer_schema_is_named(world, check):
    await world.sql("UPDATE alembic_version SET version_num = '9999'")
    fault, _skipped = await check(world)
    assert "Upgrade wordgames" in fault


async def test_another_bots_database_is_named(world, check):
    await world.sql("UPDATE paired_bot SET id = 7, username = 'other_bot'")
    [fault] = await check(world)
    assert fault.startswith("FAULT Pairing")
    assert "belongs to @other_bot" in fault


@on_sqlite
async def test_a_damaged_file_is_named(world, check, sqlite_template, tmp_path):
    damaged = tmp_path / "damaged.db"
    damaged.write_bytes(sqlite_template.read_bytes()[:-4096] + b"\xff" * 4096)
    fault, _skipped = await check(world, database_url=f"sqlite:///{damaged}")
    assert "Restore the newest backup" in fault


@on_sqlite
async def test_a_webhook_that_fails_or_is_anothers_is_named(world, check):
    async def failed():
        return "last_error_date" in world.telegram.webhook.info

    await use_mode(world, "webhook")
    [fault] = await check(world, bot_mode="polling")
    assert "wordgames delete-webhook" in fault

    await world.stop()
    world.player().user.send("/help")
    await until(failed)
    [fault] = await check(world)
    assert fault.startswith("FAULT Webhook: Telegram cannot deliver")
    assert "Updates waiting: 1. Check that the bot is running" in fault

    await world.start()
    await world.settle()
    world.telegram.webhook.info["last_error_date"] -= startup.RECENT_SECONDS + 1
    assert await check(world) == []


@needs_processes
async def test_the_command_tries_every_part_and_exits_1_on_a_fault(tmp_path):
    status, output = await wordgames(
        tmp_path, "check", databse_url="sqlite:///games.db", http_port=free_port()
    )
    verdicts = [line.split()[0] for line in output.splitlines()]
    assert (status, verdicts) == (1, ["warning", "ok", "ok", "ok", "ok", "FAULT", "skipped", "skipped"])
    assert f"There is no {tmp_path.resolve()}/.env." in output
    assert f"or in {tmp_path.resolve()}/.env." in output


@on_sqlite
async def test_it_says_how_to_let_groups_open_the_app(world, monkeypatch, check):
    async def line():
        lines = []
        for name, value in world.settings.items():
            monkeypatch.setenv(name.upper(), str(value))
        await checks.run_checks(lines.append)
        return lines[-1]

    assert f"Configure Mini App, enable it with {world.public_url}/app" in await line()
    world.telegram.main_app = f"{world.public_url}/app"
    assert "buttons in groups open the bot's main Mini App" in await line()
