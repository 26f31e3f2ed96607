"""A tap counts only if the player could have seen the button."""

import pytest
from playwright.async_api import expect

from tests.web.phone import quiet

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


async def test_a_new_button_ignores_a_tap_anywhere_for_half_a_second(launch, ann):
    page, finger = await launch(ann)
    await finger.tap(".resume")
    await finger.tap_at(await finger.spot("#rules"), after=0.45)
    await quiet(page)
    await expect(page.locator("dialog")).to_have_count(0)
    await finger.tap("#rules")
    await expect(page.locator("dialog")).to_be_visible()


async def test_a_button_that_came_with_no_tap_is_new_too(resume, ann):
    page, finger = await resume(ann)
    await finger.tap(".bar h1")
    await page.locator("#back").dispatch_event("click")
    await finger.tap_at(await finger.spot("#tab-stats"), after=0.45)
    await quiet(page)
    await expect(page.locator("[data-screen]")).to_have_attribute("data-screen", "home")


async def test_a_button_that_was_there_works_at_once_however_near_the_last_tap(launch, ann):
    page, finger = await launch(ann)
    box = await page.locator("#tab-stats").bounding_box()
    edge, middle = box["x"] + box["width"], box["y"] + box["height"] / 2
    await finger.tap_at((edge - 12, middle))
    await page.locator("[data-screen=stats]").wait_for()
    await finger.tap_at((edge + 12, middle), after=0.1)
    await expect(page.locator("[data-screen]")).to_have_attribute("data-screen", "top")


async def test_the_same_button_twice_counts_once_wherever_it_is_touched(launch, ann):
    page, finger = await launch(ann, "screen=settings")
    x, y = await finger.spot("#strict")
    await finger.tap_at((x - 80, y))
    await quiet(page)
    await finger.tap_at((x + 80, y), after=0.45)
    await quiet(page)
    await expect(page.locator("#strict")).to_be_checked()


async def test_a_yes_ignores_a_finger_that_lands_in_its_first_second(resume, ann):
    page, finger = await resume(ann)
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await finger.tap("#give-up")
    await page.locator("#surrender").wait_for()
    await page.clock.run_for(950)
    box = await page.locator("#surrender").bounding_box()
    await finger.touch("touchStart", (box["x"] + 20, box["y"] + 20), after=0.95)
    await page.clock.run_for(100)
    await expect(page.locator("#surrender")).to_be_enabled()
    await finger.lift()
    await page.clock.resume()
    await quiet(page)
    await expect(page.locator("#surrender")).to_be_visible()
    await finger.tap("#surrender")
    await expect(page.locator("#verdict")).to_be_visible()
