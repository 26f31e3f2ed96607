import asyncio

import pytest
from playwright.async_api import expect

from tests.support.languages import practice_words
from tests.support.world import TOKEN
from tests.web.phone import Finger, colours, failing_requests, overlaps, played
from wordgames.i18n import catalogued

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

API = "**/api/practice*"


async def test_a_round_is_played_by_keyboard_and_every_tile_is_explained(practise):
    page = await practise("apple", reduced_motion="no-preference")
    await page.keyboard.type("ALLEX")
    await page.keyboard.press("Backspace")
    await page.keyboard.type("y\n")
    await expect(page.locator("#why li").nth(2)).to_contain_text("only one L, and tile 2 has already used it")
    assert await colours(played(page)) == "green yellow grey yellow grey"
    await expect(page.locator("#words button:not(.out)")).to_have_text(["apple"])
    await expect(page.locator("#summary")).to_have_text("Still possible: 1 of 30")
    await expect(page.get_by_role("button", name="Guess 1. A: right place, L: elsewhere")).to_be_visible()
    await expect(page.get_by_role("button", name="L: elsewhere in the word", exact=True)).to_be_visible()
    await expect(page.get_by_role("status")).to_contain_text("Y: Not in the answer.")

    await page.keyboard.type("plant\napple\n")
    await expect(page.locator("#verdict")).to_have_text("Solved in 3 guesses!")
    await expect(page.locator("#again")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_count(0)
    await expect(page.locator("#keyboard [data-colour], #words .out")).to_have_count(0)


async def test_a_round_is_played_by_tapping_in_russian(practise):
    page = await practise("плита", "ru")
    finger = await Finger.on(page)
    await finger.type([*"лампы", "Backspace", "а"])
    await expect(page.locator("#why li").nth(1)).to_contain_text("на своём месте, в клетке 5")
    await finger.tap("#words button:text('плита')")
    await finger.tap("[data-key=Enter]")
    await expect(page.locator("#verdict")).to_have_text("Угадано на 2-й попытке!")
    await finger.tap(played(page).first)
    await expect(page.locator("#why h2")).to_contain_text("ЛАМПА")
    assert await page.evaluate("document.documentElement.scrollWidth") == 320


async def test_a_first_visit_shows_the_words_the_lessons_and_the_way_to_the_bot(world, phone):
    page = await phone(f"{world.public_url}/practice")
    await expect(page.locator("#words button")).to_have_text(practice_words("en"))
    await expect(page.locator(".lesson dd")).to_have_text(["apple", "alley", "plant", "llama"])
    assert await colours(page.locator(".lesson dd").last) == "grey green green grey grey"
    await expect(page.get_by_role("link", name="Play in Telegram")).to_have_attribute(
        "href", world.app.backend.site.link()
    )
    await page.keyboard.type("mound\n")
    await expect(played(page)).to_have_count(1)


async def test_six_misses_show_the_answer_and_a_reload_keeps_the_round(practise):
    page = await practise("apple")
    await page.keyboard.type("mound\nbrick\nshout\nthick\ncrumb\nfjord\n")
    await expect(page.locator("#verdict")).to_have_text("The answer was APPLE.")
    assert await page.evaluate("document.getAnimations().length") == 0
    await page.reload()
    await expect(played(page)).to_have_count(6)


@failing_requests
async def test_a_refused_or_undelivered_guess_stays_in_its_row(practise):
    page = await practise("apple")
    alert, row = page.get_by_role("alert"), page.locator("#board .row").first
    await page.keyboard.type("alle\n")
    await expect(alert).to_have_text("Not enough letters.")
    await page.keyboard.type("x\n")
    await expect(alert).to_contain_text("ALLEX is not in my dictionary")
    await page.keyboard.press("Backspace")
    await page.context.set_offline(True)
    await page.keyboard.type("y\n")
    await expect(alert).to_contain_text("No connection")
    await page.context.set_offline(False)
    await page.route(API, lambda route: route.fulfill(status=500), times=1)
    await page.keyboard.press("Enter")
    await expect(alert).to_contain_text("went wrong")
    await page.route(API, lambda route: route.fulfill(status=429), times=1)
    await page.keyboard.press("Enter")
    await expect(alert).to_contain_text("too fast")
    await expect(row).to_have_text("alley")
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_text(["alley"])
    await expect(alert).to_be_empty()


@failing_requests
async def test_a_round_that_cannot_be_reloaded_keeps_its_rows_and_says_so(practise):
    page = await practise("apple", guesses=["mound", "brick", "shout"])
    await expect(played(page)).to_have_count(3)
    await page.route(API, lambda route: route.abort())
    await page.reload()
    await expect(page.get_by_role("alert")).to_contain_text("cannot colour your guesses")
    await page.keyboard.type("thick")
    await expect(page.locator("#board .row")).to_have_text(["mound", "brick", "shout", "thick", "", ""])
    await page.unroute(API)
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_text(["mound", "brick", "shout", "thick"])
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_a_slow_guess_shows_that_it_is_on_its_way_and_the_keys_go_on_working(practise):
    page, held = await practise("apple"), asyncio.Queue()
    await page.route(API, lambda route: held.put_nowait(route), times=1)
    await page.keyboard.type("mound\nbrick\nsh")
    await expect(page.get_by_role("alert")).to_have_text("Checking…")
    await expect(page.locator("#board .row")).to_have_text(["mound", "brick", "sh", "", "", ""])
    await (await held.get()).continue_()
    await page.keyboard.type("out\n")
    await expect(played(page)).to_have_text(["mound", "brick", "shout"])


async def test_no_notice_or_keyboard_covers_the_board_on_any_phone_either_way_up(practise):
    page = await practise("apple")
    await page.keyboard.type("книга\n")
    await expect(page.get_by_role("alert")).to_contain_text("alphabet")
    for width, height in [(320, 480), (360, 640), (640, 360), (568, 320), (844, 390), (1024, 600)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await overlaps(page, "h1", "#board", "#notice", "#keyboard") == [], (width, height)


async def test_a_word_that_was_reached_by_tab_is_picked_and_played_by_enter(practise):
    page = await practise("apple")
    await page.locator("#words button").first.focus()
    for key in ("Tab", "Enter", "Enter"):
        await page.keyboard.press(key)
    await expect(played(page)).to_have_text(["allow"])


async def test_two_tabs_share_one_round_and_lose_no_guess(world, phone, practise):
    first, held = await practise("apple"), asyncio.Queue()
    second = await phone(first.url, first.context)
    await first.keyboard.type("mound\nbrick\n")
    await expect(played(second)).to_have_count(2)
    # One tab's guess is still on its way when the other plays.
    await first.route(API, lambda route: held.put_nowait(route), times=1)
    await first.keyboard.type("shout\n")
    route = await held.get()
    await second.keyboard.type("thick\n")
    await expect(played(second)).to_have_count(3)
    await route.continue_()
    await expect(played(first)).to_have_count(4)
    await first.reload()
    for tab in (first, second):
        await expect(played(tab)).to_have_text(["mound", "brick", "thick", "shout"])


async def test_pasted_and_composed_text_is_taken(practise):
    page = await practise("плита", "ru", permissions=["clipboard-read", "clipboard-write"])
    await page.evaluate("navigator.clipboard.writeText(' Актёр.\\n')")
    await page.keyboard.press("Control+V")
    await page.keyboard.press("Enter")
    session = await page.context.new_cdp_session(page)
    await session.send("Input.imeSetComposition", {"text": "лам", "selectionStart": 3, "selectionEnd": 3})
    await page.keyboard.insert_text("лампа")
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_text(["актер", "лампа"])


async def test_a_round_starts_again_when_a_new_token_has_changed_its_answer(world, practise):
    page = await practise("apple")
    await page.keyboard.type("mound\nbrick\n")
    await expect(played(page)).to_have_count(2)
    world.app.backend.token = f"{TOKEN}-renewed"
    await page.keyboard.type("shout\n")
    await expect(page.get_by_role("alert")).to_contain_text("this is a new round")
    await expect(page.locator("#board .row")).to_have_text(["shout", "", "", "", "", ""])
    await expect(page.locator("#board [data-colour], #keyboard [data-colour]")).to_have_count(0)
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_text(["shout"])


async def test_a_browser_that_forbids_storage_still_plays(world, phone):
    page = await phone(f"{world.public_url}/practice")
    await page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    await page.reload()
    await page.keyboard.type("mound\nbrick\n")
    await expect(played(page)).to_have_text(["mound", "brick"])


async def test_high_contrast_changes_colour_and_shape_and_is_remembered(practise):
    page = await practise("apple")
    look = "it => [getComputedStyle(it).backgroundColor, getComputedStyle(it).borderRadius]"
    yellow = page.locator("#legend [data-colour=yellow]")
    before = await yellow.evaluate(look)
    await page.wait_for_timeout(600)
    await page.get_by_role("button", name="High contrast").tap()
    await page.reload()
    await expect(page.get_by_role("button", name="High contrast", pressed=True)).to_be_visible()
    assert set(before).isdisjoint(await yellow.evaluate(look))


async def test_every_language_is_chosen_from_a_header_that_fits_the_narrowest_phone(world, phone):
    page = await phone(f"{world.public_url}/practice", viewport={"width": 300, "height": 568})
    for language in reversed(catalogued()):
        await page.select_option("#languages", language)
        await expect(page.locator("#words button")).to_have_text(practice_words(language))
        await expect(page.locator("#languages")).to_have_value(language)
        assert await overlaps(page, "h1", "#languages", "#contrast", "#board") == []
