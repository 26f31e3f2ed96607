"""What must hold on every screen and sheet of the Mini App, and on the practice page."""

import asyncio
import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support.chat import wordle
from tests.support.duels import duel, play
from tests.support.friends import found as found_league
from tests.support.languages import practice_words
from tests.support.world import FILLWORD_DAY, WORDLE_DAY, jobs_by_hand
from tests.web.phone import MIDDLE, QUIET, Finger, from_telegram, launch_data, played, quiet
from tests.web.puzzle import GAME
from wordgames.i18n import catalogued

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])

GO_TO = """async (place) => {
    const navigation = await import(new URL("navigation.js", document.querySelector("[type=module]").src));
    await navigation.start(place);
}"""
# What can be pressed now: in the sheet, if one is open.
BUTTONS = """() => [...(document.querySelector("dialog") ?? document).querySelectorAll("button, a")]
    .filter(it => it.checkVisibility({visibilityProperty: true}) && it.ariaDisabled !== "true")
    .filter(it => !it.closest("[inert]") && (!it.disabled || it.matches(".danger")))"""
ENABLED = """async (it) => {
    while (it.disabled) await new Promise(done => setTimeout(done, 50));
    return it;
}"""
SEEN = """() => ({
    address: location.search,
    text: document.body.innerText,
    on: [...document.querySelectorAll("[aria-checked=true], [aria-pressed=true]")].map(it => it.outerHTML),
    kept: {...localStorage},
    asked: window.events?.filter(([name]) => /close|link/.test(name)),
})"""
# Whatever reaches off the screen, or holds more than it shows. Only a name may end in dots.
CUT_OFF = """() => [...document.body.querySelectorAll(":not(svg *, .spoken, .spoken *, bdi)")]
    .filter(it => {
        const box = it.getBoundingClientRect();
        const spills = it.matches("button:not(.cell, .row), h1, h2, p, dt, dd, .bar, .news, .dock")
            && (it.scrollWidth > it.clientWidth + 5 || it.scrollHeight > it.clientHeight + 5);
        return box.width && (spills || box.left < -1 || box.right > innerWidth + 1);
    })
    .map(it => it.outerHTML.slice(0, 120))"""


async def regular(world, language="en"):
    """A player with both games won and both open again, and the way to each of their screens."""
    player = world.player("A name that is far too long for one line of a table", language)
    await found_league(player, "A league whose name is as long as can be", [friend := world.player("Bob")])
    await friend.say("/daily")
    await friend.win()
    ids = {}
    world.clock.set(WORDLE_DAY - timedelta(days=1))
    await player.say("/daily")
    lapsed = {"round": (await player.round()).id}
    world.clock.set(WORDLE_DAY)
    for name, command in [("won", "/wordle 6"), ("solved", "/fillword hard"), ("daily", "/daily")]:
        await player.say(command)
        ids[name] = {"round": (await player.round()).id}
        await player.win()
    await play(friend, link := await duel(friend), "crane")
    await player.say(link)
    duelled = {"round": (await player.round()).id}
    await player.say("plant")
    await player.say("/daily fillword")
    timed = {"round": (await player.round()).id}
    await wordle(player, {"en": "apple", "ru": "плита", "de": "apfel", "es": "perro"}[language])
    typing = {"round": (await player.round()).id}
    await player.say("/fillword easy")
    await player.rig(GAME)
    swiping = {"round": (await player.round()).id}
    league = {"screen": "circle", "circle": (await world.sql("SELECT id FROM circles"))[0][0]}
    return player, {
        "home": [{}],
        "wordle": [typing],
        "wordle's rules": [typing, "#rules"],
        "question": [typing, "#give-up"],
        "fillword": [swiping, "[data-cell='0']"],
        "fillword's rules": [swiping, "#rules"],
        "day's fillword": [timed],
        "extras": [swiping, "#extras"],
        "won wordle": [ids["won"]],
        "won fillword": [ids["solved"]],
        "fillword's result": [ids["solved"], "#results"],
        "daily's result": [ids["daily"], "#results"],
        "lapsed daily": [lapsed],
        "its question": [lapsed, "#solution"],
        "review": [ids["won"] | {"screen": "review"}],
        "archive": [{"screen": "archive"}],
        "stats": [{"screen": "stats"}],
        "top": [{"screen": "top"}],
        "friends": [{"screen": "friends"}],
        "new league": [{"screen": "friends"}, "#new-league"],
        "league": [league],
        "leaving it": [league, "#leave"],
        "duels": [{"screen": "duels"}],
        "rivals": [duelled, "#rivals"],
        "duel's result": [duelled, "#results"],
        "settings": [{"screen": "settings"}],
        "hours": [{"screen": "settings"}, "#reminder"],
    }


async def enter(finger, place, *taps):
    await finger.page.evaluate(GO_TO, place)
    for target in taps:
        await finger.tap(target)
    await quiet(finger.page)


async def faults(page):
    """Serious ones by axe-core's measure, and whatever is cut off."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(Axe().axe_script)
    found = await page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
    serious = [it for it in found if it["impact"] in ("serious", "critical")]
    return [(it["id"], node["html"]) for it in serious for node in it["nodes"]] + await page.evaluate(CUT_OFF)


@pytest.mark.parametrize(("width", "theme", "language"), [(320, "dark", "ru"), (390, "light", "en")])
async def test_a_newcomer_wins_a_wordle_and_the_daily_and_finds_both_in_the_statistics(
    world, launch, width, theme, language
):
    player = world.player("Ann", language)
    page, finger = await launch(player, theme=theme, viewport={"width": width, "height": 2 * width})
    for start in ("#wordle-medium", "#daily"):
        await finger.tap(start)
        box = await page.locator("#board").bounding_box()
        for word in (*await player.misses(1), (await player.game()).answer):
            await finger.type(word)
        await expect(page.locator("#share")).to_be_visible()
        assert (await page.locator("#board").bounding_box(), await page.evaluate(CUT_OFF)) == (box, [])
        await finger.tap(".sheet-head button")
        await finger.tap("#back")
    await finger.tap("#tab-stats")
    await expect(page.locator(".summary dd")).to_have_text(["100", "1", "1", "1"])
    await expect(page.locator("#stats-wordle dd")).to_have_text(["2", "2"])
    await expect(page.locator("#stats-wordle .guesses b")).to_have_text([*"020000"])
    assert await page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize(("theme", "language", "contrast"), [("light", "en", True), ("dark", "ru", False)])
async def test_no_screen_has_a_serious_fault_or_anything_cut_off(
    world, api, launch, theme, language, contrast
):
    player, scenes = await regular(world, language)
    await api(player, "settings", {"high_contrast": contrast})
    page, finger = await launch(player, theme=theme)
    for name, way in scenes.items():
        await enter(finger, *way)
        assert await faults(page) == [], name
    newcomer = f"app?{launch_data(world.player('Bob', language), theme)}"
    for path in (newcomer, f"app?lang={language}", f"practice?lang={language}"):
        await page.goto(f"{world.public_url}/{path}")
        await page.keyboard.type({"en": "alley\n", "ru": "аллея\n"}[language])
        await quiet(page)
        assert await faults(page) == [], path


# Labels of figures that stand closer than a space, and a page that scrolls sideways.
CROWDED = """() => {
    const boxes = [...document.querySelectorAll(".figures dt, nav button")].map(it => {
        const range = new Range();
        range.selectNode(it.lastChild);
        return [it.textContent, range.getBoundingClientRect()];
    });
    const touching = boxes.filter(([, box], at) => {
        const next = boxes[at + 1]?.[1];
        return next && Math.abs(next.top - box.top) < 5 && next.left - box.right < 4;
    });
    const sideways = document.documentElement.scrollWidth > screen.width;
    return [...touching.map(([text]) => text), ...(sideways ? ["sideways"] : [])];
}"""


@pytest.mark.parametrize("language", catalogued())
async def test_every_screen_fits_the_narrowest_phones(world, launch, language):
    player, scenes = await regular(world, language)
    world.clock.set(FILLWORD_DAY)
    await player.say("/daily")
    scenes["daily fillword's result"] = [{"round": (await player.round()).id}, "#results"]
    await player.win()
    page, finger = await launch(player)
    found = {}
    for name, way in scenes.items():
        await enter(finger, *way)
        for width in (300, 320, 360):
            await page.set_viewport_size({"width": width, "height": 568})
            found[name, width] = await page.evaluate(CUT_OFF) + await page.evaluate(CROWDED)
    newcomer = f"app?{launch_data(world.player('Bob', language))}"
    await page.set_viewport_size({"width": 300, "height": 568})
    for path in (newcomer, f"practice?lang={language}"):
        await page.goto(f"{world.public_url}/{path}")
        await quiet(page)
        found[path[:3]] = await page.evaluate(CUT_OFF) + await page.evaluate(CROWDED)
    assert {where: it for where, it in found.items() if it} == {}


@pytest.mark.parametrize("language", catalogued())
async def test_every_answers_definition_is_shown_whole(world, resume, language):
    player = world.player("Ann", language)
    await player.say("/wordle 6")
    page, finger = await resume(player)
    await player.win()
    await finger.tap(".sheet-head button")
    meanings = world.dictionaries.lexicons[language].definitions
    longest = sorted((it for it in meanings.items() if len(it[0]) <= 6), key=lambda it: -len(it[1]))[:300]
    cut = """all => all.filter(([word, definition]) => {
        const [line, dock] = [".meaning", ".dock"].map(it => document.querySelector(it));
        line.firstChild.textContent = word;
        line.lastChild.textContent = ` — ${definition}`;
        return line.scrollHeight > line.clientHeight + 2 || dock.scrollHeight > dock.clientHeight + 2;
    })"""
    for width in (300, 320, 360):
        await page.set_viewport_size({"width": width, "height": 568})
        assert await page.evaluate(cut, longest) == [], width


async def test_a_hints_badge_leaves_the_widest_letter_uncovered(world, resume):
    player = world.player("Оля", "ru")
    await player.say("/fillword hard")
    page, finger = await resume(player)
    await finger.tap("#hint")
    clearance = """cell => {
        const [badge, pen] = [getComputedStyle(cell, "::after"), new OffscreenCanvas(1, 1).getContext("2d")];
        pen.font = getComputedStyle(cell).font;
        const {width, actualBoundingBoxAscent: height} = pen.measureText("Ш");
        const radius = parseFloat(badge.width) / 2;
        const across = (cell.offsetWidth - width) / 2 - parseFloat(badge.left) - radius;
        const down = (cell.offsetHeight - height) / 2 - parseFloat(badge.top) - radius;
        return Math.hypot(Math.max(across, 0), Math.max(down, 0)) - radius;
    }"""
    for width in (300, 320, 360):
        await page.set_viewport_size({"width": width, "height": 568})
        assert await page.locator("[data-hint]").evaluate(clearance) > 0, width


class Stored:
    """The database at one moment, to compare with and to go back to."""

    def __init__(self, world):
        self._world, self._copy = world, sqlite3.connect(":memory:", check_same_thread=False)
        with self._open() as database:
            database.backup(self._copy)

    def _open(self):
        return closing(sqlite3.connect(self._world.database_url.removeprefix("sqlite:///")))

    def rows(self):
        with self._open() as database:
            return [
                database.execute(f"SELECT * FROM {it}").fetchall()
                for it in ("players", "rounds", "awards", "circle_members", "duels")
            ]

    async def restore(self):
        def put_back():
            with self._open() as database:
                self._copy.backup(database)

        await self._world.settle()
        # A job may hold the write lock, and it needs this event loop to let go.
        await asyncio.to_thread(put_back)


async def double_tap_every_button(finger, stored, arrive, done):
    """Adds the buttons to `done`. The bar of tabs is the same on every screen, and is tapped once.

    By its own time the second tap comes 200 ms after the first, and it meets whatever the first led to.
    """
    page = finger.page

    async def state():
        return await page.evaluate(f"({QUIET})().then({SEEN})"), stored.rows()

    await arrive()
    start = await state()
    for index, name in enumerate(await page.evaluate(f"({BUTTONS})().map(it => it.id || it.outerHTML)")):
        if name.startswith("tab-") and name in done:
            continue
        done.append(name)
        spot = await page.evaluate(f"({ENABLED})(({BUTTONS})()[{index}]).then({MIDDLE})")
        await finger.tap_at(spot)
        once = await state()
        await finger.tap_at(spot, after=0.2)
        twice = await state()
        if re.search('data-key="(?!Enter)', name):
            # A letter tapped twice is typed twice, as BELLY needs.
            assert twice[1] == once[1], name
            continue
        assert twice == once, name
        if twice[1] != start[1]:
            await stored.restore()
        if twice != start:
            await arrive()


@jobs_by_hand
async def test_a_double_tap_on_any_button_of_the_app_does_what_one_tap_does(world, launch):
    player, scenes = await regular(world)
    newcomer, done = world.player("Bob"), []
    for who, ways in [(newcomer, [[{}]]), (player, scenes.values())]:
        page, finger = await launch(who)
        # A minimised app asks for nothing by itself, so the database can be put back under it.
        await from_telegram(page, "visibility_changed", is_visible=False)
        await quiet(page)
        stored = Stored(world)
        for way in ways:
            await double_tap_every_button(finger, stored, partial(enter, finger, *way), done)
    assert {
        "daily",
        "unranked",
        "own_day",
        "fillword-easy",
        "hint",
        "surrender",
        "again",
        "hour-18",
        "day-2026-12-01",
    } <= set(done)


@pytest.mark.parametrize("guesses", [["alley"], ["alley", "apple"]])
async def test_a_double_tap_on_any_button_of_the_practice_page_does_what_one_tap_does(
    world, practise, guesses
):
    page = await practise("apple", guesses=guesses)
    await expect(played(page)).to_have_count(len(guesses))
    saved = await page.evaluate("localStorage['practice:en']")
    # Links lead away, so they are counted instead of followed.
    await page.evaluate("""() => {
        window.events = [];
        onclick = (it) => { if (it.target.closest("a")) it.preventDefault(), events.push(["link"]) };
    }""")

    async def arrive():
        await page.evaluate(
            """saved => {
                localStorage["practice:en"] = saved;
                dispatchEvent(new StorageEvent("storage", {key: "practice:en"}));
            }""",
            saved,
        )
        await quiet(page)

    await double_tap_every_button(await Finger.on(page), Stored(world), arrive, done := [])
    assert ("again" in done) == ("apple" in guesses)
    assert len(done) > len(practice_words("en"))
