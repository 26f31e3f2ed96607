"""The stream of changes: as HTTP, through what may stand in its way, and in the page."""

import asyncio
import re
import textwrap
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
from playwright.async_api import expect
from prometheus_client import REGISTRY
from sqlalchemy import event

from tests.operations.replicas import second_replica, use_mode
from tests.operations.test_deployment import COMPOSE
from tests.operations.waiting import until
from tests.support.chat import on_sqlite, wordle
from tests.support.postgres import free_port
from tests.support.quick import needs_processes, takes_long
from tests.support.servers import pgbouncer, server
from tests.web.phone import failing_requests, from_telegram, launch_data, played, quiet
from wordgames.fairness import bills
from wordgames.services.play.turn import chat_versions
from wordgames.storage.machinery.database import DatabaseDownError
from wordgames.web import streams
from wordgames.web.api import changes

CHANGED, BEAT, END = b"data: changed\n\n", b":\n\n", b""


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(streams, "LOOK_SECONDS", 0.02)


@pytest.fixture
async def listen(world):
    """Opens a stream, and reads its first event unless it is refused."""
    async with aiohttp.ClientSession() as http, AsyncExitStack() as opened:

        async def listen(player, query="", url=None):
            headers = {"Authorization": f"tma {player.user.init_data(world.clock())}"}
            stream = await http.get(f"{url or world.public_url}/api/changes{query}", headers=headers)
            opened.callback(stream.close)
            assert not stream.ok or await told(stream) == CHANGED
            return stream

        yield listen


async def told(stream):
    return await stream.content.readuntil(b"\n\n")


async def until_open(count):
    async def reached():
        return REGISTRY.get_sample_value("wordgames_app_streams") == count

    await until(reached)


async def test_a_turn_on_one_replica_is_told_on_another_and_to_that_player_alone(world, listen):
    await use_mode(world, "webhook")
    ann, bob = world.player("Ann"), world.player("Bob")
    async with second_replica(world) as other:
        hers, his = [await listen(it, url=f"http://127.0.0.1:{other.port}") for it in (ann, bob)]
        await ann.say("/wordle 5")
        assert await told(hers) == CHANGED
    assert await his.read() == END, "and stopping ends a stream cleanly"


@on_sqlite
async def test_a_stream_needs_a_sign_in(http):
    assert (await http.get("/api/changes")).status == 401


@on_sqlite
async def test_one_more_thing_is_watched_by_those_who_may(world, listen, monkeypatch):
    ann, bob = world.player("Ann"), world.player("Bob")
    versions = {7: "first"}

    async def may_watch(turn, table):
        return (turn.player.id, table) == (ann.id, 7)

    async def read(_db, _ids):
        assert bills.client() is None, "looking for changes is on no player's bill"
        return versions

    monkeypatch.setitem(changes.SUBJECTS, "table", changes.Subject(may_watch, read))
    for player, watch, status in [
        (bob, "table:7", 404),
        (ann, "table:8", 404),
        (ann, "table:x", 400),
        (ann, f"table:{2**63}", 400),
        (ann, "chair:7", 400),
        (ann, "", 400),
    ]:
        assert (await listen(player, f"?watch={watch}")).status == status, watch
    stream = await listen(ann, "?watch=table:7")
    for change in (lambda: versions.update({7: "second"}), versions.clear):
        change()
        assert await told(stream) == CHANGED


@on_sqlite
async def test_a_players_oldest_stream_makes_way_and_a_full_replica_refuses(world, listen, monkeypatch):
    monkeypatch.setattr(streams, "IN_ALL", streams.PER_PLAYER + 1)
    await world.restart()
    ann, bob, cat = (world.player() for _ in range(3))
    oldest, *kept = [await listen(ann) for _ in range(streams.PER_PLAYER + 1)]
    assert await oldest.read() == END
    kept.append(await listen(bob))
    assert (await listen(cat)).status == 503
    kept.pop().close()
    await until_open(streams.PER_PLAYER)
    assert (await listen(cat)).status == 200


@on_sqlite
async def test_with_no_stream_open_the_database_is_not_asked(world, listen):
    looks = []

    @event.listens_for(world.app.database.engine.sync_engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if "json_each" in statement and "FROM chats" in statement:
            looks.append(statement)

    await asyncio.sleep(10 * streams.LOOK_SECONDS)
    assert not looks
    (await listen(world.player())).close()
    await until_open(0)
    assert looks
    looks.clear()
    await asyncio.sleep(10 * streams.LOOK_SECONDS)
    assert not looks


@on_sqlite
async def test_a_change_that_an_outage_hid_is_told_after_it(world, listen, ann, monkeypatch):
    down, failed = asyncio.Event(), asyncio.Event()

    async def versions(db, ids):
        if down.is_set():
            failed.set()
            raise DatabaseDownError("No answer")
        return await chat_versions(db, ids)

    monkeypatch.setattr(changes, "chat_versions", versions)
    stream = await listen(ann)
    down.set()
    await failed.wait()
    await ann.say("/wordle 5")
    down.clear()
    assert await told(stream) == CHANGED


@on_sqlite
@takes_long
async def test_a_quiet_stream_beats_and_ends_with_the_quarter_of_an_hour(world, listen, monkeypatch):
    monkeypatch.setattr(changes, "BEAT_SECONDS", 0.5)
    stream = await listen(world.player())
    assert await told(stream) == BEAT
    world.clock.advance(minutes=15)
    assert await stream.read() in (BEAT, 2 * BEAT)


@asynccontextmanager
async def caddy(folder, upstream):
    """With the compose file's configuration, on loopback."""
    port = free_port()
    config = textwrap.dedent(re.search(r"(?s)content: \|\n(.+?)\n\n", COMPOSE)[1]).replace("$$", "$")
    config = config.replace("{\n", "{\nadmin off\ndefault_bind 127.0.0.1\n", 1)
    (folder / "Caddyfile").write_text(re.sub(r"(?s)dynamic a bot \S+ \{.+?\}", f"to {upstream}", config))
    url = f"http://127.0.0.1:{port}"
    async with server(folder, port, "caddy", "run", PUBLIC_URL=url, HOME=str(folder)):
        yield url


@needs_processes
@failing_requests
@pytest.mark.parametrize("engine", ["postgres"])
async def test_a_page_follows_the_chat_through_caddy_and_pgbouncer_and_over_a_restart(
    world, phone, postgres, tmp_path
):
    async with AsyncExitStack() as stack:
        pooled = await stack.enter_async_context(pgbouncer(postgres))
        url = await stack.enter_async_context(caddy(tmp_path, world.public_url))
        stack.push_async_callback(world.stop)
        world.settings["database_url"] = pooled(world.database_url)
        await world.restart()
        ann = world.player()
        await wordle(ann, "apple")
        page = await phone(f"{url}/app?round={(await ann.round()).id}{launch_data(ann)}")
        await until_open(1)
        await ann.say("crane")
        await expect(played(page)).to_have_text(["crane"])
        await world.restart()
        await ann.say("mound")
        await expect(played(page)).to_have_text(["crane", "mound"])
        await until_open(1)


@on_sqlite
async def test_an_idle_app_asks_for_nothing_and_a_minimised_one_hangs_up_and_catches_up(world, resume):
    ann = world.player()
    await wordle(ann, "apple")
    page, _ = await resume(ann)
    await ann.say("crane")
    await expect(played(page)).to_have_text(["crane"])
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    # The page may have read the guess before the stream tells of it, and then reads it again.
    for _ in range(2):
        await quiet(page)
        asked.clear()
        await page.wait_for_timeout(2500)
        if not asked:
            break
    assert asked == []
    await from_telegram(page, "visibility_changed", is_visible=False)
    await until_open(0)
    await ann.say("mound")
    assert asked == []
    await from_telegram(page, "visibility_changed", is_visible=True)
    await expect(played(page)).to_have_text(["crane", "mound"])


@on_sqlite
@failing_requests
async def test_a_change_is_not_lost_to_a_read_that_is_slow_or_fails(world, resume):
    ann, held = world.player(), asyncio.Queue()
    await wordle(ann, "apple")
    page, _ = await resume(ann)

    async def hold(route):
        held.put_nowait((route, await route.fetch()))

    await page.route("**/api/rounds/*", hold, times=1)
    await ann.say("crane")
    route, stale = await held.get()
    await ann.say("mound")
    await page.wait_for_timeout(300)
    await route.fulfill(response=stale)
    await expect(played(page)).to_have_text(["crane", "mound"])
    await page.route("**/api/rounds/*", lambda route: route.fulfill(status=503), times=1)
    await ann.say("brick")
    await expect(played(page)).to_have_text(["crane", "mound", "brick"])


@on_sqlite
@failing_requests
async def test_an_app_that_gets_no_stream_still_follows_the_chat(world, resume, monkeypatch):
    monkeypatch.setattr(streams, "IN_ALL", 0)
    await world.restart()
    ann = world.player()
    await wordle(ann, "apple")
    page, _ = await resume(ann)
    await ann.say("crane")
    await expect(played(page)).to_have_text(["crane"])
