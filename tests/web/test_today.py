"""Today's two puzzles in the app: home, the riddle, stars, the streak and the player's own day."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from tests.support.chat import awards, following
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY, WORDLE_DAY
from tests.web.phone import failing_requests, played, quiet
from tests.web.puzzle import COLD, GAME
from tests.web.test_api import REQUESTS

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

JUST_PAST_MIDNIGHT = datetime(2026, 12, 26, 0, 30, tzinfo=UTC)
LOS_ANGELES = {"zone": "America/Los_Angeles", "offset": -480}
RIDDLED = replace(GAME, theme="Zamboni", riddle="What is left of a very long winter on the lake")


@pytest.fixture
def bob(world):
    return world.player("Bob")


@pytest.fixture
def open_puzzle(api, bob):
    async def open_puzzle(**asked):
        return (await api(bob, "daily/new", asked))["round"]

    return open_puzzle


async def test_a_newcomer_sees_both_puzzles_and_is_led_from_one_to_the_other(world, launch, bob):
    page, finger = await launch(bob)
    await expect(page.locator("#today")).to_contain_text("Wordle is ranked today, so it pays more")
    await expect(page.locator(".puzzle")).to_have_text(
        ["Wordle75 points5 lettersPlay", "Fillword50 pointstime countsPlay"]
    )
    assert await world.sql("SELECT id FROM rounds") == []
    await finger.tap("#daily")
    await page.locator("#keyboard").wait_for()
    for word in (*await bob.misses(2), (await bob.game()).answer):
        await finger.type(word)
    await expect(page.get_by_role("img", name="Stars: 4 of 5")).to_be_visible()
    await expect(page.locator("#time, #own-day")).to_have_count(0)
    await expect(page.locator("#onward")).to_have_text("Next: Fillword")
    await finger.tap("#onward")
    await expect(page.locator(".advice")).to_contain_text("Time counts")
    world.clock.advance(minutes=6)
    await bob.win()
    await expect(page.get_by_role("img", name="Stars: 3 of 5")).to_be_visible()
    time = await page.locator("#time").inner_text()
    assert 6 <= int(time.partition(":")[0]) < 10
    assert f"★★★☆☆ ⏱ {time}" in unquote(await page.get_attribute("#share", "href"))
    await finger.tap("#onward")
    await expect(page.locator(".puzzle .lit")).to_have_count(7)
    await expect(page.get_by_role("img", name="Streak: 1")).to_be_visible()
    assert sorted(await awards(bob)) == [50, 75]


async def test_a_kind_names_that_puzzle_of_today_or_of_the_archive(api, bob, open_puzzle):
    for asked, slot, kind, day in [
        ({"kind": "fillword"}, "unranked-fillword", "fillword", "2026-12-25"),
        ({}, "daily", "wordle", "2026-12-25"),
        ({"kind": "wordle", "date": "2026-12-25"}, "daily", "wordle", "2026-12-25"),
        ({"kind": "wordle", "date": "2026-12-24"}, "archive", "wordle", "2026-12-24"),
    ]:
        round_ = await open_puzzle(**asked)
        assert (round_["slot"], round_["kind"], round_["date"]) == (slot, kind, day)
        assert await open_puzzle(**asked) == round_
    for kind in ("chess", "", "Wordle", 1):
        assert await api(bob, "daily/new", {"kind": kind}) == 400


async def test_only_todays_ranked_one_closes_yesterdays_and_home_asks_first(world, launch, bob, open_puzzle):
    yesterdays = await open_puzzle()
    world.clock.set(JUST_PAST_MIDNIGHT)
    await open_puzzle(kind="wordle")
    unranked = await bob.round()
    await bob.win()
    page, finger = await launch(bob, f"round={unranked.id}", timezone_id="Asia/Kolkata")
    await expect(page.locator("#again")).to_have_text("More games")
    await finger.tap("#back")
    await expect(page.locator(".leftover")).to_contain_text("closes at 06:30")
    await finger.tap(".leftover")
    await expect(page.locator(".bar p")).to_have_text("closes at 06:30")
    await finger.tap("#back")
    await finger.tap("#daily")
    await expect(page.get_by_role("dialog")).to_contain_text("Your Wordle of December 25 is unfinished")
    assert (await bob.round("daily")).id == yesterdays["id"]
    await finger.tap("#open-anyway")
    await page.locator("#grid").wait_for()
    assert (await bob.round("daily")).day == date(2026, 12, 26)


@takes_long
async def test_no_route_tells_the_title_before_the_first_word(world, api, bob, open_puzzle):
    round_ = await open_puzzle(kind="fillword")
    await bob.rig(RIDDLED)

    async def telling(requests):
        answers = {
            it: await api(bob, it.format(kind="fillword", id=round_["id"]), body) for it, body in requests
        }
        return [path for path, answer in answers.items() if RIDDLED.theme in unquote(json.dumps(answer))]

    *harmless, reveal, give_up = REQUESTS
    assert await telling([*harmless, reveal]) == []
    world.clock.set(FILLWORD_DAY)
    assert await telling([*harmless, give_up]) == [], "nor once its time has run out"
    assert await telling([reveal]) == [reveal[0]]


async def test_the_title_takes_the_riddles_place_and_moves_nothing(resume, bob, open_puzzle):
    await open_puzzle(kind="fillword")
    await bob.rig(RIDDLED)
    page, finger = await resume(bob)
    await expect(page.locator("#theme")).to_have_text(f"Riddle: {RIDDLED.riddle}")
    await quiet(page)
    box = await page.locator("#grid").bounding_box()
    await finger.swipe(COLD)
    await expect(page.locator("#theme")).to_have_text(RIDDLED.theme)
    assert await page.locator("#grid").bounding_box() == box


async def test_the_seventh_day_is_celebrated_once(world, api, resume, bob, open_puzzle):
    for back in range(6, 0, -1):
        world.clock.set(WORDLE_DAY - timedelta(days=back))
        await open_puzzle(kind="wordle")
        await bob.win()
    world.clock.set(WORDLE_DAY)
    await open_puzzle()
    page, finger = await resume(bob)
    await finger.type((await bob.game()).answer)
    await expect(page.locator(".milestone")).to_have_text("7 days in a row!")
    round_ = await open_puzzle(kind="fillword")
    for path in (await bob.game()).paths:
        state = await api(bob, f"fillword/{round_['id']}/trace", {"cells": path})
    assert state["round"]["result"]["daily"]["milestone"] is None


async def test_the_archive_has_a_calendar_for_each_game(launch, bob, open_puzzle):
    await open_puzzle(kind="wordle", date="2026-11-24")
    await bob.win()
    page, finger = await launch(bob, "screen=archive")
    await finger.tap("#earlier")
    await expect(page.locator("#day-2026-11-24")).to_have_attribute("data-mark", "won")
    await finger.tap("#choice-fillword")
    await expect(page.locator("#day-2026-11-24")).to_have_attribute("data-mark", "unplayed")
    await finger.tap("#day-2026-11-24")
    await page.locator("#grid").wait_for()
    await bob.win()
    await finger.tap("#onward")
    await expect(page.locator("#choice-fillword")).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("#day-2026-11-24")).to_have_attribute("data-mark", "won")


async def test_ones_own_day_is_offered_once_and_taken_in_one_tap(world, launch, bob):
    page, finger = await launch(bob, timezone_id=LOS_ANGELES["zone"])
    await expect(page.locator("#today")).to_contain_text("New puzzles come at 16:00.")
    await finger.tap("#daily")
    await page.locator("#keyboard").wait_for()
    await finger.type((await bob.game()).answer)
    await finger.tap("#remind")
    await quiet(page)
    assert await world.sql("SELECT zone, day_zone FROM players") == [(LOS_ANGELES["zone"], None)]
    await finger.tap("#own-day")
    await expect(page.locator(".offer").first).to_contain_text("Done")
    await finger.tap(".sheet-head button")
    await finger.tap("#results")
    await expect(page.locator("#share")).to_be_visible()
    await expect(page.locator(".offer")).to_have_count(0)
    world.clock.set(datetime(2026, 12, 26, 7, tzinfo=UTC))
    await finger.tap("#onward")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Fillword · December 25")
    await finger.tap("#back")
    await expect(page.locator("#unranked")).to_contain_text("closes at 01:00")
    await expect(page.locator("#today")).to_contain_text("New puzzles come at 00:00.")


async def test_a_journey_moves_the_day_only_when_asked_and_settings_turn_it_off(world, api, launch, bob):
    await api(bob, "own-day", {"on": True, **LOS_ANGELES})
    page, finger = await launch(bob, "screen=settings", timezone_id="Europe/Berlin")
    for tap, zone, time in [
        (None, LOS_ANGELES["zone"], "09:00"),
        ("#move-day", "Europe/Berlin", "00:00"),
        ("#own_day", None, "01:00"),
        ("#own_day", "Europe/Berlin", "00:00"),
    ]:
        if tap:
            await finger.tap(tap)
        await expect(page.locator("#own_day")).to_contain_text(f"New puzzles come at {time}.")
        await quiet(page)
        assert await world.sql("SELECT day_zone FROM players") == [(zone,)]


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "Asia/Calcutta", "Etc/Unknown", "../../etc", "+99:00", ""])
async def test_the_day_follows_the_phones_clock_whatever_it_calls_its_zone(api, bob, zone):
    settings = await api(bob, "own-day", {"on": True, "zone": zone, "offset": 330})
    assert settings["next"]["at"] == "2026-12-25T18:30:00+00:00"


async def test_statistics_open_with_what_was_played_most_and_leave_out_the_rest(api, bob, open_puzzle):
    async def sections():
        return [(it["id"], it["played"]) for it in (await api(bob, "stats"))["sections"]]

    assert await sections() == []
    await open_puzzle(kind="fillword")
    await bob.win()
    assert await sections() == [("fillword", 1)]
    for command in ("/daily", "/wordle 4"):
        await bob.say(command)
        await bob.win()
    assert await sections() == [("wordle", 2), ("fillword", 1)]
    await bob.say(following(await bob.say("/duel")))
    await bob.win()
    assert await sections() == [("wordle", 2), ("fillword", 1), ("duel", 1)]


@failing_requests
async def test_with_both_puzzles_out_of_time_each_gets_back_what_was_kept_for_it(
    world, launch, bob, open_puzzle
):
    wordle = await open_puzzle()
    [miss] = await bob.misses(1)
    fillword = await open_puzzle(kind="fillword")
    path = (await bob.game()).paths[0]
    # As release 1.1.0 kept them.
    kept = {
        "draft": {"id": wordle["id"], "played": 0, "word": miss},
        "swipes": [{"round": fillword["id"], "cells": path}],
    }
    items = [{"name": f"{name}:{bob.id}", "value": json.dumps(it)} for name, it in kept.items()]
    world.clock.set(FILLWORD_DAY)
    storage = {"origins": [{"origin": world.public_url, "localStorage": items}]}
    page, finger = await launch(bob, storage_state=storage)
    await finger.tap("#unranked")
    await finger.type("ab", then=None)
    await finger.tap("#back")
    await finger.tap(f"#resume-{wordle['id']}")
    await finger.tap("#play-on")
    await finger.tap("[data-key=Enter]")
    await expect(played(page)).to_have_text([miss])
    await bob.win()
    page, finger = await launch(bob, context=page.context)
    await finger.tap(f"#ended-{fillword['id']}")
    await finger.tap("#play-on")
    await expect(page.locator("#words [data-hue]")).to_have_count(1)
    await finger.tap("#back")
    await finger.tap("#unranked")
    await expect(page.locator("#board .row").first).to_have_text("ab")


async def test_if_ones_own_day_is_ahead_the_result_leads_to_the_new_dates_puzzle(launch, bob):
    page, finger = await launch(bob, timezone_id="Pacific/Kiritimati")
    await finger.tap("#daily")
    await page.locator("#keyboard").wait_for()
    await finger.type((await bob.game()).answer)
    await finger.tap("#own-day")
    await quiet(page)
    await finger.tap("#onward")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Fillword · December 26")
