"""Crawls a chat. A new screen is found by itself.

Each screen is opened by a command or a tap. Every button that this brings is then tapped 200 ms later, and a
valid guess is typed under it.
"""

import asyncio
import re
import sqlite3
from collections import deque
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import timedelta

from tests.support.chat import buttons
from wordgames.delivery.incoming import flood
from wordgames.fairness.allowances import Allowances
from wordgames.storage.tables import metadata

# These say what was delivered, and not what the player has.
TRAFFIC = {
    "applied_updates",
    "waiting_updates",
    "outbox",
    "posts",
    "jobs",
    "chats",
    "new_buttons",
    "reservations",
}
# These say which screen is the newest, and not what the player has.
SCREEN = {"tap", "focus", "prompt", "offer", "confirmation", "solving"}
SECOND_TAP = timedelta(milliseconds=200)
# Yes and No, Join and Count me out.
TOLD_APART_BY_LABEL = {"a", "gc"}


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


def placed(keyboard):
    """Each button's data, and what else tells it from another."""
    return {
        (button["callback_data"], row, len(keyboard), column, len(line))
        for row, line in enumerate(keyboard)
        for column, button in enumerate(line)
        if "callback_data" in button
    }


def possessions(state):
    return {
        name: [{key: value for key, value in row.items() if key not in SCREEN} for row in rows]
        for name, rows in state.items()
    }


class Crawler:
    """`chat` is the player's own, or a group. `guess(screen)` types a valid guess under a screen.

    `faults` lists the second taps that did something. `taken` has, for each screen under which the guess
    changed anything, its text, its kinds of button and the tables that changed.
    """

    def __init__(self, player, chat, live, guess):
        self.player, self.world, self.chat, self.live, self.guess = player, player.world, chat, live, guess
        self.waiting, self.seen, self.tapped, self.faults, self.taken = deque(), set(), set(), [], []

    def state(self):
        tables = {name: self.live.execute(f"SELECT * FROM {name}") for name in set(metadata.tables) - TRAFFIC}
        return {
            name: [{**row, "tap": None} if "tap" in dict(row) else dict(row) for row in rows]
            for name, rows in tables.items()
        }

    def restore(self, state):
        with self.live:
            self.live.execute("DELETE FROM new_buttons")
            for name, rows in state.items():
                self.live.execute(f"DELETE FROM {name}")
                for row in rows:
                    self.live.execute(
                        f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", [*row.values()]
                    )

    def forget_offer(self):
        """So that each screen is judged by itself, as if it came right after a board."""
        with self.live:
            self.live.execute("UPDATE players SET offer = NULL")

    def sent_after(self, message_id):
        return [it for it in self.chat.messages if it.id > message_id]

    def newest(self):
        return self.chat.messages[-1].id if self.chat.messages else 0

    async def visit(self, *texts, say=None):
        for text in texts:
            before = self.newest()
            await asyncio.to_thread(self.forget_offer)
            self.world.clock.set(moment := self.world.clock() + timedelta(seconds=5))
            await (say or self.player.say)(text)
            await self.try_out(text, [(it, placed(it.keyboard)) for it in self.sent_after(before)], moment)

    async def tap(self, taps, moment):
        """Takes messages with the data to tap on each."""
        user = self.player.user
        answered = len(user.toasts) + len(taps)
        self.world.clock.advance(seconds=1)
        self.world.clock.set(moment)
        for message, data in taps:
            user.tap(message, data)
        await user.until(lambda: len(user.toasts) >= answered)
        await self.world.settle()

    async def try_out(self, opener, shown, moment, first_tap=()):
        """`shown` has each message that has just come or changed, with its buttons that are new."""
        once, newest = self.state(), self.newest()
        for message, _ in shown:
            if (kinds := frozenset(map(kind_of, buttons(message)))) not in self.seen:
                self.seen.add(kinds)
                self.waiting.append(Screen(message, message.content, message.keyboard, once, moment))
        new = [(message, data) for message, spots in shown for data, *_ in spots]
        await self.tap([*first_tap, *new], moment + SECOND_TAP)
        if (self.state(), self.newest()) != (once, newest):
            self.faults.append(opener)
        if shown:
            screen, text, kinds = shown[-1][0], shown[-1][0].text, set(map(kind_of, buttons(shown[-1][0])))
            self.world.clock.set(moment + timedelta(seconds=4))
            await self.guess(screen)
            before, after = possessions(once), possessions(self.state())
            if changed := {name for name in before if before[name] != after[name]}:
                self.taken.append((text, kinds, changed))
            await asyncio.to_thread(self.restore, once)

    async def open_by_tap(self, screen, row, column):
        message, button = screen.message, screen.keyboard[row][column]
        await asyncio.to_thread(self.restore, screen.stored)
        await asyncio.to_thread(self.forget_offer)
        message.edit(screen.content)
        message.keyboard, before = screen.keyboard, self.newest()
        first_tap = [(message, button["callback_data"])]
        await self.tap(first_tap, moment := screen.moment + timedelta(seconds=5))
        self.tapped.add(kind_of(button))
        edited = (message.content, message.keyboard) != (screen.content, screen.keyboard)
        shown = [(message, placed(message.keyboard) - placed(screen.keyboard))] if edited else []
        shown += [(it, placed(it.keyboard)) for it in self.sent_after(before)]
        await self.try_out(kind_of(button), shown, moment, first_tap)

    async def crawl(self):
        while self.waiting:
            screen = self.waiting.popleft()
            for row, column in one_of_each_kind(screen.keyboard):
                await self.open_by_tap(screen, row, column)


@asynccontextmanager
async def crawling(player, chat, monkeypatch, guess):
    """The host's time stands still unless it is set, so a slow machine cannot part the two taps.

    The schedule must be off, or a job would change the database between the taps.
    """
    player.world.clock.stand_still()
    monkeypatch.setattr(flood, "TAP_COST", 0)
    monkeypatch.setattr(Allowances, "spend", lambda *_: None)
    path = player.world.database_url.removeprefix("sqlite:///")
    with closing(sqlite3.connect(path, check_same_thread=False)) as live:
        live.row_factory = sqlite3.Row
        yield Crawler(player, chat, live, guess)
