"""Words and games stay within reach: past a deadline, with no connection, and on an old phone."""

import json
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.support.chat import wordle
from tests.support.world import FILLWORD_DAY, WORDLE_DAY
from tests.web.phone import failing_requests, launch_data, played, quiet, sent_to_telegram

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


@pytest.fixture
def bob(world):
    return world.player("Bob")


async def daily_of(world, player, day):
    world.clock.set(day)
    await player.say("/daily")
    return await player.round()


@failing_requests
async def test_words_swiped_offline_wait_for_play_on_once_time_has_run_out(world, launch, resume, bob):
    game = (await daily_of(world, bob, FILLWORD_DAY)).game
    page, finger = await resume(bob)
    await page.context.set_offline(True)
    for path in game.paths[:2]:
        await finger.swipe(path)
    await expect(page.locator("#pending > g")).to_have_count(2)
    await page.close()
    await page.context.set_offline(False)
    world.clock.set(FILLWORD_DAY + timedelta(days=1))
    # The chat tells of the deadline first, and the app is opened twice.
    await bob.say("/daily")
    await quiet((await launch(bob, context=page.context))[0])
    page, finger = await launch(bob, context=page.context)
    await finger.tap(page.get_by_role("button", name="Your last words are kept"))
    await expect(page.get_by_text("They are kept")).to_be_visible()
    await finger.tap("#play-on")
    await expect(page.locator("#words [data-hue]")).to_have_count(2)
    assert (await bob.round("archive")).game.found == game.paths[:2]
    await finger.tap("#back")
    await expect(page.locator("#daily")).to_be_visible()
    await expect(page.get_by_text("Your last words are kept")).to_have_count(0)


@pytest.mark.parametrize(("taps", "found"), [(["#play-on"], 1), (["#solution", "#reveal"], 0)])
async def test_words_that_release_1_1_0_kept_are_played_on_or_go_with_the_solution(
    world, launch, bob, taps, found
):
    round_ = await daily_of(world, bob, FILLWORD_DAY)
    world.clock.set(FILLWORD_DAY + timedelta(days=1))
    name, swipes = f"swipes:{bob.user.id}", [{"round": round_.id, "cells": round_.game.paths[0]}]
    saved = {"origin": world.public_url, "localStorage": [{"name": name, "value": json.dumps(swipes)}]}
    page, finger = await launch(bob, f"round={round_.id}", storage_state={"origins": [saved]})
    await expect(page.get_by_text("They are kept")).to_be_visible()
    for target in taps:
        await finger.tap(target)
    await page.wait_for_function("name => localStorage[name] === '[]'", arg=name)
    await expect(page.locator("#words [data-hue]:not(.missed)")).to_have_count(found)


@failing_requests
async def test_a_guess_that_could_not_be_sent_in_time_is_in_its_row_after_play_on(world, launch, resume, bob):
    round_ = await daily_of(world, bob, WORDLE_DAY)
    [miss] = await bob.misses(1)
    page, finger = await resume(bob)
    await page.context.set_offline(True)
    await finger.type(miss)
    await page.close()
    await page.context.set_offline(False)
    world.clock.set(WORDLE_DAY + timedelta(days=1))
    page, finger = await launch(bob, f"round={round_.id}", context=page.context)
    await expect(page.get_by_text("What you typed is kept")).to_be_visible()
    await finger.tap("#play-on")
    await finger.tap("[data-key=Enter]")
    await expect(played(page)).to_have_text([miss])


async def test_home_leads_back_to_the_game_that_ended_last(launch, bob):
    for command in ("/fillword easy", "/wordle 5"):
        await bob.say(command)
        game = await bob.game()
        await bob.win()
    page, finger = await launch(bob)
    await finger.tap(page.get_by_role("button", name="Last game: Wordle"))
    await expect(played(page)).to_have_text([game.answer])


@failing_requests
@pytest.mark.parametrize(("start", "way_back"), [("#wordle-easy", ".resume"), ("#daily", "#daily")])
async def test_offline_home_still_leads_to_a_game_that_was_just_started(launch, bob, start, way_back):
    page, finger = await launch(bob)
    await finger.tap(start)
    await page.locator("#keyboard").wait_for()
    await page.context.set_offline(True)
    await finger.tap("#back")
    await expect(page.locator(way_back)).to_contain_text("Resume")
    await finger.tap(way_back)
    await expect(page.locator("#keyboard")).to_be_visible()


@failing_requests
async def test_offline_back_leads_to_the_game_even_if_home_was_never_seen(resume, bob):
    await wordle(bob, "apple")
    page, finger = await resume(bob)
    await page.context.set_offline(True)
    await finger.tap("#back")
    await finger.tap(".resume")
    await expect(page.locator("#keyboard")).to_be_visible()


@pytest.mark.parametrize("lack", ["timeout", "colours", "syntax"])
async def test_a_phone_that_is_too_old_is_told_so_and_led_to_the_chat(world, phone, lack):
    # A page of its own, since scripts are meant to fail in it.
    page = await (await phone("about:blank#tgWebApp", locale="en-US")).context.new_page()
    if lack == "syntax":
        await page.route("**/dom.js", lambda it: it.fulfill(content_type="text/javascript", body="new ?? {"))
    else:
        await page.add_init_script(
            "delete AbortSignal.timeout" if lack == "timeout" else "CSS.supports = () => false"
        )
    await page.goto(f"{world.public_url}/practice")
    await expect(page.get_by_role("alert")).to_contain_text("too old")
    await expect(page.get_by_role("link")).to_have_attribute("href", world.app.backend.site.link())
    await page.goto(f"{world.public_url}/app{launch_data(world.player('Оля', 'ru'))}")
    await expect(page.get_by_role("alert")).to_contain_text("слишком старый")
    await page.get_by_role("link", name="Перейти в чат").dispatch_event("click")
    assert await sent_to_telegram(page, "web_app_close") == [{}]
