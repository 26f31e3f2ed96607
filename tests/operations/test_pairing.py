"""A bot and its database are a pair, and a slip that would part them is refused before it does harm."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.operations.forked import ForkedBot
from tests.operations.replicas import SECRET, both_modes, use_mode
from tests.operations.waiting import PATIENCE, until
from tests.releases.record import HERE
from tests.support.chat import on_postgres, on_sqlite
from tests.support.postgres import PASSWORD, free_port
from tests.support.processes import wordgames
from tests.support.quick import needs_processes
from tests.support.world import TOKEN
from wordgames.demo import faults
from wordgames.demo.checks.commands import Scope
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram
from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.upkeep import copying, migrating, schema, upgrading

pytestmark = needs_processes

OTHER_TOKEN = "777:token-of-another-bot"
UNUSED_COUNTER = """INSERT INTO "sqlite_sequence" VALUES('card_changes',0);"""
# As release 1.0.0 registered them.
OLD_COMMANDS = (
    "start daily wordle fillword board hint giveup top stats review solve challenge league language "
    "settings help deleteme"
)


@pytest.fixture
async def account():
    """Makes a bot at a Telegram of its own. Returns that Telegram, and the settings that lead to it."""
    async with AsyncExitStack() as stack:

        async def account(token=TOKEN, username="our_bot", commands=""):
            telegram = Telegram(token)
            telegram.bot["username"] = username
            listed = [{"command": name, "description": name} for name in commands.split()]
            telegram.command_lists |= {(Scope("default"), ""): listed} if listed else {}
            url = await stack.enter_async_context(serve(telegram))
            return telegram, {"bot_token": token, "telegram_api_url": url}

        yield account


@pytest.fixture
def new_url(engine, request, tmp_path):
    if engine == "postgres":
        return request.getfixturevalue("postgres").create_database()
    return f"sqlite:///{tmp_path}/new.db"


def released(release, url, request):
    dump = (HERE / release / f"{request.getfixturevalue('engine')}.sql").read_text(encoding="utf-8")
    if file := address.file_of(address.parse(url)):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(dump)
    else:
        request.getfixturevalue("postgres").sql(dump, url.rpartition("/")[2])


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return {line for line in connection.iterdump() if line.startswith("INSERT")} - {UNUSED_COUNTER}


async def registered(telegram):
    async def is_done():
        return "ru" in telegram.commands

    await until(is_done)


async def refusal(folder, **settings):
    bot = ForkedBot(folder, **settings)
    with pytest.raises(RuntimeError):
        async with bot:
            pass
    assert await bot.ended() == 1
    assert len(bot.log.splitlines()) == 2, bot.log
    assert [it for it in (settings["bot_token"].partition(":")[2], PASSWORD) if it in bot.log] == []
    return bot.log


async def assert_starts(folder, telegram, **settings):
    async with ForkedBot(folder, **settings):
        await registered(telegram)


@both_modes
async def test_a_second_database_takes_nothing_from_a_bot_and_is_not_made(account, new_url, mode, tmp_path):
    telegram, settings = await account()
    port = free_port()
    settings |= {"bot_mode": mode, "public_url": f"http://127.0.0.1:{port}", "webhook_secret": SECRET}
    async with ForkedBot(tmp_path, **settings, http_port=port):
        await registered(telegram)
    hook, before = telegram.webhook, telegram.calls.copy()
    telegram.user(1, "Ann").send("/start")

    trial = settings | {"database_url": new_url, "webhook_secret": "the-secret-of-a-trial"}
    message = await refusal(tmp_path, **trial)
    for words in ("@our_bot", "another folder", "mistyped", "missing volume", "wordgames adopt"):
        assert words in message
    assert set(telegram.calls - before) == {"getMe", "getMyCommands"}
    assert telegram.webhook is hook
    assert list(tmp_path.glob("new.db*")) == []
    assert (await schema.examine(address.parse(new_url))).revision is None


@pytest.mark.parametrize("slip", ["another folder", "a missing volume", "an empty file", "migrated first"])
async def test_adopt_is_the_cure_for_a_new_database(account, slip, tmp_path):
    telegram, settings = await account(commands=OLD_COMMANDS)
    if slip == "a missing volume":
        settings["database_url"] = f"sqlite:///{tmp_path}/volume/games.db"
    elif slip == "an empty file":
        (tmp_path / "wordgames.db").touch()
    elif slip == "migrated first":
        await upgrading.migrate(f"sqlite:///{tmp_path}/wordgames.db")
    before = {it: it.read_bytes() for it in tmp_path.iterdir()}
    assert "is new" in await refusal(tmp_path, **settings)
    assert {it: it.read_bytes() for it in tmp_path.iterdir() if it.suffix != ".log"} == before

    status, output = await wordgames(tmp_path, "adopt", **settings)
    assert (status, "Players: 0" in output) == (0, True), output
    await assert_starts(tmp_path, telegram, **settings)


async def test_adopt_makes_a_missing_postgresql_database_but_not_for_a_bad_token(account, postgres, tmp_path):
    telegram, settings = await account(commands=OLD_COMMANDS)
    settings["database_url"] = postgres.url("Made-by-adopt")
    assert (await wordgames(tmp_path, "adopt", **settings | {"bot_token": "4242:revoked"}))[0] == 1
    assert "does not exist" in await refusal(tmp_path, **settings)
    status, output = await wordgames(tmp_path, "adopt", **settings)
    assert status == 0, output
    await assert_starts(tmp_path, telegram, **settings)


async def test_a_database_and_its_copy_serve_one_bot_with_any_of_its_tokens(account, new_url, tmp_path):
    telegram, ours = await account()
    other_telegram, other = await account(OTHER_TOKEN, "other_bot")
    await assert_starts(tmp_path, telegram, **ours)
    await copying.copy(address.of_file(tmp_path / "wordgames.db"), address.parse(new_url))
    for url in (None, new_url):
        message = await refusal(tmp_path, **other, database_url=url)
        assert "belongs to @our_bot, and BOT_TOKEN is that of @other_bot" in message
    assert set(other_telegram.calls) == {"getMe"}

    telegram, renewed = await account("4242:a-new-token", "renamed_bot", OLD_COMMANDS)
    await assert_starts(tmp_path, telegram, **renewed, database_url=new_url)

    assert (await wordgames(tmp_path, "adopt", **other, database_url=new_url))[0] == 0
    await assert_starts(tmp_path, other_telegram, **other, database_url=new_url)
    assert "belongs to @other_bot" in await refusal(tmp_path, **ours, database_url=new_url)


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_a_database_of_an_earlier_release_pairs_freely(account, new_url, release, request, tmp_path):
    released(release, new_url, request)
    telegram, settings = await account(commands=OLD_COMMANDS)
    await assert_starts(tmp_path, telegram, **settings, database_url=new_url)
    _, other = await account(OTHER_TOKEN)
    assert "belongs to" in await refusal(tmp_path, **other, database_url=new_url)


async def test_so_does_one_with_no_players_that_was_migrated_first(account, new_url, tmp_path, monkeypatch):
    upgrade = migrating.upgrade
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(migrating, "upgrade", lambda connection: upgrade(connection, "0005"))
        await upgrading.migrate(new_url)
    await upgrading.migrate(new_url)
    telegram, settings = await account(commands=OLD_COMMANDS)
    await assert_starts(tmp_path, telegram, **settings, database_url=new_url)


async def test_commands_of_another_program_do_not_count_and_rewritten_ones_still_do(account, tmp_path):
    telegram, settings = await account(commands="start help wordle daily")
    await assert_starts(tmp_path, telegram, **settings)
    telegram.command_lists[Scope("default"), ""] = [{"command": "start", "description": "From BotFather"}]
    assert "is new" in await refusal(tmp_path, **settings, database_url="sqlite:///wordgame.db")


@on_sqlite
async def test_a_start_that_another_programs_webhook_stops_leaves_no_file(world, tmp_path):
    (folder := tmp_path / "trial").mkdir()
    await use_mode(world, "webhook")
    await registered(world.telegram)
    await world.stop()
    world.telegram.command_lists.clear()
    assert "delete-webhook" in await refusal(folder, bot_token=TOKEN, telegram_api_url=world.api_url)
    assert [it.suffix for it in folder.iterdir()] == [".log"]


async def test_a_first_start_that_dies_before_it_has_registered_commands_is_paired(account, tmp_path):
    telegram, settings = await account()
    telegram.fail("setMyCommands", faults.html_502(), times=1000)
    async with ForkedBot(tmp_path, **settings):
        pass
    assert not telegram.command_lists
    _, other = await account(OTHER_TOKEN)
    assert "belongs to @our_bot" in await refusal(tmp_path, **other)

    telegram, settings = await account()
    for fault in (faults.server_error(), faults.flood_wait(0.01)):
        telegram.fail("setMyCommands", fault)
    await assert_starts(tmp_path, telegram, **settings)
    assert "" in telegram.commands, "the list that failed was sent again"


@on_postgres
async def test_replicas_that_start_together_all_come_up(account, new_url, tmp_path):
    """The last one finds the database new, and hears of the commands only after the others are up."""

    async def held(method):
        if method == "getMyCommands" and not asking.is_set():
            asking.set()
            await registered(telegram)

    telegram, settings = await account()
    settings |= {"database_url": new_url, "bot_mode": "webhook", "webhook_secret": SECRET}
    settings["public_url"] = "http://127.0.0.1:1"
    asking = asyncio.Event()
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as starts:
        slow = settings | {"telegram_api_url": await stack.enter_async_context(relay(settings, held))}
        starts.create_task(stack.enter_async_context(ForkedBot(tmp_path, **slow)))
        await asyncio.wait_for(asking.wait(), PATIENCE)
        for _ in range(2):
            starts.create_task(stack.enter_async_context(ForkedBot(tmp_path, **settings)))


@asynccontextmanager
async def relay(settings, before):
    """Another way to the same Bot API, on which a call can be held up."""

    async def forward(request):
        await before(request.path.rpartition("/")[2])
        url, headers = settings["telegram_api_url"] + request.path, {"Content-Type": "application/json"}
        async with aiohttp.request("POST", url, data=await request.read(), headers=headers) as reply:
            return web.Response(status=reply.status, body=await reply.read())

    async with RawTestServer(forward) as server:
        yield f"http://127.0.0.1:{server.port}"


@on_sqlite
async def test_an_upgrade_first_backs_up_a_file_with_players_once(new_url, request, tmp_path, monkeypatch):
    def fail(connection, *revision):
        if not revision:
            raise OSError("No space left")
        upgrade(connection, *revision)

    released("1.1.0", new_url, request)
    before, upgrade = dump(tmp_path / "new.db"), migrating.upgrade
    (tmp_path / "new-before-upgrade-1.db").write_text("of an earlier upgrade")
    with monkeypatch.context() as patch:
        patch.setattr(migrating, "upgrade", fail)
        with pytest.raises(SetupError, match="No space"):
            await upgrading.migrate(new_url)
    status, output = await wordgames(tmp_path, "migrate", database_url=new_url)
    await upgrading.migrate(new_url)

    earlier, backup, _ = sorted(tmp_path.iterdir())
    assert (status, str(backup) in output) == (0, True)
    assert earlier.read_text() == "of an earlier upgrade"
    assert dump(backup) == before
    assert backup.stat().st_mode & 0o777 == 0o600


@on_sqlite
async def test_without_its_backup_there_is_no_upgrade(new_url, request, tmp_path):
    released("1.0.0", new_url, request)
    before = dump(tmp_path / "new.db")
    (tmp_path / "new-before-upgrade-1.db-wal").touch()
    with pytest.raises(SetupError, match="needs a backup"):
        await upgrading.migrate(new_url)
    assert dump(tmp_path / "new.db") == before
