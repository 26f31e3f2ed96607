import asyncio
import hmac
from datetime import timedelta
from urllib.parse import urlencode

import pytest

from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY, TOKEN
from tests.web.puzzle import COLD, GAME, LANE, LATE, PLAN, PLANET, STREAM

sqlite_only = pytest.mark.parametrize("engine", ["sqlite"])


@pytest.fixture
def call(api):
    return lambda player, path="", body=None: api(player, f"fillword{path}", body)


@pytest.fixture
async def move(call, ann):
    round_ = await ann.round()
    return lambda name, **body: call(ann, f"/{round_.id}/{name}", body)


def signed(token, **fields):
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    return urlencode(fields | {"hash": hmac.digest(key, lines.encode(), "sha256").hex()})


@sqlite_only
async def test_only_genuine_fresh_launch_data_gets_in(world, http, ann):
    now, user = int(world.clock().timestamp()), f'{{"id": {ann.id}, "first_name": "Аня"}}'
    good = signed(TOKEN, auth_date=now, user=user)
    refused = {
        "missing": "",
        "empty": "tma",
        "another scheme": f"Bearer {good}",
        "no query string": "tma %%%",
        "altered": "tma " + good.replace(f"+{ann.id}%2C", "+7%2C"),
        "another bot's": "tma " + signed("1:other", auth_date=now, user=user),
        "stale": "tma " + ann.user.init_data(world.clock() - timedelta(hours=25)),
        "from the future": "tma " + ann.user.init_data(world.clock() + timedelta(days=2)),
        "undated": "tma " + signed(TOKEN, user=user),
        "nobody's": "tma " + signed(TOKEN, auth_date=now),
        "id out of range": "tma " + signed(TOKEN, auth_date=now, user=user.replace(str(ann.id), "9" * 30)),
        "non-ASCII hash": f"tma {good[:-1]}%D1%8F",
        "non-ASCII header": f"tma {good}я",
    }
    for case, header in refused.items():
        for method, path in [
            ("GET", ""),
            *(("POST", it) for it in ("/new", "/1/trace", "/1/hint", "/1/give-up")),
        ]:
            headers = {"Authorization": header} if header else {}
            assert (await http.request(method, f"/api/fillword{path}", headers=headers)).status == 401, case
    assert (await http.get("/api/fillword", headers={"Authorization": f"tma {good}"})).status == 200


async def test_a_player_reaches_only_their_own_fillwords(world, call, ann):
    bob = world.player("Bob")
    await bob.say("/wordle 5")
    for round_id in ((await ann.round()).id, (await bob.round()).id, 2**63 - 1):
        assert await call(bob, f"?round={round_id}") == 404
        for name, body in [("trace", {"cells": COLD}), ("hint", {"used": 0}), ("give-up", {})]:
            assert await call(bob, f"/{round_id}/{name}", body) == 404
    assert (await call(bob))["round"] is None
    assert await ann.game() == GAME


@sqlite_only
async def test_malformed_and_oversized_requests_change_nothing(call, move, ann):
    for round_id in ("x", "0", "-1", "1.5", "٣", 2**63, "9" * 5000):
        assert await call(ann, f"?round={round_id}") == 400
        assert await call(ann, f"/{round_id}/give-up", {}) == 400
    for cells in ("cold", None, [0.5], [True], ["0"], [[0]], [0] * 37):
        assert await move("trace", cells=cells) == 400
    assert await move("trace", cells=[0] * 5000) == 413
    assert await move("hint") == await move("hint", used=-1) == 400
    assert await call(ann, "/new", {"level": "epic"}) == 400
    assert await ann.game() == GAME


@sqlite_only
async def test_each_mistake_is_free_and_has_its_sentence(move, ann):
    await move("trace", cells=STREAM)
    before = await ann.game()
    for cells, words in [
        ([], "Nothing is selected"),
        ([0, 1], "Too short"),
        ([0, 5, 1, 4], "share a side"),
        ([-1, 10**30], "share a side"),
        ([0, 1, 2, 3], "COPL is not in my dictionary"),
        ([4, 8, 9, 10], "part of a word"),
    ]:
        outcome = (await move("trace", cells=cells))["outcome"]
        assert outcome["kind"] == "refused"
        assert words in outcome["text"]
    assert await ann.game() == before


@sqlite_only
async def test_an_open_game_shows_only_lengths_and_what_hints_uncovered(call, move, ann):
    states = [await call(ann), await move("trace", cells=[0, 1, 5]), await move("hint", used=0)]
    for word in ("cold", "planet", "stream"):
        assert word not in str(states).lower()
    assert states[-1]["round"]["hidden"] == [
        {"length": 4, "cells": [0], "text": "c"},
        {"length": 6, "cells": [], "text": ""},
        {"length": 6, "cells": [], "text": ""},
    ]


async def test_a_move_in_either_place_shows_in_both(world, call, move, ann):
    board = ann.last
    await move("trace", cells=COLD)
    await world.settle()
    assert ann.last is board
    assert "✅ COLD" in board.text
    await ann.say("planet")
    assert [word["text"] for word in (await call(ann))["round"]["found"]] == ["cold", "planet"]


async def test_a_win_pays_once_however_it_races(world, move, ann):
    await move("trace", cells=COLD)
    await move("trace", cells=PLANET)
    ann.user.send("stream", date=world.clock())
    states = await asyncio.gather(*(move("trace", cells=STREAM) for _ in range(5)))
    await world.settle()
    assert {state["round"]["result"]["reward"] for state in states} == {"+10 points"}
    assert sum("You found every word" in message.text for message in ann.user.messages) == 1
    assert "Ann — 10" in (await ann.say("/top")).text


@takes_long
async def test_a_repeated_move_is_made_once(move, ann):
    for cells in (PLAN, PLAN, LANE, LATE):
        state = await move("trace", cells=cells)
    assert (state["round"]["extras"], state["round"]["hints"]["left"]) == (["plan", "lane", "late"], 2)
    for name, body, kind in [("hint", {"used": 0}, "hint"), ("trace", {"cells": COLD}, "found")]:
        first, second = await move(name, **body), await move(name, **body)
        assert (first["outcome"]["kind"], second["outcome"]["kind"]) == (kind, "unchanged")
        assert first["round"] == second["round"]
    assert (await ann.game()).hints_left == 1


async def test_giving_up_shows_the_words_and_ends_the_game_in_the_chat(world, move, ann):
    await move("give-up")
    await move("give-up")
    round_ = (await move("trace", cells=COLD))["round"]
    await world.settle()
    assert {word["text"] for word in round_["hidden"]} == {"cold", "planet", "stream"}
    assert (round_["result"]["won"], round_["found"]) == (False, [])
    assert sum("You gave up" in message.text for message in ann.user.messages) == 1


async def test_a_new_game_is_sent_to_the_chat_and_cannot_be_re_rolled(world, call):
    olga = world.player("Оля", "ru")
    first, second = [await call(olga, "/new", {"level": level}) for level in ("medium", "hard")]
    await world.settle()
    assert first["round"] == second["round"]
    assert (first["language"], first["round"]["title"], first["round"]["size"]) == ("ru", "Филворд", 5)
    assert first["round"]["letters"] == (await olga.game()).letters
    assert len(olga.user.messages) == 1


async def test_the_open_game_is_the_asked_one_else_the_one_played_last(world, call, ann):
    ordinary = (await ann.round()).id
    world.clock.set(FILLWORD_DAY)
    await ann.say("/daily")
    state = await call(ann)
    assert state["round"]["daily"]
    assert [other["id"] for other in state["others"]] == [ordinary]
    assert (await call(ann, f"?round={ordinary}"))["round"]["id"] == ordinary
    await ann.say("/wordle 5")
    assert (await call(ann))["round"]["daily"]
    assert (await ann.game()).kind == "wordle"


async def test_after_giving_up_in_the_app_a_parked_wordle_takes_no_words(ann, move):
    await ann.say("/wordle 5")
    [word] = await ann.misses(1)
    await move("give-up")
    await ann.say(word)
    assert (await ann.game("wordle")).guesses == ()


@pytest.mark.parametrize(("hours", "reward"), [(12, "+75 points"), (13, "")])
@takes_long
async def test_a_daily_pays_until_its_time_is_up(world, call, hours, reward):
    world.clock.set(FILLWORD_DAY)
    bob = world.player("Bob")
    await bob.say("/daily")
    round_ = await bob.round()
    world.clock.advance(hours=hours)
    for path in round_.game.paths:
        state = await call(bob, f"/{round_.id}/trace", {"cells": path})
    assert state["round"]["result"]["reward"] == reward


async def test_an_app_left_open_does_not_bring_back_an_erased_player(world, call, move, ann):
    round_id = (await ann.round()).id
    await ann.tap((await ann.say("/deleteme")).keyboard[0][0]["callback_data"])
    assert await call(ann, f"?round={round_id}") == await move("hint", used=0) == 404
    assert (await call(ann))["round"] is None
    assert await world.sql("SELECT id FROM players") == []


@pytest.mark.parametrize("engine", ["postgres"])
async def test_a_database_outage_asks_for_the_move_again(world, postgres, move, ann):
    name = world.database_url.rpartition("/")[2]
    postgres.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres.sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
    assert await move("trace", cells=COLD) == 503
    postgres.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert (await move("trace", cells=COLD))["outcome"]["kind"] == "found"


@sqlite_only
@takes_long
async def test_a_flood_of_moves_is_held_off_for_that_player_alone(world, call, move, ann):
    moment, moves = world.clock(), 0
    while await move("trace", cells=[0]) != 429:
        world.clock.set(moment)
        moves += 1
        assert moves < 300
    assert moves >= 60
    assert (await call(world.player("Bob"), "/new", {"level": "easy"}))["round"]
    world.clock.advance(seconds=6)
    assert (await move("trace", cells=COLD))["outcome"]["kind"] == "found"
