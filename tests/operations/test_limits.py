"""Limits count cost, in the chat and on every route. Time stands still here unless a test moves it."""

import asyncio
from collections import Counter

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer, make_mocked_request
from sqlalchemy import select

from tests.operations.replicas import SECRET, post_update, use_mode
from tests.operations.test_jobs import want_reminders
from tests.support.chat import on_sqlite, win
from tests.support.quick import takes_long
from tests.support.world import WORDLE_DAY, MovableClock
from wordgames.fairness import allowances, bills
from wordgames.storage import tables
from wordgames.web import limits
from wordgames.web.server import build_web_app

ATTEMPT = {"seed": "s", "guesses": ["crane"]}


@pytest.fixture(autouse=True)
def time_stands_still(monkeypatch):
    monkeypatch.setattr(MovableClock, "elapsed", lambda clock: clock._skipped)
    monkeypatch.setattr(limits, "REFUSAL_SECONDS", 0)
    monkeypatch.setattr(limits, "LANE_PER_SECOND", 10**9)


@pytest.fixture
async def http(world):
    async with aiohttp.ClientSession(world.public_url) as session:
        yield session


def signed(player):
    return {"Authorization": f"tma {player.user.init_data(player.world.clock())}"}


def notices(player):
    return [it for it in player.user.messages if "too fast" in it.text]


async def status(request):
    async with request as response:
        return response.status


async def served_until_refused(ask):
    for served in range(1000):
        if await status(ask()) == 429:
            return served
    pytest.fail("It is never refused")


async def test_reads_and_their_rows_are_billed_with_no_word_from_the_caller(database):
    await want_reminders(database, range(1, 201), WORDLE_DAY)
    with bills.billing("someone") as bill:
        async with database.connection() as db:
            await db.execute(select(tables.players))
    assert bill.cost == pytest.approx(bills.READ + 200 * bills.ROW)


@on_sqlite
@pytest.mark.parametrize(("command", "least", "most"), [("/export", 3, 6), ("/stats", 15, 30)])
@takes_long
async def test_a_hundred_costly_commands_get_a_few_answers_and_one_notice(world, command, least, most):
    hog, other = world.player(), world.player()
    await win(hog, "/wordle 5")
    before = len(hog.user.messages)
    for _ in range(100):
        hog.user.send(command, date=world.clock())
    await world.settle()
    assert least <= len(hog.user.messages) - before - 1 <= most
    assert notices(hog) == [hog.last]
    await other.say(command)
    assert not notices(other)
    world.clock.advance(seconds=9)
    assert "too fast" not in (await hog.say(command)).text


@on_sqlite
@takes_long
async def test_a_backlog_costs_nothing_so_no_move_behind_it_is_lost(world):
    player = world.player()
    await world.stop()
    for words in [*["/export"] * 12, "/wordle 4"]:
        player.user.send(words, date=world.clock())
    world.clock.advance(seconds=2)
    await world.start()
    await world.settle()
    assert (len(player.user.messages), notices(player)) == (13, [])


@on_sqlite
@takes_long
async def test_a_player_who_does_something_every_second_meets_no_limit(world, http):
    player = world.player()
    for _ in range(8):
        await win(player, "/fillword easy")
        for command in ("/stats", "/top", "/daily", "/start"):
            await player.say(command)
            for path in ("home", "stats", "top", "archive"):
                assert await status(http.get(f"/api/{path}", headers=signed(player))) == 200
    await player.say("/export")
    assert not notices(player)


@on_sqlite
@takes_long
async def test_reads_are_refused_by_their_cost_for_that_player_alone_and_for_a_while(world, http):
    ann, bob, cat = (world.player() for _ in range(3))
    cheap = await served_until_refused(lambda: http.get("/api/settings", headers=signed(ann)))
    dear = await served_until_refused(lambda: http.get("/api/home", headers=signed(bob)))
    assert 30 < dear < cheap <= allowances.BURST + 1
    assert await status(http.get("/api/home", headers=signed(cat))) == 200
    async with http.post("/api/wordle/new", json={"level": "easy"}, headers=signed(bob)) as refusal:
        assert (refusal.status, await refusal.text()) == (429, "Too many requests. Wait a few seconds.")
    world.clock.advance(seconds=int(refusal.headers["Retry-After"]))
    assert await status(http.get("/api/home", headers=signed(bob))) == 200


@on_sqlite
async def test_a_route_that_says_nothing_of_limits_is_under_them(world):
    async def new_route(_request):
        return web.Response()

    pages = build_web_app(world.app.backend)
    pages.router.add_get("/new", new_route)
    async with TestClient(TestServer(pages)) as client:
        assert await served_until_refused(lambda: client.get("/new")) == allowances.BURST + 1


@on_sqlite
@takes_long
async def test_behind_a_proxy_a_practice_hog_shuts_out_nobody_else_whatever_it_forges(http):
    def practise(forwarded):
        return http.post("/api/practice", json=ATTEMPT, headers={"X-Forwarded-For": forwarded})

    forged = (f"198.51.100.{n % 200}, 203.0.113.7" for n in range(1000))
    assert await served_until_refused(lambda: practise(next(forged))) == allowances.BURST + 1
    assert await status(practise("198.51.100.1")) == 200
    assert await status(http.get("/app", headers={"X-Forwarded-For": "203.0.113.7"})) == 200


@on_sqlite
async def test_made_up_addresses_all_share_one_slow_lane(http, monkeypatch):
    slowed, slow_down = Counter(), limits.Limits._slow_down

    async def counted(self, lane, *others):
        slowed[lane] += 1
        await slow_down(self, lane, *others)

    monkeypatch.setattr(limits.Limits, "_slow_down", counted)
    forged = ({"X-Forwarded-For": f"198.51.100.{n}"} for n in range(100))
    await asyncio.gather(*(status(http.post("/api/practice", json=ATTEMPT, headers=it)) for it in forged))
    assert list(slowed.values()) == [100 - limits.USUAL_BURST]


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("172.18.0.4", "1.1.1.1, 2.2.2.2", "2.2.2.2"),
        ("3.3.3.3", "2.2.2.2", "3.3.3.3"),
        ("127.0.0.1", "no address", "127.0.0.1"),
        ("::1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("::1", "::ffff:2.2.2.2", "2.2.2.2"),
    ],
)
def test_a_forwarded_address_counts_only_as_a_proxys_own_word(peer, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert limits.address_of(request) == address


@on_sqlite
async def test_telegram_and_the_health_check_are_never_refused(world, http, monkeypatch):
    monkeypatch.setattr(allowances, "BURST", 3)
    await use_mode(world, "webhook")
    wrong = {"X-Telegram-Bot-Api-Secret-Token": SECRET.upper()}
    assert await served_until_refused(lambda: http.post("/telegram", json={}, headers=wrong)) == 4
    for number in range(10):
        await post_update(world.app, {"update_id": number})
        assert await status(http.get("/healthz")) == 200
