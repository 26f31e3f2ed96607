import asyncio

import pytest
from playwright.async_api import expect

from tests.support.chat import following, rows, wordle
from tests.web.phone import (
    colours,
    failing_requests,
    from_telegram,
    overlaps,
    played,
    quiet,
    sent_to_telegram,
)

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

# Each animation that a script starts, by what it moves.
MOTION = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        moved.push(`${this.className} ${Object.keys(frames)}`);
        return animate.call(this, frames, timing);
    };
}"""


@pytest.fixture
async def bob(world):
    player = world.player("Bob")
    await wordle(player, "apple")
    return player


async def test_a_game_played_by_turns_is_the_same_in_the_chat_and_the_app(world, resume, bob):
    page, finger = await resume(bob)
    words = []
    for in_app, word in [
        (True, "alley"),
        (False, "crane"),
        (True, "plant"),
        (False, "ample"),
        (True, "apple"),
    ]:
        words.append(word)
        await (finger.type(word) if in_app else bob.say(word))
        if word == "ample":
            # Coming back to the app asks at once. CRANE had to wait for the app's next look.
            await from_telegram(page, "visibility_changed", is_visible=True)
        await expect(played(page)).to_have_text(words)
        await world.settle()
        marks, guesses = zip(*rows(bob.last), strict=True)
        assert [it.lower() for it in guesses] == words
        names = {"🟩": "green", "🟨": "yellow", "⬜": "grey"}
        assert await colours(played(page)) == " ".join(names[it] for it in "".join(marks))
    await expect(page.locator("#verdict")).to_have_text("Solved in 5 guesses! +25 points")


async def test_tiles_turn_keys_remember_and_a_refused_row_shakes_and_keeps_its_letters(resume, bob):
    page, finger = await resume(bob, reduced_motion="no-preference")
    await page.evaluate(MOTION)
    box = await page.locator("#board").bounding_box()
    await finger.type("alley")
    await expect(page.get_by_role("button", name="L: elsewhere in the word")).to_be_visible()
    await expect(page.get_by_role("img", name="Guess 1. A: right place, L: elsewhere")).to_be_visible()
    await expect(page.get_by_role("status")).to_contain_text("Y: no match")
    await finger.type("zzzzz")
    await expect(page.get_by_role("alert")).to_have_text("ZZZZZ is not in my dictionary.")
    await expect(page.locator("#board .row").nth(1)).to_have_text("zzzzz")
    moved = await page.evaluate("moved")
    assert (moved.count("tile transform"), moved.count("row translate")) == (10, 1)
    await quiet(page)
    assert await page.locator("#board").bounding_box() == box
    for width, height in [(320, 480), (360, 640), (640, 320)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await overlaps(page, ".bar", ".news .notice", "#board", "#keyboard") == [], (width, height)


async def test_a_real_keyboard_plays_and_reduced_motion_moves_nothing(resume, bob):
    page, _ = await resume(bob, is_mobile=False, has_touch=False)
    await page.evaluate(MOTION)
    await page.wait_for_timeout(600)
    await page.click("#rules")
    await page.keyboard.type("xx")
    await page.keyboard.press("Escape")
    await page.keyboard.type("zzzzz\n")
    await expect(page.get_by_role("alert")).to_contain_text("ZZZZZ")
    for _ in range(5):
        await page.keyboard.press("Backspace")
    await page.keyboard.type("Crane\napple\n")
    await expect(page.get_by_role("dialog", name="Solved in 2 guesses!")).to_be_visible()
    assert await page.evaluate("[moved, document.getAnimations()]") == [[], []]


async def test_two_thumbs_that_overlap_lose_no_letter(resume, bob):
    page, finger = await resume(bob)
    left, right = await finger.spot("[data-key=a]"), await finger.spot("[data-key=p]")
    await finger.touch("touchStart", left, after=1)
    await finger.touch("touchStart", left, right)
    await finger.lift()
    await finger.tap_at(right, after=0.1)
    await expect(page.locator("#board .row").first).to_have_text("app")


@failing_requests
async def test_a_guess_that_cannot_be_sent_stays_in_its_row_even_if_the_app_is_closed(resume, bob):
    page, finger = await resume(bob)
    await page.context.set_offline(True)
    await finger.type("crane")
    await expect(page.get_by_role("alert")).to_have_text(
        "No connection. Your guess is still here: try again."
    )
    await expect(page.locator("#board [data-state=draft]").first).to_have_text("crane")
    await page.close()
    await page.context.set_offline(False)
    page, finger = await resume(bob, context=page.context)
    assert (await bob.game()).guesses == ()
    await finger.tap("[data-key=Enter]")
    await expect(played(page)).to_have_text(["crane"])


@failing_requests
async def test_a_guess_whose_answer_is_lost_turns_over_once_and_is_no_mistake(resume, bob):
    page, finger = await resume(bob)

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/guess", lose_answer, times=1)
    await finger.type("crane")
    await expect(played(page)).to_have_count(1)
    await expect(page.get_by_role("alert")).to_be_empty()
    # This time the player sends it again before the app has looked.
    await from_telegram(page, "visibility_changed", is_visible=False)
    await page.route("**/guess", lose_answer, times=1)
    await finger.type("plant")
    await expect(page.get_by_role("alert")).to_contain_text("No connection")
    await finger.tap("[data-key=Enter]")
    await expect(played(page)).to_have_count(2)
    await expect(page.locator("#board .row")).to_have_text(["crane", "plant", "", "", "", ""])
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_a_look_that_a_guess_overtook_does_not_take_the_guess_back(resume, bob):
    page, finger = await resume(bob)
    held = asyncio.Queue()

    async def hold(route):
        headers = {name: it for name, it in route.request.headers.items() if name != "if-none-match"}
        held.put_nowait((route, await route.fetch(headers=headers)))

    await page.route("**/api/rounds/*", hold, times=1)
    await from_telegram(page, "visibility_changed", is_visible=True)
    route, stale = await held.get()
    await finger.type("crane")
    await expect(played(page)).to_have_count(1)
    await page.evaluate(
        "new MutationObserver(() => window.redrawn = true).observe(board, {childList: true, subtree: true})"
    )
    await route.fulfill(response=stale)
    await quiet(page)
    assert not await page.evaluate("window.redrawn")


async def test_a_challenge_is_played_on_its_own_keyboard_and_spelt_with_its_yo(world, launch):
    author, friend = world.player("Оля", "ru"), world.player("Bob")
    await friend.say(following(await author.say("/challenge актёр")))
    page, finger = await launch(friend)
    await finger.tap(page.get_by_role("button", name="Challenge"))
    await finger.type("актер")
    await expect(page.locator(".answer .row")).to_have_text("актёр")
    await expect(page.locator(".answer p")).to_have_text(
        world.dictionaries.lexicons["ru"].definitions["актер"]
    )
    await finger.tap("#share")
    await page.wait_for_function("() => events.at(-1)[0] === 'web_app_open_tg_link'")
    [link] = await sent_to_telegram(page, "web_app_open_tg_link")
    assert link["path_full"].startswith("/share/url?")
    await world.settle()
    assert "Bob" in author.last.text


async def test_the_review_goes_through_every_guess_and_leads_back(resume, bob):
    page, finger = await resume(bob)
    await page.keyboard.type("crane\nalley\napple\n")
    await finger.tap("#review")
    await expect(page.get_by_role("heading", level=2)).to_contain_text("3 guesses", timeout=60_000)
    await expect(page.locator(".steps summary")).to_be_in_viewport(ratio=1)
    await expect(page.locator(".steps ol")).to_be_hidden()
    await finger.tap(".steps summary")
    await expect(page.locator(".steps .row:visible")).to_have_text(
        ["crane", "alley", "apple"], ignore_case=True
    )
    assert await colours(page.locator(".steps li").nth(1)) == "green yellow grey yellow grey"
    await from_telegram(page, "back_button_pressed")
    await expect(played(page)).to_have_count(3)
