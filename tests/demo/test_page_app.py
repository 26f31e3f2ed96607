import json
import re
from urllib.parse import parse_qs

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from playwright.async_api import expect

from tests.demo.pages import replies

APP = """<body><script>
    onmessage = ({data}) => document.body.append(data);
    tell = (eventType, eventData) => parent.postMessage(JSON.stringify({eventType, eventData}), "*");
</script>"""


@pytest.fixture
async def app(page, say):
    """The frame of an open Mini App, which prints the events that it gets."""

    async def serve_app(request):
        return web.Response(text=APP, content_type="text/html")

    site = web.Application()
    site.router.add_get("/app", serve_app)
    async with Server(site) as server:
        await say("Play", [{"text": "Open", "web_app": {"url": str(server.make_url("/app"))}}])
        async with page.expect_event("framenavigated", lambda frame: "/app" in frame.url) as opened:
            await page.tap("[data-action=web_app]")
        frame = await opened.value
        await frame.wait_for_load_state()
        yield frame


async def test_a_mini_app_gets_its_launch_data_in_the_fragment(page, app):
    launch = parse_qs(await app.evaluate("location.hash.slice(1)"))
    init_data = parse_qs(launch["tgWebAppData"][0])
    assert json.loads(init_data["user"][0])["first_name"] == "Player 1"
    assert len(init_data["hash"][0]) == 64
    assert json.loads(launch["tgWebAppThemeParams"][0])["bg_color"] == "#ffffff"
    await page.emulate_media(color_scheme="dark")
    await expect(app.locator("body")).to_contain_text('{"theme_params":{"bg_color":"#17212b"')
    await page.tap("#app .close")
    await expect(page.locator("iframe")).to_have_count(0)


async def test_a_mini_app_has_a_back_button_and_can_close_itself(page, app):
    await expect(page.locator("#app-back")).to_be_hidden()
    await app.evaluate("tell('web_app_setup_back_button', {is_visible: true})")
    await page.tap("#app-back")
    await expect(app.locator("body")).to_contain_text("back_button_pressed")
    await app.evaluate("tell('web_app_setup_back_button', {is_visible: false})")
    await expect(page.locator("#app-back")).to_be_hidden()
    await app.evaluate("setTimeout(tell, 0, 'web_app_close')")
    await expect(page.locator("iframe")).to_have_count(0)


async def test_a_mini_app_opens_links(page, url, app):
    async with page.context.expect_page() as opened:
        await app.evaluate("url => tell('web_app_open_link', {url})", f"{url}/?player=2")
    await expect(await opened.value).to_have_url(f"{url}/?player=2")
    await app.evaluate(
        "setTimeout(tell, 0, 'web_app_open_tg_link', {path_full: '/wordgames_demo_bot?start=a'})"
    )
    await expect(replies(page)).to_have_text(["Play", "Got /start a"])


async def test_a_startapp_link_opens_the_main_app_with_its_payload_if_the_bot_has_one(
    page, say, telegram, app
):
    link = f"https://t.me/{telegram.bot['username']}?startapp=d_1"
    address = app.url.partition("#")[0]
    await page.tap("#app .close")
    await say("Duel", [{"text": "Join", "url": link}])
    await page.tap("[data-action=url]")
    await expect(page.locator("#toast")).to_contain_text("no main Mini App")
    telegram.main_app = address
    await page.tap("[data-action=url]")
    await expect(page.locator("iframe")).to_have_attribute("src", re.compile("start_param%3Dd_1"))
