"""Connections are bounded, so the bot works within a limit of 1,024 open files."""

import asyncio
import resource
from contextlib import ExitStack
from datetime import UTC, datetime
from unittest.mock import Mock

import aiohttp
import pytest

from tests.operations.replicas import SECRET
from tests.operations.waiting import PATIENCE, until
from tests.support import processes
from tests.support.chat import on_sqlite, wordle
from tests.support.postgres import free_port
from tests.support.processes import BotProcess
from tests.support.quick import needs_processes
from wordgames.delivery.replies import View, broadcast
from wordgames.fairness import open_files
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION
from wordgames.web.connections import Connections


@pytest.fixture
def limit_of_1024(monkeypatch):
    """For the bot's process. The test's own needs more, as it holds the other end of every connection."""
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(4096, before[0]), before[1]))
    limited = ["sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh", *processes.COMMAND]
    monkeypatch.setattr(processes, "COMMAND", limited)
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


@on_sqlite
@needs_processes
async def test_a_win_is_stored_beside_1300_waiting_replies_and_1100_idle_connections(
    world, tmp_path, limit_of_1024
):
    world.clock.set(datetime.now(UTC))
    winner, crowd = world.player(), [world.player() for _ in range(1300)]
    await wordle(winner, "plant")
    await world.stop()
    async with world.database.connection() as db:
        hello = View("Hello", sort=INFORMATION)
        await broadcast(db, [(Address(it.id), hello) for it in crowd], world.clock())
    settings = world.settings | {"bot_mode": "webhook", "webhook_secret": SECRET}
    world.telegram.slow(3, "sendMessage")

    async def all_are_under_way():
        return not await world.sql("SELECT 1 FROM outbox WHERE holder IS NULL")

    async def all_have_arrived():
        return all(it.user.messages for it in crowd)

    async def has_won():
        return await world.sql("SELECT 1 FROM awards")

    async with BotProcess(tmp_path, **settings) as bot:
        with ExitStack() as idle:
            for _ in range(1100):
                _, writer = await asyncio.open_connection("127.0.0.1", settings["http_port"])
                idle.callback(writer.close)
            await until(all_are_under_way)
            winner.user.send("plant")
            await until(has_won)
            await until(bot.healthy)
            world.telegram.slow(0, "sendMessage")
            await winner.user.until(lambda: "points" in winner.last.text, PATIENCE)
            await until(all_have_arrived)
    assert "open files" not in bot.log and "ERROR" not in bot.log


@on_sqlite
async def test_idle_connections_to_the_metrics_make_room_for_a_scrape(world, monkeypatch):
    monkeypatch.setattr(open_files, "http_connections", lambda: 8)
    world.settings["metrics_port"] = port = free_port()
    await world.restart()
    with ExitStack() as idle:
        readers = []
        for _ in range(30):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            idle.callback(writer.close)
            readers.append(reader)

        async def eight_are_left():
            return sum(not (it.at_eof() or it.exception()) for it in readers) == 8

        await until(eight_are_left)
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as reply:
            assert "wordgames_updates_total" in await reply.text()


def closed(connections):
    return [number for number, it in enumerate(connections) if it.transport.abort.called]


def test_the_connection_that_makes_room_is_the_longest_idle():
    connections, sockets = Connections(4), [Mock() for _ in range(6)]
    for socket in sockets[:4]:
        connections.opened(socket)
    with connections.at_work(sockets[0], "ann"):
        with connections.at_work(sockets[1], "bob"):
            pass
        for socket in sockets[4:]:
            connections.opened(socket)
    assert closed(sockets) == [2, 3]


def test_a_client_who_keeps_many_at_work_loses_its_own_and_leaves_room():
    connections, sockets = Connections(8), [Mock() for _ in range(12)]
    with ExitStack() as working:
        for socket, client in zip(sockets, [None, "ann", *["hog"] * 9, "bob"], strict=True):
            connections.opened(socket)
            working.enter_context(connections.at_work(socket, client))
    assert closed(sockets) == [2, 3, 4, 5, 6]
