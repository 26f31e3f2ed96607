"""Who goes next, when many wait for a connection or for the solver."""

import asyncio
import threading
from random import Random

import pytest

from tests.operations.waiting import PATIENCE, until
from tests.support.chat import win
from tests.support.groups import Club
from tests.support.quick import takes_long
from wordgames.delivery.incoming import queues
from wordgames.fairness import bills
from wordgames.fairness.lines import Line, TooManyError
from wordgames.paths import DICTIONARIES
from wordgames.services.coach.coaching import MAX_WAITING_EACH, Coaching
from wordgames.views import pictures


async def served_in_order(place, clients):
    """All ask at once, in this order."""
    served = []

    async def ask(client):
        with bills.billing(client):
            async with place():
                served.append(client)
                await asyncio.sleep(0)

    await asyncio.gather(*map(ask, clients))
    return "".join(served)


async def test_clients_take_turns():
    line = Line(1)
    assert await served_in_order(lambda: line, "aaaabbc") == "abcabaa"


async def test_no_place_is_lost_or_doubled_when_waiters_give_up():
    line, random, inside = Line(3), Random(1), set()

    async def ask(number):
        with bills.billing(number % 7):
            async with line:
                inside.add(number)
                try:
                    assert len(inside) <= 3
                    await asyncio.sleep(0)
                finally:
                    inside.remove(number)

    tasks = [asyncio.create_task(ask(number)) for number in range(600)]
    for _ in range(100):
        await asyncio.sleep(0)
        for task in random.sample(tasks, 8):
            task.cancel()
    ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert {type(it) for it in ends} == {type(None), asyncio.CancelledError}
    for _ in range(3):
        await line.enter(patience=0)
    with pytest.raises(TimeoutError):
        await line.enter(patience=0)
    assert line.waiting == 0


async def test_a_hundred_requests_for_a_connection_let_another_client_by(database):
    served = await served_in_order(database.connection, "a" * 100 + "b")
    assert served.index("b") <= 2 * database.connections


async def test_a_move_finds_few_of_a_crowds_reads_in_its_way(world):
    runner, order = world.app.backend.runner, []

    async def use(place, client):
        with bills.billing(client):
            async with place():
                order.append(client)

    await asyncio.gather(*(use(runner.reading, n) for n in range(50)), use(runner.connection, "move"))
    assert order.index("move") < 20


@takes_long
async def test_a_private_move_passes_a_groups_two_thousand_taps(world):
    club, player = Club(world, names=[f"Member {n}" for n in range(10)]), world.player()
    board = await club.fillword(club.members[0])
    world.glance()
    for number in range(2000):
        club.members[number % 10].user.tap(board, board.keyboard[number // 10 % 4][0]["callback_data"])
    player.user.send("/wordle 5")
    await player.user.until(lambda: player.user.messages, PATIENCE)
    assert world.telegram.calls["answerCallbackQuery"] < 1000
    assert (await world.sql("SELECT count(*) FROM waiting_updates"))[0][0] > queues.LONG_QUEUE


async def test_a_players_searches_wait_behind_anothers_and_only_a_few_may_wait(monkeypatch):
    searched, go = [], threading.Event()
    monkeypatch.setattr(Coaching, "_ask", lambda _, language, *__: go.wait() and searched.append(language))
    coaching = Coaching(None, DICTIONARIES)

    async def search(client):
        with bills.billing(client):
            await coaching.advise(client, 5, ())

    searches = asyncio.gather(*map(search, "a" * 100 + "b"), return_exceptions=True)
    await asyncio.sleep(0)
    go.set()
    refused = [it for it in await searches if isinstance(it, TooManyError)]
    coaching.close()
    assert ("".join(searched), len(refused)) == ("ab" + "a" * MAX_WAITING_EACH, 99 - MAX_WAITING_EACH)


@takes_long
async def test_a_players_pictures_do_not_queue_in_front_of_anothers(world, monkeypatch):
    hog, other = world.player("Hog"), world.player("Other")
    for player in (hog, other):
        await win(player, "/wordle 5")
    drawn, go, draw = [], threading.Event(), pictures.draw

    def held(job):
        drawn.append("Hog" if "Hog" in str(job) else "Other")
        return go.wait(PATIENCE) and draw(job)

    monkeypatch.setattr(pictures, "draw", held)
    for player in (*[hog] * 5, other):
        player.user.send("/stats")
        await world.telegram.drained()

    async def all_are_asked_for():
        return await world.sql("SELECT count(*) FROM outbox WHERE holder IS NOT NULL") == [(6,)]

    await until(all_are_asked_for)
    go.set()
    await world.settle()
    assert drawn.index("Other") <= 2 < len(drawn) - 1
