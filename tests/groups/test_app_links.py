"""Links that open the Mini App from a group, and players who come that way without starting the bot."""

import aiohttp
import pytest

from tests.support.world import Player
from wordgames.views.site import Site


@pytest.mark.parametrize(
    ("main_app", "public_url", "query"),
    [
        (True, "https://example.org", "startapp"),
        (True, None, "start"),
        (False, "https://example.org", "start"),
    ],
)
def test_a_link_opens_the_app_only_where_that_works(main_app, public_url, query):
    site = Site("bot", public_url, has_main_app=main_app)
    assert site.app_link("daily") == f"https://t.me/bot?{query}=daily"


async def test_telegram_tells_the_bot_of_its_main_app_at_the_start(world):
    assert "?start=" in world.app.backend.site.app_link("daily")
    world.telegram.main_app = f"{world.public_url}/app"
    await world.restart()
    assert "?startapp=" in world.app.backend.site.app_link("daily")


async def test_a_player_who_never_started_the_bot_can_play_and_is_written_to_once_they_allow_it(world):
    ann = Player(world, world.telegram.user(7, "Ann", started=False))

    async def start(kind):
        headers = {"Authorization": f"tma {ann.user.init_data(start_param='daily')}"}
        async with aiohttp.ClientSession(world.public_url, headers=headers) as http:
            assert (await http.post(f"/api/{kind}/new", json={"level": "easy"})).status == 200
        await world.settle()

    await start("wordle")
    assert await ann.round("wordle")
    assert (ann.user.messages, await world.sql("SELECT chat_id FROM unreachable")) == ([], [(7,)])

    ann.user.allow_writing()
    await world.settle()
    assert (ann.user.messages, await world.sql("SELECT chat_id FROM unreachable")) == ([], [])
    await start("fillword")
    assert "Fillword" in ann.last.text
