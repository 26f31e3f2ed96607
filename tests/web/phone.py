"""A phone to open the pages on: a real finger, and a stand-in for what Telegram puts into a page."""

import asyncio
import json
import time
from itertools import combinations
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

failing_requests = pytest.mark.usefixtures("requests_may_fail")

# Telegram's own default themes, whose blue is too pale for white text.
THEMES = {
    "light": {
        "bg_color": "#ffffff",
        "text_color": "#222222",
        "button_color": "#50a8eb",
        "button_text_color": "#ffffff",
    },
    "dark": {
        "bg_color": "#212d3b",
        "text_color": "#ffffff",
        "button_color": "#50a8eb",
        "button_text_color": "#ffffff",
    },
}
BRIDGE = """
    window.events = [];
    window.TelegramWebviewProxy = { postEvent: (name, data) => events.push([name, JSON.parse(data)]) };
"""
# Sets the page's clock by the finger's, and counts the requests that are under way, but for the stream.
WATCH = """
    const now = performance.now.bind(performance);
    let ahead = 0;
    addEventListener("pointerdown", ({timeStamp}) => (ahead = timeStamp - now()), true);
    performance.now = () => now() + ahead;
    window.underWay = 0;
    const send = fetch;
    window.fetch = (...request) => {
        if (request[0].startsWith("api/changes")) return send(...request);
        underWay += 1;
        return send(...request)
            .then(async (answer) => (await answer.clone().text(), answer))
            .finally(() => setTimeout(() => (underWay -= 1), 10));
    };
"""
MIDDLE = """it => {
    it.scrollIntoView({block: it.closest("nav, #dock") ? "nearest" : "center"});
    const box = it.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
QUIET = """async () => {
    const finite = () => document.getAnimations().filter(it => it.effect.getTiming().iterations < Infinity);
    do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    while (underWay || finite().length);
}"""


def launch_data(player, theme="light", signed=None, start_param=""):
    """The fragment with which Telegram opens a Mini App."""
    fields = {
        "tgWebAppData": player.user.init_data(signed or player.world.clock(), start_param),
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "android",
        "tgWebAppThemeParams": json.dumps(THEMES[theme]),
    }
    return f"#{urlencode(fields)}"


class Finger:
    """Touches go in through the browser, by position, as a screen's do.

    Each carries its own time, so a test can tap a second or a fifth of one apart, however fast it runs.
    """

    def __init__(self, page, session, within):
        self.page, self.session, self.within = page, session, within
        self._time, self._ahead = time.time(), 0

    @classmethod
    async def on(cls, page, frame=None):
        return cls(page, await page.context.new_cdp_session(page), frame or page)

    async def touch(self, kind, *points, after=0.02):
        self._ahead += after
        # A pause of a second counts from now, so that the player has seen whatever is on the screen.
        self._time = time.time() + self._ahead if after >= 1 else self._time + after
        touches = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._time}
        await self.session.send("Input.dispatchTouchEvent", event)

    async def spot(self, target):
        """The middle of a selector's or locator's element, once it is on the screen."""
        target = self.within.locator(target) if isinstance(target, str) else target
        await expect(target).to_be_enabled()
        return await target.evaluate(MIDDLE)

    async def tap_at(self, point, after=1):
        await self.touch("touchStart", point, after=after)
        await self.touch("touchEnd")

    async def tap(self, target):
        await self.tap_at(await self.spot(target))

    async def type(self, word, then="Enter"):
        """On the screen's keyboard, at a fast typist's pace."""
        await self.within.locator("#keyboard").wait_for()
        middles = "all => Object.fromEntries(all.map(it => [it.dataset.key, it.getBoundingClientRect()]))"
        boxes = await self.within.locator(".key").evaluate_all(middles)
        for at, key in enumerate([*word, then] if then else word):
            box = boxes[key]
            await self.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), 0.1 if at else 1)

    async def cells(self, cells):
        box = await self.within.locator("#grid").bounding_box()
        size = int(await self.within.locator(".cell").count() ** 0.5)
        side = box["width"] / size
        return [(box["x"] + (it % size + 0.5) * side, box["y"] + (it // size + 0.5) * side) for it in cells]

    async def press(self, *cells):
        first, *rest = await self.cells(cells)
        await self.touch("touchStart", first, after=1)
        for point in rest:
            await self.touch("touchMove", point)

    async def move(self, *cells):
        for point in await self.cells(cells):
            await self.touch("touchMove", point)

    async def lift(self, kind="touchEnd"):
        await self.touch(kind)

    async def swipe(self, cells):
        await self.press(*cells)
        await self.lift()


async def quiet(page):
    """Waits until no request is under way and nothing moves."""
    await asyncio.wait_for(page.evaluate(QUIET), 60)


async def from_telegram(page, event, **data):
    await page.evaluate("([name, data]) => Telegram.WebView.receiveEvent(name, data)", [event, data])


async def sent_to_telegram(page, event):
    return [data for name, data in await page.evaluate("events") if name == event]


def played(page):
    return page.locator("#board [data-state=played]")


async def colours(rows):
    return " ".join(await rows.locator(".tile").evaluate_all("all => all.map(it => it.dataset.colour)"))


async def overlaps(page, *selectors):
    """Which of these parts lie on one another, or reach off the screen."""
    boxes = {it: await page.locator(it).evaluate("it => it.getBoundingClientRect()") for it in selectors}
    width, height = page.viewport_size.values()

    def shared(a, b, start, end):
        return min(a[end], b[end]) - max(a[start], b[start]) > 1

    return [
        *(
            it
            for it, box in boxes.items()
            if min(box["x"], box["y"], width - box["right"], height - box["bottom"]) < -1
        ),
        *(
            (a, b)
            for a, b in combinations(selectors, 2)
            if shared(boxes[a], boxes[b], "left", "right") and shared(boxes[a], boxes[b], "top", "bottom")
        ),
    ]
