"""Crawls the private chat, and taps each button twice on one spot. A new screen is found by itself."""

import asyncio
import re
import sqlite3
from collections import deque
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from tests.support.chat import GRID, buttons, following, win
from tests.support.world import ADMIN, MovableClock
from wordgames.delivery import flood
from wordgames.storage.tables import metadata
from wordgames.views.menu import commands

# These say what was delivered, and not what the player has.
TRAFFIC = {"applied_updates", "waiting_updates", "outbox", "posts", "jobs", "chats"}


@dataclass
class Screen:
    """A message as it was shown, and the database at that moment."""

    message: object
    content: object
    keyboard: list
    stored: dict
    moment: object


def kind_of(button):
    """Cells, dates, hours and the solver's words are many buttons of one kind."""
    prefix, *fields = button.get("callback_data", "link").split(":")
    if prefix == "a":
        return button["text"]
    return ":".join(
        [prefix, *(re.sub(r"-?[0-9a-f]*\d[0-9a-f]*", "N", it) for it in fields[: 2 if prefix == "go" else 1])]
    )


def one_of_each_kind(keyboard):
    spots = {
        kind_of(button): (row, column)
        for row, line in enumerate(keyboard)
        for column, button in enumerate(line)
        if "callback_data" in button
    }
    return spots.values()


def under(keyboard, row, across):
    """`across` is the share of the keyboard's width to the left of the finger."""
    inside = -len(keyboard) <= row < len(keyboard)
    return [keyboard[row][int(across * len(keyboard[row]))]] if inside else []


class Crawler:
    def __init__(self, player, live):
        self.player, self.world, self.live = player, player.world, live
        self.waiting, self.seen, self.tapped, self.faults = deque(), set(), set(), []

    def state(self):
        tables = {name: self.live.execute(f"SELECT * FROM {name}") for name in set(metadata.tables) - TRAFFIC}
        return {
            name: [dict(row) | ({"tap": None} if name == "players" else {}) for row in rows]
            for name, rows in tables.items()
        }

    def restore(self, state):
        with self.live:
            for name, rows in state.items():
                self.live.execute(f"DELETE FROM {name}")
                for row in rows:
                    self.live.execute(
                        f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", [*row.values()]
                    )

    def look_at(self, messages):
        for message in messages:
            if (kinds := frozenset(map(kind_of, buttons(message)))) not in self.seen:
                self.seen.add(kinds)
                self.waiting.append(
                    Screen(message, message.content, message.keyboard, self.state(), self.world.clock())
                )

    async def visit(self, *texts):
        for text in texts:
            self.look_at([await self.player.say(text)])

    async def tap(self, message, button, moment):
        user = self.player.user
        answered = len(user.toasts)
        self.world.clock.advance(seconds=1)
        self.world.clock.set(moment)
        user.tap(message, button["callback_data"])
        await user.until(lambda: len(user.toasts) > answered)
        await self.world.settle()

    async def tap_twice(self, screen, row, column):
        message, user, button = screen.message, self.player.user, screen.keyboard[row][column]
        await asyncio.to_thread(self.restore, screen.stored)
        message.edit(screen.content)
        message.keyboard, before = screen.keyboard, len(user.messages)
        await self.tap(message, button, moment := screen.moment + timedelta(seconds=5))
        self.tapped.add(kind_of(button))
        once, shown = self.state(), user.messages[before:]
        self.look_at([message, *shown])

        # A chat keeps either its top or its bottom still, and the first button may not have gone yet.
        across, from_bottom = (column + 0.5) / len(screen.keyboard[row]), row - len(screen.keyboard)
        targets = {button["callback_data"]: message}
        for target in (message, *shown[-1:]):
            found = under(target.keyboard, row, across) + under(target.keyboard, from_bottom, across)
            targets |= {it["callback_data"]: target for it in found if "callback_data" in it}
        for data, target in targets.items():
            await self.tap(target, {"callback_data": data}, moment + timedelta(milliseconds=300))
        if (self.state(), user.messages[before:]) != (once, shown):
            self.faults.append((message.text[:40], button["text"], [*targets]))

    async def crawl(self):
        while self.waiting:
            screen = self.waiting.popleft()
            for row, column in one_of_each_kind(screen.keyboard):
                await self.tap_twice(screen, row, column)


@pytest.fixture
async def crawler(world, monkeypatch):
    """The host's time stands still unless it is set, so a slow machine cannot part the two taps."""
    monkeypatch.setattr(MovableClock, "__call__", lambda clock: clock._start)
    monkeypatch.setattr(flood, "TAP_COST", 0)
    # A job, such as sending an announcement, would change the database between the taps.
    monkeypatch.setattr("wordgames.app.JOBS", {})
    await world.restart()
    with closing(
        sqlite3.connect(world.database_url.removeprefix("sqlite:///"), check_same_thread=False)
    ) as live:
        live.row_factory = sqlite3.Row
        yield Crawler(world.player(user_id=ADMIN), live)


async def test_a_double_tap_on_any_button_stores_what_one_tap_does(world, crawler):
    player, friend = crawler.player, world.player()
    await crawler.visit("/league new", "Club")
    await friend.say(following(player.last))
    await friend.press("Join")
    await friend.say("/league new")
    await crawler.visit(following(await friend.say("Other club")))
    links = [following(await friend.say(f"/challenge {word}")) for word in ("plant", "crane")]
    await win(friend, "/daily")
    for text in ("/feedback Hello", "/wordle 5", "qzqzq"):
        await friend.say(text)
    await friend.press("Suggest")
    await crawler.visit("/admin announce Hello", "/admin find Player")
    await crawler.visit(*(f"/{command}" for command in commands()), "qzqzq", "актер", "/wordle", "house")
    world.clock.set(world.clock() + timedelta(hours=12, minutes=30))
    await crawler.visit("/daily")
    world.clock.set(world.clock() + timedelta(hours=1))
    await crawler.visit("/board", "/daily 20.12", "/daily 21.12", *links, "plant", "/fillword easy")
    await player.rig(replace(GRID, extras=("tops", "spot", "pots"), selection=(4, 5, 6, 7)))
    crawler.seen = {kinds for kinds in crawler.seen if "check:N" not in kinds}
    await crawler.visit("/board", "/fillword hard themed", "/start")

    await crawler.crawl()
    assert crawler.faults == []
    reached = {"hint:N", "rem:set", "reveal:N", "skip:N", "day:N", "🗑 Yes, erase", "🏳️ Yes, give up"}
    assert reached | {"Yes, remove", "Yes, replace", "Yes, leave"} <= crawler.tapped


async def test_a_question_from_a_button_takes_no_yes_in_its_first_second(world, crawler):
    player, asked = crawler.player, world.clock() + timedelta(seconds=5)
    await crawler.tap(board := await player.say("/daily"), player.button("Give up", board), asked)
    for delay, still_open in [(0.9, True), (1.6, False)]:
        await crawler.tap(player.last, player.button("Yes"), asked + timedelta(seconds=delay))
        assert bool(await player.round("daily")) == still_open
