"""The Mini App as a whole: the way through it, and its bridge to Telegram."""

from datetime import timedelta

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from playwright.async_api import expect

from tests.support.chat import wordle
from tests.web.phone import (
    THEMES,
    Finger,
    failing_requests,
    from_telegram,
    launch_data,
    played,
    quiet,
    sent_to_telegram,
)
from tests.web.puzzle import COLD, GAME

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


def screen(page):
    return page.locator("[data-screen]")


async def test_a_phone_is_told_to_keep_the_app_open_and_its_theme_is_followed(resume, ann):
    page, finger = await resume(ann, theme="dark")
    assert (await page.evaluate("events"))[:7] == [
        ["web_app_set_header_color", {"color_key": "bg_color"}],
        ["web_app_set_background_color", {"color": "#212d3b"}],
        ["web_app_set_bottom_bar_color", {"color": "#212d3b"}],
        ["web_app_expand", {}],
        ["web_app_setup_swipe_behavior", {"allow_vertical_swipe": False}],
        ["web_app_ready", {}],
        ["web_app_setup_back_button", {"is_visible": True}],
    ]
    await expect(page.locator("body")).to_have_css("background-color", "rgb(33, 45, 59)")
    await from_telegram(page, "theme_changed", theme_params=THEMES["light"] | {"bg_color": "#fafafa"})
    await expect(page.locator("body")).to_have_css("background-color", "rgb(250, 250, 250)")
    await expect(page.locator("html")).to_have_css("color-scheme", "light")
    await finger.swipe(COLD)
    await expect(page.locator("#words [data-hue]")).to_have_count(1)
    assert await sent_to_telegram(page, "web_app_trigger_haptic_feedback") == [
        *[{"type": "selection_change"}] * 4,
        {"type": "notification", "notification_type": "success"},
    ]


async def test_telegrams_back_button_closes_a_sheet_and_then_leads_home(resume, ann):
    page, finger = await resume(ann)
    await finger.tap("#rules")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.evaluate("[1, 2].forEach(() => Telegram.WebView.receiveEvent('back_button_pressed'))")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await quiet(page)
    await expect(screen(page)).to_have_attribute("data-screen", "fillword")
    await page.wait_for_timeout(500)
    await page.evaluate("TelegramGameProxy.receiveEvent('back_button_pressed')")
    await expect(screen(page)).to_have_attribute("data-screen", "home")
    assert (await sent_to_telegram(page, "web_app_setup_back_button"))[-1] == {"is_visible": False}


@failing_requests
async def test_every_address_opens_its_screen_and_a_wrong_one_opens_home(world, launch, ann):
    bob = world.player("Bob")
    await wordle(bob, "apple")
    theirs = (await bob.round()).id
    page, _ = await launch(ann)
    for query, shown, notice in [
        *((f"screen={name}", name, "") for name in ("stats", "top", "archive", "settings")),
        (f"round={(await ann.round()).id}", "fillword", ""),
        ("screen=constructor", "home", ""),
        (f"round={theirs}", "home", "That game is no longer here."),
        ("round=x", "home", "That game is no longer here."),
    ]:
        await page.goto(f"{world.public_url}/app?{query}{launch_data(ann)}")
        await quiet(page)
        await expect(screen(page)).to_have_attribute("data-screen", shown)
        await expect(page.get_by_role("alert")).to_have_text(notice)


async def test_outside_telegram_the_page_leads_to_the_bot(world, phone):
    page = await phone(f"{world.public_url}/app", locale="ru-RU")
    await expect(page.get_by_role("alert")).to_contain_text("открывается из чата")
    await expect(page.get_by_role("link")).to_have_attribute("href", world.app.backend.site.link())


@failing_requests
async def test_a_sign_in_that_has_expired_at_launch_says_so_in_the_players_language(world, phone):
    stale = launch_data(world.player("Оля", "ru"), signed=world.clock() - timedelta(days=2))
    page = await phone(f"{world.public_url}/app{stale}", locale="en-US")
    await expect(page.get_by_role("alert")).to_contain_text("откройте заново из чата")
    await quiet(page)


@failing_requests
async def test_a_screen_that_cannot_be_reached_says_so_and_comes_by_itself(launch, ann):
    page, finger = await launch(ann)
    await page.route("**/api/stats", lambda route: route.fulfill(status=503))
    await finger.tap("#tab-stats")
    await expect(page.get_by_role("alert")).to_contain_text("went wrong")
    await page.unroute("**/api/stats")
    await expect(page.locator(".summary")).to_be_visible()
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_settings_are_the_chats_own_and_take_effect_at_once(world, launch, ann):
    page, finger = await launch(ann, "screen=settings")
    for switch in ("#strict", "#high_contrast", "#anonymous", "#choice-ru"):
        await finger.tap(switch)
        await quiet(page)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Настройки")
    await expect(page.get_by_role("switch", checked=True)).to_have_count(3)
    stored = await world.sql("SELECT language, strict, high_contrast, anonymous FROM players")
    assert stored == [("ru", True, True, True)]
    await finger.tap("#tab-home")
    await finger.tap("#wordle-medium")
    await finger.tap("#rules")
    await expect(page.get_by_role("dialog")).to_contain_text("Строгий режим")
    await expect(page.locator(".rules [data-colour=yellow]")).to_have_css("border-radius", "999px")


async def test_the_first_load_is_under_100_kb(launch, ann):
    page, _ = await launch(ann)
    sizes = await page.evaluate(
        "performance.getEntries().filter(it => 'transferSize' in it).map(it => it.transferSize)"
    )
    assert len(sizes) > 30
    assert 0 < min(sizes) < sum(sizes) < 100_000


async def test_the_demo_frames_the_app_as_a_web_client_does(world, phone):
    page = await phone(world.api_url, viewport={"width": 390, "height": 760})
    await page.wait_for_selector("#phone[data-current]")
    player = world.player(user_id=int(await page.get_attribute("#phone", "data-current")))
    await player.say("/fillword easy")
    await player.rig(GAME)
    await page.tap("[data-action=web_app]")
    app = page.frame_locator("#app iframe")
    await app.locator(".cell").first.tap(trial=True)
    finger = await Finger.on(page, app)
    for path in GAME.paths:
        await finger.swipe(path)
    await expect(app.get_by_role("dialog", name="Every word found!")).to_be_visible()
    await page.tap("#app-back")
    await expect(app.get_by_role("dialog")).to_have_count(0)
    for target in ("#results", "#share"):
        await app.locator(target).evaluate("it => it.click()")
    await expect(page.locator("iframe")).to_have_count(0)


async def test_both_pages_work_under_a_path_prefix(world, phone, ann):
    async def forward(request):
        url = f"{world.public_url}{request.path_qs.removeprefix('/words')}"
        options = {"data": await request.read(), "headers": request.headers, "auto_decompress": False}
        async with aiohttp.request(request.method, url, **options) as answer:
            response = web.StreamResponse(status=answer.status, headers=answer.headers)
            await response.prepare(request)
            async for part in answer.content.iter_any():
                await response.write(part)
            return response

    proxy = web.Application()
    proxy.router.add_route("*", "/words/{rest:.*}", forward)
    async with Server(proxy) as server:
        page = await phone(f"{server.make_url('/words/app')}{launch_data(ann)}")
        finger = await Finger.on(page)
        await finger.tap(".resume")
        await page.locator("#grid").wait_for()
        await page.reload()
        await finger.swipe(COLD)
        await expect(page.locator("#words [data-hue]")).to_have_text(["cold"])
        await page.goto(str(server.make_url("/words/practice")))
        await page.keyboard.type("mound\n")
        await expect(played(page)).to_have_text(["mound"])
