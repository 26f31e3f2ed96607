"""What the app shows and keeps while things change elsewhere, or an answer is long in coming."""

from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.support.chat import wordle
from tests.support.duels import erase
from tests.support.friends import found, wordle_in
from tests.support.world import FILLWORD_DAY
from tests.web.phone import failing_requests, from_telegram, played

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

HOLD_GUESSES = """() => {
    const send = fetch;
    window.held = [];
    window.fetch = async (path, options) => {
        if (!path.endsWith("/guess")) return send(path, options);
        await new Promise((letGo) => held.push(letGo));
        return send(path, {...options, signal: null});
    };
}"""


@failing_requests
async def test_the_friends_screens_follow_the_chat_and_catch_up_when_the_player_comes_back(
    world, api, launch
):
    ann, bob = world.player("Ann"), world.player("Bob")
    await ann.say("/start")
    page, finger = await launch(ann, "screen=friends")
    await found(bob, members=[ann])
    await finger.tap(".circle")
    await expect(page.locator(".table li")).to_have_count(2)

    await from_telegram(page, "visibility_changed", is_visible=False)
    await wordle_in(bob, 3)
    await from_telegram(page, "visibility_changed", is_visible=True)
    await expect(page.locator(".table li").first).to_have_text("1Bob4 ★")

    [league] = (await api(ann, "friends"))["circles"]
    await api(ann, f"friends/{league['id']}/leave", {})
    await expect(page.locator("#new-league")).to_be_visible()
    await expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize(("answered", "kept"), [([], "crane"), (["crane"], "mound")])
async def test_typing_on_does_not_lose_a_guess_that_hangs(world, resume, answered, kept):
    bob = world.player("Bob")
    await wordle(bob, "apple")
    page, finger = await resume(bob)
    await page.evaluate(HOLD_GUESSES)
    await finger.type("crane")
    await finger.type("mound")
    await finger.type("b", then=None)
    for _ in answered:
        await page.evaluate("held[0]()")
    await page.wait_for_function("count => held.length === count", arg=len(answered) + 1)
    await page.close()

    page, _ = await resume(bob, context=page.context)
    await expect(played(page)).to_have_text(answered)
    await expect(page.locator("#board [data-state=draft]").first).to_have_text(kept)


@failing_requests
async def test_late_words_are_dropped_once_their_round_is_found_erased(world, launch, resume):
    bob = world.player("Bob")
    world.clock.set(FILLWORD_DAY)
    await bob.say("/daily")
    path = (await bob.game()).paths[0]
    page, finger = await resume(bob)
    await page.context.set_offline(True)
    await finger.swipe(path)
    await expect(page.locator("#pending > g")).to_have_count(1)
    await page.close()
    await page.context.set_offline(False)
    world.clock.set(FILLWORD_DAY + timedelta(days=1))
    page, _ = await launch(bob, context=page.context)
    await page.wait_for_function("name => localStorage[name].includes('late')", arg=f"swipes:{bob.user.id}")
    await page.close()
    await erase(bob)

    page, finger = await launch(bob, context=page.context)
    kept = page.get_by_role("button", name="Your last words are kept")
    await finger.tap(kept)
    await expect(page.get_by_role("alert")).to_have_text("That game is no longer here.")
    await expect(kept).to_have_count(0)
