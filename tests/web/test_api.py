"""What holds for the whole API, and Wordle's part of it."""

import asyncio
import json
import re
from urllib.parse import unquote

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from tests.support.chat import awards, following, on_postgres, on_sqlite, rows, wordle
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from tests.web.puzzle import GAME
from wordgames.engine.wordle import Wordle
from wordgames.web.server import build_web_app

# A request for each route that takes a sign-in. Those that may end a round come last.
REQUESTS = [
    ("home", None),
    ("stats", None),
    ("top", None),
    ("settings", None),
    ("settings", {"high_contrast": True}),
    ("time-zone", {"zone": "Europe/Berlin", "offset": 60}),
    ("reminder", {"hour": 8, "offset": 60}),
    ("own-day", {"on": False, "offset": 60}),
    ("archive", None),
    ("daily/new", {}),
    ("{kind}", None),
    ("{kind}?round={id}", None),
    ("rounds/{id}", None),
    ("wordle/{id}/review", None),
    ("{kind}/new", {"level": "easy"}),
    ("wordle/{id}/guess", {"word": "zzzzz"}),
    ("wordle/{id}/guess", {"word": "mound"}),
    ("fillword/{id}/trace", {"cells": [0, 1]}),
    ("fillword/{id}/hint", {"used": 0}),
    ("{kind}/{id}/reveal", {}),
    ("{kind}/{id}/give-up", {}),
]
# The friends' and duels' own tests look for secrets in these.
OTHER_REQUESTS = [
    *((path, None) for path in ("changes", "duels", "friends", "friends/{id}")),
    *((f"duels/{path}", {}) for path in ("new", "open", "{id}/rematch")),
    *((f"friends/{path}", {}) for path in ("new", "{id}/leave", "{id}/finale")),
]


@pytest.fixture
async def bob(world):
    """A player with a Wordle open, whose answer is APPLE."""
    player = world.player("Bob")
    await wordle(player, "apple")
    await player.say("/board")
    return player


@pytest.fixture
async def guess(api, bob):
    round_ = await bob.round()
    return lambda word: api(bob, f"wordle/{round_.id}/guess", {"word": word})


@pytest.fixture
def look(world, http):
    """Returns the status and the ETag."""

    async def look(player, path, tag=None):
        headers = {"Authorization": f"tma {player.user.init_data(world.clock())}"}
        async with http.get(f"/api/{path}", headers=headers | ({"If-None-Match": tag} if tag else {})) as it:
            return it.status, it.headers.get("ETag")

    return look


@on_sqlite
async def test_every_route_is_tried_here_and_refuses_a_caller_who_is_not_signed_in(world, http):
    untried = {
        (route.method, route.resource.canonical)
        for route in build_web_app(world.app.backend).router.routes()
        if route.method != "HEAD" and re.match("/api/(?!practice)", route.resource.canonical)
    }
    for path, body in REQUESTS + OTHER_REQUESTS:
        method, address = "GET" if body is None else "POST", f"/api/{path.format(kind='wordle', id=1)}"
        assert (await http.request(method, address, json=body)).status == 401, address
        untried -= {
            it for it in untried if it[0] == method and re.fullmatch(fits(it[1]), address.partition("?")[0])
        }
    assert untried == set()


def fits(template):
    return re.sub(r"{\w+}", "[^/]+", template.replace("{kind}", "(wordle|fillword)"))


@on_sqlite
@pytest.mark.parametrize("start", ["/wordle 5", "/fillword easy", "/daily", "challenge"])
@takes_long
async def test_no_route_tells_an_answer_until_its_round_has_ended(world, api, start):
    ann = world.player("Ann")
    if start == "challenge":
        start = following(await world.player("Bob").say("/challenge quilt"))
    await ann.say(start)
    if (await ann.game()).kind == "wordle":
        await ann.rig(Wordle("quilt"))
        meaning = world.dictionaries.lexicons["en"].definitions["quilt"]
        secrets = ["quilt", json.dumps(meaning)[1:-1].lower()]
    else:
        await ann.rig(GAME)
        secrets = [*map(GAME.spell, GAME.paths), *(str(list(path)) for path in GAME.paths)]
    round_ = await ann.round()
    told = []
    for path, body in REQUESTS:
        answer = await api(ann, path.format(kind=round_.game.kind, id=round_.id), body)
        told.append([it for it in secrets if it in unquote(json.dumps(answer)).lower()])
    assert told == [[]] * (len(REQUESTS) - 1) + [secrets]


@on_sqlite
async def test_two_open_rounds_that_differ_only_in_their_answer_look_the_same(api, bob, guess):
    await guess("mound")
    seen = []
    for answer in ("apple", "chair"):
        await bob.rig(Wordle(answer, ("mound",)))
        seen.append([await api(bob, "wordle"), await api(bob, "home"), await guess("zzzzz")])
    assert seen[0] == seen[1]


@on_sqlite
@takes_long
async def test_another_players_round_is_a_404_open_or_ended(world, api, ann, bob):
    eve = world.player("Eve")
    ended = await bob.round()
    await bob.win()
    await wordle(bob, "apple")
    for round_ in (ended, await bob.round(), await ann.round()):
        for path, body in REQUESTS:
            if "{id}" in path:
                assert await api(eve, path.format(kind=round_.game.kind, id=round_.id), body) == 404, path
    assert (await bob.game(), await ann.game()) == (Wordle("apple"), GAME)


async def test_a_guess_sent_twice_or_from_both_places_at_once_counts_once(world, bob, guess):
    for word in ("crane", "apple"):
        bob.user.send(word)
        states = await asyncio.gather(*(guess(word) for _ in range(4)))
        await world.settle()
        assert [state["round"]["rows"][-1]["word"] for state in states] == [word] * 4
    assert [row["word"] for row in (await guess("apple"))["round"]["rows"]] == ["crane", "apple"]
    assert sum("You won in 2 guesses" in message.text for message in bob.user.messages) == 1
    assert await awards(bob) == [25]


@on_sqlite
async def test_a_game_in_the_app_posts_one_board_edits_it_and_sends_one_result(world, api):
    ann = world.player("Ann")
    first, again = [(await api(ann, "wordle/new", {"level": it}))["round"] for it in ("medium", "hard")]
    assert first == again
    await ann.rig(Wordle("apple"))
    for word, shown, messages in [("crane", 1, 1), ("zzzzz", 1, 1), ("Plant.", 2, 1), ("apple", 3, 2)]:
        await api(ann, f"wordle/{first['id']}/guess", {"word": word})
        await world.settle()
        assert (len(rows(ann.user.messages[0])), len(ann.user.messages)) == (shown, messages)


@on_sqlite
async def test_looking_at_a_game_in_the_app_leaves_typed_words_where_they_were(api, ann):
    await wordle(ann, "apple")
    await api(ann, "fillword/new", {"level": "easy"})
    assert rows(await ann.say("crane")) == [("⬜⬜🟨⬜🟩", "CRANE")]


@on_sqlite
async def test_malformed_requests_change_nothing(api, bob, guess):
    round_id = (await bob.round()).id
    assert await guess(5) == await guess(None) == await api(bob, "settings", {"language": "rue"}) == 400
    assert await api(bob, "settings", {"unlisted": False}) == await api(bob, "top?table=x") == 400
    assert await api(bob, f"wordle/{round_id}/hint", {"used": 0}) == await api(bob, "chess") == 404
    assert await api(bob, f"fillword/{round_id}/give-up", {}) == 404
    assert "too long" in (await guess("a" * 1000))["outcome"]["text"]
    assert await bob.game() == Wordle("apple")


@on_sqlite
async def test_an_unchanged_state_is_a_304_until_a_move_a_setting_or_the_clock_changes_it(world, look, bob):
    await bob.say("/daily")
    paths = ["home", "wordle", f"rounds/{(await bob.round()).id}"]
    [miss] = await bob.misses(1)

    async def the_daily_closes():
        world.clock.set(FILLWORD_DAY)

    for change in (lambda: bob.say(miss), lambda: bob.say("/language ru"), the_daily_closes):
        tags = [(await look(bob, path))[1] for path in paths]
        assert [await look(bob, *it) for it in zip(paths, tags, strict=True)] == [(304, tag) for tag in tags]
        await change()
        assert [(await look(bob, *it))[0] for it in zip(paths, tags, strict=True)] == [200] * len(paths)


@on_sqlite
@takes_long
async def test_what_others_do_changes_the_table_and_a_dailys_result(world, look, bob):
    await bob.say("/daily")
    paths = ["top", f"rounds/{(await bob.round()).id}"]
    await bob.win()
    tags = [(await look(bob, path))[1] for path in paths]
    assert [(await look(bob, *it))[0] for it in zip(paths, tags, strict=True)] == [304, 304]
    ann = world.player("Ann")
    await ann.say("/daily")
    await ann.win()
    assert [(await look(bob, *it))[0] for it in zip(paths, tags, strict=True)] == [200, 200]


@on_postgres
async def test_reading_takes_no_lock_and_writes_nothing(world, look, bob):
    await bob.say("/daily")
    round_id = (await bob.round()).id
    # Even a Daily whose time is up, and a player who is not stored, are read without a write.
    world.clock.set(FILLWORD_DAY)
    statements, reads = (
        [],
        [path.format(kind="wordle", id=round_id) for path, body in REQUESTS if body is None],
    )

    def note(_connection, _cursor, statement, *_):
        if "RequestHandler" in repr(asyncio.current_task().get_coro()):
            statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        for player in (bob, world.player("Eve")):
            assert {(await look(player, path))[0] for path in reads} <= {200, 404, 409}
        _, tag = await look(bob, "home")
        before = len(statements)
        assert await look(bob, "home", tag) == (304, tag)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert len(statements) == before + 1
    assert [
        it for it in statements if not it.startswith("SELECT") or re.search("FOR (NO|UP|SH|KEY)", it)
    ] == []


@on_sqlite
async def test_a_challenge_is_not_reviewed_while_a_wordle_for_points_is_open(world, api, bob):
    await bob.say(following(await world.player("Ann").say("/challenge apple")))
    challenge = await bob.round()
    await bob.win()
    assert await api(bob, f"wordle/{challenge.id}/review") == 409
