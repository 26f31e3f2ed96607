from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.support.world import FILLWORD_DAY
from tests.web.phone import failing_requests, overlaps, quiet, sent_to_telegram
from tests.web.puzzle import COLD, GAME, LANE, LATE, PLAN, PLANET, STREAM

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


def found(page):
    return page.locator("#words [data-hue]:not(.missed)")


def news(page):
    return page.locator(".news .notice")


async def test_a_win_by_swipes_shows_in_the_chat_and_on_the_leaderboard(world, resume):
    bob = world.player("Bob")
    await bob.say("/fillword hard")
    game = await bob.game()
    page, finger = await resume(bob)
    box = await page.locator("#grid").bounding_box()
    for path in game.paths:
        await finger.swipe(path)
    await expect(page.locator("#verdict")).to_have_text("Every word found! +50 points")
    strokes = "all => new Set(all.map(it => getComputedStyle(it).stroke)).size"
    assert await page.locator("#settled polyline").evaluate_all(strokes) == len(game.paths)
    assert await page.locator("#grid").bounding_box() == box
    meanings = world.dictionaries.lexicons["en"].definitions
    await expect(page.locator(".glossary li")).to_have_text(
        [f"{it.upper()} — {meanings[it]}" for it in map(game.spell, game.paths)]
    )
    await world.settle()
    assert "You found every word!" in bob.last.text
    assert "Bob — 50" in (await bob.say("/top")).text

    await finger.tap("#onward")
    await expect(found(page)).to_have_count(0)
    await finger.swipe((await bob.game()).paths[0])
    await expect(found(page)).to_have_count(1)


async def test_a_swipe_may_be_fast_go_back_or_be_cancelled(resume, ann):
    page, finger = await resume(ann)
    await finger.press(0, 3, 15)
    await expect(page.locator("#spelt")).to_have_text("coplatm")
    await finger.move(3, 1)
    await expect(page.locator("#spelt")).to_have_text("co")
    await finger.move(5, 4)
    await finger.lift("touchCancel")
    await expect(page.locator(".selected")).to_have_count(0)
    await finger.swipe([0, 3])
    await expect(news(page)).to_have_text("COPL is not in my dictionary.")
    assert await ann.game() == GAME


async def test_a_swipe_counts_while_the_letters_are_still_appearing(world, launch):
    bob = world.player("Bob")
    page, finger = await launch(bob, reduced_motion="no-preference")
    await finger.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await finger.tap("#fillword-easy")
    await expect(page.locator(".cell").last).to_have_css("scale", "0")
    await finger.swipe((await bob.game()).paths[0])
    await expect(found(page)).to_have_count(1)


async def test_words_can_be_tapped_out_or_keyed_in_too(resume, ann):
    page, finger = await resume(ann)
    # A cell's rounded corner belongs to it.
    corner = await page.locator(".cell").first.bounding_box()
    await finger.tap_at((corner["x"] + 2, corner["y"] + 2))
    for point in await finger.cells(COLD[1:]):
        await finger.tap_at(point, after=0.1)
    await finger.tap(page.get_by_role("button", name="Check"))
    await expect(found(page)).to_have_text(["cold"])
    await page.get_by_role("button", name="P, row 1, column 3").focus()
    await page.keyboard.press("Space")
    for way in ("Right", "Down", "Left", "Down", "Right"):
        await page.keyboard.press(f"Arrow{way}")
        await page.keyboard.press("Space")
    await page.keyboard.press("Enter")
    await expect(found(page)).to_have_text(["cold", "planet"])


async def test_extras_earn_a_hint(resume, ann):
    page, finger = await resume(ann)
    for path in (PLAN, LANE, LATE):
        await finger.swipe(path)
    await expect(page.locator("#hints-left")).to_have_text("2")
    await finger.tap("#hint")
    await expect(page.get_by_role("button", name="C, row 1, column 1, hint: letter 1")).to_be_visible()
    await finger.tap("#extras")
    await expect(page.locator("#extra-words li")).to_have_text(["plan", "lane", "late"])
    assert (await ann.game()).hints_left == 1


async def test_giving_up_the_daily_asks_first_and_then_leaves_the_solution_uncovered(world, resume, ann):
    world.clock.set(FILLWORD_DAY)
    await ann.say("/daily")
    game = await ann.game()
    page, finger = await resume(ann)
    await finger.tap("#give-up")
    await expect(page.get_by_text("There is no second attempt")).to_be_visible()
    await finger.tap(page.get_by_role("button", name="Keep playing"))
    await expect(page.locator("#surrender")).to_have_count(0)
    assert await ann.game() == game
    assert await page.evaluate("document.querySelector('#give-up').click(), surrender.disabled")
    await finger.tap("#surrender")
    await expect(page.locator("#words .missed")).to_have_text([game.spell(path) for path in game.hidden])
    await quiet(page)
    await expect(page.locator("dialog")).to_have_count(0)
    assert await sent_to_telegram(page, "web_app_close") == []


@failing_requests
async def test_no_part_covers_another_on_any_phone_either_way_up(resume, ann):
    page, finger = await resume(ann)
    await page.context.set_offline(True)
    await finger.swipe(COLD)
    await expect(news(page)).to_contain_text("I will send your words")
    for width, height in [(320, 480), (360, 640), (640, 320)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await overlaps(page, ".bar", "#words", ".news .notice", "#grid", "#tools") == [], (
            width,
            height,
        )


@failing_requests
async def test_words_swiped_offline_outlast_the_app_and_are_played_once(world, launch, resume, ann):
    page, finger = await resume(ann)
    await finger.press(*PLAN[:3])
    await page.context.set_offline(True)
    await finger.move(*PLAN[3:])
    await finger.lift()
    for path in (COLD, COLD, PLANET):
        await finger.swipe(path)
    await expect(page.locator("#pending > g")).to_have_count(3)
    await page.close()
    assert await ann.game() == GAME

    await page.context.set_offline(False)
    traces = []
    page.context.on("request", lambda request: request.url.endswith("/trace") and traces.append(request))
    # Another account on the same phone sends none of them.
    await launch(world.player("Bob"), context=page.context)
    for _ in range(2):
        again, _ = await launch(ann, context=page.context)
        await expect(again.locator(".resume")).to_contain_text("found 2 of 3")
        await quiet(again)
        await again.close()
    assert [tuple(it.post_data_json["cells"]) for it in traces] == [PLAN, COLD, PLANET]
    assert (await ann.game()).extras == ("plan",)


@failing_requests
async def test_offline_every_button_says_so_and_holds_up_no_word(resume, ann):
    page, finger = await resume(ann)
    await finger.tap("#back")
    await finger.tap(".resume")
    await page.context.set_offline(True)
    await finger.tap("#hint")
    await expect(news(page)).to_contain_text("No connection")
    await finger.tap("#give-up")
    await finger.tap("#surrender")
    await expect(page.locator("dialog .notice")).to_contain_text("No connection")
    await finger.tap("dialog .primary")
    await finger.swipe(COLD)
    await finger.tap("#back")
    await finger.tap("#wordle-easy")
    await expect(page.get_by_role("alert")).to_contain_text("No connection")
    await page.context.set_offline(False)
    await expect(page.locator(".resume")).to_contain_text("found 1 of 3")
    await expect(page.get_by_role("alert")).to_be_empty()
    assert ((await ann.game()).hinted, await ann.round("wordle")) == ((), None)


@failing_requests
async def test_a_word_that_the_server_fails_on_is_kept_and_sent_again(resume, ann):
    page, finger = await resume(ann)
    statuses = [429, 503]
    await page.route("**/trace", lambda route: route.fulfill(status=statuses.pop() if statuses else 500))
    await finger.swipe(COLD)
    await finger.swipe(STREAM)
    await finger.swipe(PLAN)
    await expect(news(page)).to_contain_text("Your words are kept")
    assert statuses == []
    await page.unroute("**/trace")
    await expect(found(page)).to_have_text(["cold", "stream"])
    await expect(page.locator("#extras-count")).to_have_text("1")


@failing_requests
async def test_an_expired_sign_in_says_how_to_go_on_and_keeps_the_word(world, resume, ann):
    page, finger = await resume(ann)
    await finger.press(*COLD)
    world.clock.set(world.clock() + timedelta(hours=25))
    await finger.lift()
    await expect(page.get_by_role("alert")).to_contain_text("open it again from the chat")
    await finger.tap(page.get_by_role("link", name="Go to the chat"))
    await page.wait_for_function("() => events.at(-1)[0] === 'web_app_close'")
    again, _ = await resume(ann, context=page.context)
    await expect(found(again)).to_have_text(["cold"])


@failing_requests
async def test_a_move_whose_answer_is_lost_is_made_once_and_is_no_mistake(resume, ann):
    page, finger = await resume(ann)

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/trace", lose_answer, times=1)
    await finger.swipe(PLAN)
    await expect(news(page)).to_have_text("💎 PLAN is counted as an extra.")
    await page.route("**/hint", lose_answer, times=1)
    await finger.tap("#hint")
    await expect(page.locator("[data-hint]")).to_have_count(1)
    game = await ann.game()
    assert (game.extras, game.hinted) == (("plan",), (0,))
