"""A new kind of game is its rules, its views and one line in one list."""

from pathlib import Path

import aiohttp
import pytest

from tests.games.mirror.rules import Mirror, deal
from tests.support.chat import labels, shared, table
from tests.support.groups import Club
from wordgames.engine.games import KINDS, Kind, UnknownKindError, restore
from wordgames.views import games as chat_views
from wordgames.web.api import games as app_views

HERE = Path(__file__).parent


@pytest.fixture
def mirror(monkeypatch):
    """Puts the toy's views where a real game's would lie, and adds its line."""
    monkeypatch.setattr(chat_views, "__path__", [*chat_views.__path__, str(HERE)])
    monkeypatch.setattr(app_views, "__path__", [*app_views.__path__, str(HERE / "app")])
    monkeypatch.setitem(KINDS, Mirror.kind, Kind(Mirror, deal))
    yield
    chat_views.view_of.cache_clear()


async def test_a_toy_game_is_played_through_to_its_points_and_statistics(mirror, world):
    player = world.player("Ann")
    assert "Mirror has two tries" in (await player.say("/help")).text
    await player.say("/start")
    await player.press("More games")
    await player.press("Mirror")
    await player.press("Hard")
    answer = player.last.text.split()[-1][::-1]
    await player.say("/wordle 4")
    assert "Resume: Mirror" in labels(await player.say("/start"))
    await player.press("Resume: Mirror")
    assert "letters only" in (await player.say("12")).text
    assert "for Fillword" in (await player.say("/hint")).text
    await player.say("/mirror")
    await player.say("wrong")
    result = await player.say(answer)
    assert result.text == f"It was {answer}. +50 points"
    assert "Mirror · 6 long" in shared(result)["text"]
    await player.say("/mirror easy")
    await player.give_up()
    assert table(await player.say("/top")) == ["1. Ann — 50"]
    await player.say("/stats")
    assert any("Mirror\nPlayed 2 · won 1" in message.text for message in player.user.messages[-2:])


async def test_a_toy_game_is_played_in_a_group(mirror, world):
    ann, bob, _ = club = Club(world)
    answer = (await club.say(ann, "/mirror hard")).text.split()[-1][::-1]
    board = await club.say(ann, "/guess wrong")
    assert "The last word was Bob's." in (await club.say(bob, answer, reply_to=board)).text
    assert table(await club.say(ann, "/top")) == ["1. Bob — 50"]


async def test_a_toy_game_is_played_through_the_api(mirror, world):
    player = world.player("Ann")
    headers = {"Authorization": f"tma {player.user.init_data(world.clock())}"}
    async with aiohttp.ClientSession(world.public_url, headers=headers, raise_for_status=True) as http:
        dealt = (await (await http.post("/api/mirror/new", json={"level": "easy"})).json())["round"]
        guess = {"word": dealt["backwards"][::-1]}
        ended = await (await http.post(f"/api/mirror/{dealt['id']}/guess", json=guess)).json()
    assert (ended["round"]["result"]["verdict"], ended["round"]["result"]["reward"]) == (
        "Read!",
        "+10 points",
    )


def test_an_unknown_kind_is_an_error():
    for use in (lambda: restore("mirror", {}), lambda: chat_views.view_of("mirror")):
        with pytest.raises(UnknownKindError, match="mirror"):
            use()
