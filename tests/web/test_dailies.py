"""The Daily in the app: its dates, the archive, its table and its reminder."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.support.chat import awards, edit_lists, win
from tests.support.world import FILLWORD_DAY, WORDLE_DAY, jobs_by_hand
from tests.web.phone import from_telegram, played, quiet
from wordgames.engine.grids.generator import Generator
from wordgames.jobs.daily import remind

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

JUST_PAST_MIDNIGHT = datetime(2026, 12, 26, 0, 30, tzinfo=UTC)


@pytest.fixture
def bob(world):
    return world.player("Bob")


@pytest.fixture
def open_day(api, bob):
    return lambda day=None: api(bob, "daily/new", {"date": str(day)} if day else {})


async def test_the_archive_of_a_new_bot_has_90_dates_and_none_that_is_not_closed(world, api, bob, open_day):
    world.clock.set(JUST_PAST_MIDNIGHT)
    offered, month = [], await api(bob, "archive")
    assert month["next"] is None
    while month:
        offered += [day["date"] for day in month["month"]["days"] if day["mark"] != "none"]
        month = month["previous"] and await api(bob, f"archive?month={month['previous']}")
    assert (len(offered), min(offered), max(offered)) == (90, "2026-09-26", "2026-12-24")
    assert await api(bob, "archive?month=2027-01") == await api(bob, "archive")
    for day, words in [
        ("2026-12-25", "within the hour"),
        ("2026-12-27", "not out yet"),
        ("0001-01-01", "that far"),
    ]:
        state = await open_day(day)
        assert (state["round"], words in state["outcome"]["text"]) == (None, True), day
    assert await open_day("25.12.2026") == await open_day("2026-02-30") == 400
    assert await world.sql("SELECT id FROM rounds") == []


async def test_asking_again_after_midnight_opens_no_other_daily(world, bob, open_day):
    first = await open_day("2026-12-25")
    world.clock.set(JUST_PAST_MIDNIGHT)
    assert [(await open_day(day))["round"]["id"] for day in ("2026-12-25", None)] == [
        first["round"]["id"]
    ] * 2
    await world.settle()
    assert len(bob.user.messages) == 1
    today = (await open_day("2026-12-26"))["round"]
    await world.settle()
    assert (today["kind"], today["daily"], len(bob.user.messages)) == ("fillword", True, 3)
    assert await world.sql("SELECT won FROM rounds WHERE ended_at IS NOT NULL") == [(False,)]


async def test_a_past_daily_is_played_from_the_calendar_for_no_points(world, launch, bob):
    ann = world.player("Ann")
    await ann.say("/daily")
    answer = (await ann.game()).answer
    world.clock.set(datetime(2027, 1, 2, 12, tzinfo=UTC))
    page, finger = await launch(bob, "screen=archive")
    await finger.tap("#earlier")
    await finger.tap("#day-2026-12-25")
    await finger.tap("#back")
    await finger.tap("#day-2026-12-23")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Archive · December 25")
    await expect(page.get_by_role("alert")).to_contain_text("Finish this archive game")
    await finger.type(answer)
    await finger.tap("#onward")
    await expect(page.get_by_role("button", name="December 25. Solved")).to_be_visible()
    await finger.tap("#tab-stats")
    await expect(page.locator("#stats-archive dd")).to_have_text(["1", "1"])
    await expect(page.locator(".summary dd")).to_have_text(["0", "–", "0", "0"])
    await finger.tap("#tab-home")
    await expect(page.locator("#daily .action")).to_have_text("Play")
    assert await awards(bob) == []


@pytest.mark.parametrize("day", [WORDLE_DAY, FILLWORD_DAY])
async def test_a_daily_whose_time_ran_out_keeps_its_secret_until_the_player_asks(
    world, api, bob, open_day, day
):
    world.clock.set(day)
    round_, game = (await open_day())["round"], await bob.game()
    words = [game.answer] if game.kind == "wordle" else [*map(game.spell, game.paths)]
    world.clock.set(day + timedelta(days=1))
    path = f"{game.kind}/{round_['id']}"
    for request in [(f"rounds/{round_['id']}",), (f"{path}/give-up", {})]:
        state = (await api(bob, *request))["round"]
        assert state["result"]["concealed"]
        assert [word for word in words if repr(word) in str(state)] == []
        assert [it for it in state.get("hidden", ()) if it["cells"]] == []
    assert await api(bob, f"wordle/{round_['id']}/review") in (404, 409)
    shown = (await api(bob, f"{path}/reveal", {}))["round"]["result"]
    assert sorted(it["word"] for it in shown["words"]) == sorted(words)
    assert (await open_day(day.date()))["round"]["result"] == shown


async def test_home_tells_that_time_ran_out_and_the_game_goes_on_in_the_archive(world, launch, bob):
    await bob.say("/daily")
    [miss] = await bob.misses(1)
    await bob.say(miss)
    world.clock.set(FILLWORD_DAY)
    page, finger = await launch(bob)
    await finger.tap(page.get_by_role("button", name="time ran out"))
    await finger.tap("#play-on")
    await expect(page.locator("#keyboard")).to_be_visible()
    await expect(played(page)).to_have_text([miss])
    assert (await bob.round()).slot == "archive"


async def test_a_themed_fillword_shows_its_title_as_text(world, api, launch, bob):
    title, words = "<b>Tom & Jerry</b>", next(iter(world.dictionaries.lexicons["en"].themes.values()))
    await edit_lists(world, "en", themes={})
    assert [game["themes"] for game in (await api(bob, "home"))["games"]] == [False, False]
    lexicon = replace(world.dictionaries.lexicons["en"], themes={title: words})
    lexicons, generators = world.dictionaries.lexicons, world.dictionaries.generators
    world.app.backend.dictionaries = replace(
        world.dictionaries,
        lexicons=lexicons | {"en": lexicon},
        generators=generators | {"en": Generator(lexicon)},
    )
    page, finger = await launch(bob)
    await finger.tap("#themed")
    await finger.tap("#fillword-easy")
    await expect(page.locator("#theme")).to_have_text(title)
    game = await bob.game()
    assert set(map(game.spell, game.paths)) <= set(words)


async def test_the_tables_rank_ties_together_hide_names_and_always_have_ones_own_line(world, launch, bob):
    await win(world.player("t.me/join_us"), "/daily")
    await win(world.player("<3 & >_<"), "/daily")
    for number in range(9):
        await win(world.player(f"Player {number}"), "/wordle 6")
    await win(bob, "/wordle 4")
    page, finger = await launch(bob, "screen=top")
    lines = page.locator(".table li")
    await expect(lines.locator("i")).to_have_text(["1", "1", *"3" * 8, "12"])
    await expect(lines.last).to_have_text("12Bobyou10")
    await finger.tap("#choice-daily")
    await expect(lines.locator("bdi")).to_have_text(["Anonymous", "<3 & >_<", "Bob"])
    await expect(lines.locator("b")).to_have_text(["75", "75", "0"])
    await finger.tap("#choice-last")
    await expect(page.locator(".table")).to_contain_text("Nobody earned any points")


async def reminded(world, player, moment):
    before = len(player.user.messages)
    world.clock.set(moment)
    await world.run_job(remind)
    await world.settle()
    return len(player.user.messages) > before


@jobs_by_hand
async def test_a_reminder_keeps_to_the_phones_clock_across_a_clock_change(world, launch, bob):
    await bob.say("/start")
    world.clock.set(datetime(2027, 3, 26, 12, tzinfo=UTC))
    page, finger = await launch(bob, "screen=settings", timezone_id="Europe/Berlin")
    await finger.tap("#reminder")
    await finger.tap("#hour-8")
    await expect(page.locator("#reminder b")).to_have_text("08:00")
    for day, hour in [(27, 7), (28, 6)]:
        moment = datetime(2027, 3, day, hour, tzinfo=UTC)
        assert not await reminded(world, bob, moment - timedelta(minutes=1))
        assert await reminded(world, bob, moment)


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "Asia/Calcutta", "Etc/Unknown", "../../etc"])
@jobs_by_hand
async def test_a_phone_at_half_past_is_reminded_on_its_hour_whatever_it_calls_its_zone(world, api, bob, zone):
    await api(bob, "reminder", {"hour": 8, "zone": zone, "offset": 330})
    moment = datetime(2026, 12, 26, 2, 30, tzinfo=UTC)
    assert not await reminded(world, bob, moment - timedelta(minutes=1))
    assert await reminded(world, bob, moment)


async def test_the_phones_zone_is_passed_on_and_a_reminder_is_offered_once(world, launch, bob):
    page, finger = await launch(bob, timezone_id="Asia/Tokyo", reduced_motion="no-preference")
    await quiet(page)
    assert await world.sql("SELECT zone FROM players") == [("Asia/Tokyo",)]
    await finger.tap("#daily")
    await expect(page.locator("#keyboard")).to_be_visible()

    async def look_meanwhile(route):
        await from_telegram(page, "visibility_changed", is_visible=True)
        await route.continue_()

    await page.route("**/guess", look_meanwhile)
    await finger.type((await bob.game()).answer)
    card = page.locator(".offer").last
    await card.wait_for()
    await quiet(page)
    offer = await card.locator("p").inner_text()
    await finger.tap("#remind")
    await expect(card).to_contain_text("Done")
    [(time,)] = await world.sql("SELECT remind_time FROM players")
    assert f"at {time[:5]} each day" in offer
    await finger.tap(".sheet-head button")
    await finger.tap("#results")
    await expect(page.get_by_role("dialog")).not_to_contain_text("remind")
