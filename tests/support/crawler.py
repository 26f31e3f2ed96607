"""Crawls a chat, and taps each button twice on one spot. A new screen is found by itself."""

import asyncio
import re
import sqlite3
from collections import deque
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from tests.support.chat import buttons
from tests.support.world import MovableClock
from wordgames.delivery import flood
from wordgames.storage.tables import metadata

# These say what was delivered, and not what the player has.
TRAFFIC = {"applied_updates", "waiting_updates", "outbox", "posts", "jobs", "chats"}
# Yes and No, Join and Count me out.
TOLD_APART_BY_LABEL = {"a", "ga", "gc"}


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
    if prefix in TOLD_APART_BY_LABEL:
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


def under(keyboard, row, column, columns):
    """The buttons of the row that share some width with the given one of `columns` equal parts."""
    line = keyboard[row] if -len(keyboard) <= row < len(keyboard) else []
    return line[column * len(line) // columns : ceil((column + 1) * len(line) / columns)]


class Crawler:
    """`chat` is the player's own, or a group."""

    def __init__(self, player, chat, live):
        self.player, self.world, self.chat, self.live = player, player.world, chat, live
        self.waiting, self.seen, self.tapped, self.faults = deque(), set(), set(), []

    def state(self):
        tables = {name: self.live.execute(f"SELECT * FROM {name}") for name in set(metadata.tables) - TRAFFIC}
        return {
            name: [{**row, "tap": None} if "tap" in dict(row) else dict(row) for row in rows]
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

    def sent_after(self, message_id):
        return [it for it in self.chat.messages if it.id > message_id]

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
        message, button = screen.message, screen.keyboard[row][column]
        await asyncio.to_thread(self.restore, screen.stored)
        message.edit(screen.content)
        message.keyboard, before = screen.keyboard, self.chat.messages[-1].id
        await self.tap(message, button, moment := screen.moment + timedelta(seconds=5))
        self.tapped.add(kind_of(button))
        once, shown = self.state(), self.sent_after(before)
        self.look_at([message, *shown])

        # A chat keeps either its top or its bottom still, and the first button may not have gone yet.
        rows, columns = (row, row - len(screen.keyboard)), len(screen.keyboard[row])
        targets = {button["callback_data"]: message}
        for target in (message, *shown[-1:]):
            found = [it for row in rows for it in under(target.keyboard, row, column, columns)]
            targets |= {it["callback_data"]: target for it in found if "callback_data" in it}
        for data, target in targets.items():
            await self.tap(target, {"callback_data": data}, moment + timedelta(milliseconds=300))
        if (self.state(), self.sent_after(before)) != (once, shown):
            self.faults.append((message.text[:40], button["text"], [*targets]))

    async def crawl(self):
        while self.waiting:
            screen = self.waiting.popleft()
            for row, column in one_of_each_kind(screen.keyboard):
                await self.tap_twice(screen, row, column)


@asynccontextmanager
async def crawling(player, chat, monkeypatch):
    """The host's time stands still unless it is set, so a slow machine cannot part the two taps.

    Mark the test with @jobs_by_hand, or a job would change the database between the taps.
    """
    monkeypatch.setattr(MovableClock, "__call__", lambda clock: clock._start)
    monkeypatch.setattr(flood, "TAP_COST", 0)
    path = player.world.database_url.removeprefix("sqlite:///")
    with closing(sqlite3.connect(path, check_same_thread=False)) as live:
        live.row_factory = sqlite3.Row
        yield Crawler(player, chat, live)
