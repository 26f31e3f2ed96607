import json
import re

import aiohttp
import pytest

from tests.support.languages import practice_words
from tests.support.world import TOKEN
from tests.web.phone import BRIDGE, WATCH, Finger, launch_data, quiet
from tests.web.puzzle import GAME
from wordgames.services.coach.practice import deal

PHONE = {
    "viewport": {"width": 320, "height": 568},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
    "timezone_id": "UTC",
}


@pytest.fixture
async def http(world):
    async with aiohttp.ClientSession(world.public_url) as session:
        yield session


@pytest.fixture
def api(world, http):
    """GETs, or POSTs the body. Returns the state, or the status if that is not 200."""

    async def call(player, path, body=None):
        headers = {"Authorization": f"tma {player.user.init_data(world.clock())}"}
        method = "GET" if body is None else "POST"
        async with http.request(method, f"/api/{path}", json=body, headers=headers) as response:
            return await response.json() if response.status == 200 else response.status

    return call


@pytest.fixture
async def ann(world):
    """A player with the known Fillword open."""
    player = world.player("Ann")
    await player.say("/fillword easy")
    await player.rig(GAME)
    return player


@pytest.fixture
def requests_may_fail():
    """For a test that makes requests fail, which the browser's console counts as errors."""


@pytest.fixture
async def phone(browser, world, request):
    """Opens pages. Fails the test on an error in a page, or on a request to another host."""
    contexts, errors, outside = [], [], []

    async def stop(route):
        outside.append(route.request.url)
        await route.abort()

    def note(line):
        expected = "requests_may_fail" in request.fixturenames and "Failed to load resource" in line.text
        if line.type == "error" and not expected:
            errors.append(line.text)

    async def open_page(url, context=None, **options):
        """A page in the `context` of an earlier one is another tab, or another launch, on the same phone."""
        if not context:
            contexts.append(context := await browser.new_context(**PHONE | options))
            await context.route(re.compile(r"^\w+://(?!127\.0\.0\.1[:/])"), stop)
            await context.add_init_script(WATCH)
            if "#tgWebApp" in url:
                await context.add_init_script(BRIDGE)
        page = await context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        await page.goto(url)
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert (errors, outside) == ([], [])


@pytest.fixture
def launch(world, phone):
    """Opens the app as Telegram does: at home, or at `round=` or `screen=`. Returns the page and a finger."""

    async def launch(player, query="", theme="light", **options):
        page = await phone(f"{world.public_url}/app?{query}{launch_data(player, theme)}", **options)
        await page.locator("[data-screen]").wait_for()
        await page.locator(".waiting").wait_for(state="detached")
        return page, await Finger.on(page)

    return launch


@pytest.fixture
def resume(launch):
    """Opens the app at the round that takes the player's words."""

    async def resume(player, **options):
        return await launch(player, f"round={(await player.round()).id}", **options)

    return resume


@pytest.fixture
def practise(world, phone):
    """Opens the practice page on a round with this answer."""

    async def practise(answer, language="en", guesses=(), **options):
        words = practice_words(language)
        number = next(n for n in range(len(words)) if deal(words, TOKEN, "s", n).answer == answer)
        saved = {
            "name": f"practice:{language}",
            "value": json.dumps({"seed": "s", "number": number, "guesses": guesses}),
        }
        storage = {"origins": [{"origin": world.public_url, "localStorage": [saved]}]}
        page = await phone(f"{world.public_url}/practice?lang={language}", storage_state=storage, **options)
        await quiet(page)
        return page

    return practise
