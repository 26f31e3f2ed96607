"""The whole bot, in this process, behind the local Bot API; and players to talk to it."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
from sqlalchemy import select, text

from wordgames import app, jobs
from wordgames.clock import Clock
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram
from wordgames.settings import Settings
from wordgames.storage import tables
from wordgames.storage.machinery.database import Database
from wordgames.storage.play import rounds

from .postgres import free_port

BOT_ID = 4242
TOKEN = f"{BOT_ID}:token-of-the-test-bot"
ADMIN = 900
WORDLE_DAY = datetime(2026, 12, 25, 12, tzinfo=UTC)
FILLWORD_DAY = WORDLE_DAY + timedelta(days=1)
UNFINISHED = select(text("EXISTS (SELECT 1 FROM outbox) OR EXISTS (SELECT 1 FROM waiting_updates)"))

# The schedule is off in a room's tests and on in the others, unless they are marked.
jobs_by_hand = pytest.mark.usefixtures("no_schedule")
with_schedule = pytest.mark.usefixtures("schedule")


class MovableClock(Clock):
    """Runs like any clock. `advance` lets time pass, and `set` changes only what the host takes it to be."""

    def __init__(self, start):
        self._skipped = 0
        self._alarms = {}
        self._running = True
        self.set(start)

    def __call__(self):
        return self._start + timedelta(seconds=self.elapsed() - self._since if self._running else 0)

    def elapsed(self):
        return time.monotonic() + self._skipped

    async def wait(self, event, seconds):
        self._alarms[event] = self.elapsed() + seconds
        try:
            await super().wait(event, seconds)
        finally:
            del self._alarms[event]

    def set(self, moment):
        self._start, self._since = moment, self.elapsed()

    def stand_still(self):
        """From now on only `set` changes the time of day, so a gap is exact on a slow machine too."""
        self.set(self())
        self._running = False

    def advance(self, **duration):
        self._skipped += timedelta(**duration).total_seconds()
        for event in self._alarms:
            event.set()

    def skip_pause(self):
        """Goes on to the end of the shortest pause that the bot is making."""
        if self._alarms:
            self.advance(seconds=max(0, min(self._alarms.values()) - self.elapsed()))


class World:
    """Change `dictionaries`, `pace` or `settings`, then `restart()`, to run the bot another way."""

    def __init__(self, database_url, dictionaries):
        self.clock = MovableClock(WORDLE_DAY)
        self.telegram = Telegram(TOKEN, history=5000, clock=self.clock.elapsed, now=self.clock)
        self.dictionaries = replace(dictionaries, random=Random(1))
        # The pauses that players meet are the real ones.
        self.pace = Pace(busy=0, asleep=0.25)
        self.database_url = database_url
        # The test's own connections, which stay open while the bot is down.
        self.database = Database(database_url)
        self._ids, self.member_ids = count(1001), count(5001)
        self._api = AsyncExitStack()
        self._bot = None

    async def __aenter__(self):
        self.api_url = await self._api.enter_async_context(serve(self.telegram))
        port = free_port()
        self.public_url = f"http://127.0.0.1:{port}"
        self.settings = {
            "bot_token": TOKEN,
            "database_url": self.database_url,
            "telegram_api_url": self.api_url,
            "http_port": port,
            "public_url": self.public_url,
            "admin_ids": str(ADMIN),
        }
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()
        await self._api.aclose()
        await self.database.close()

    async def start(self):
        started, self._stop = asyncio.Event(), asyncio.Event()

        async def live():
            settings = Settings(_env_file=None, **self.settings)
            try:
                async with app.running(settings, self.dictionaries, self.clock, self.pace) as self.app:
                    started.set()
                    await self._stop.wait()
            finally:
                started.set()

        self._bot = asyncio.create_task(live())
        await started.wait()
        if self._bot.done():
            await self.stop()

    async def stop(self):
        bot, self._bot = self._bot, None
        if bot:
            self._stop.set()
            await bot

    async def restart(self):
        await self.stop()
        await self.start()

    def player(self, name="Player", language="en", user_id=None):
        return Player(self, self.telegram.user(user_id or next(self._ids), name, language))

    async def settle(self):
        """Waits until every update is applied and every reply has been sent, skipping the pauses."""
        await self.telegram.drained(30)
        async with asyncio.timeout(30):
            while True:
                async with self.database.connection() as db:
                    if not await db.scalar(UNFINISHED):
                        return
                self.clock.skip_pause()
                self.app.sender.wake()
                await asyncio.sleep(0.003)

    def glance(self):
        """Lets the second pass that a player takes to see a screen, before a tap that does not wait."""
        self.clock.advance(seconds=1)

    async def run_job(self, job):
        """Runs one of the schedule's jobs now, to its end."""
        assert job in jobs.JOBS
        assert not app.JOBS, "mark the test with @jobs_by_hand"
        await job(self.app.backend)

    async def sql(self, statement, **parameters):
        async with self.database.transaction() as db:
            result = await db.execute(text(statement), parameters)
            return [tuple(row) for row in result] if result.returns_rows else None


class Player:
    """Each action waits for all that it causes. `user` does the same things without waiting."""

    def __init__(self, world, user):
        self.world = world
        self.user = user
        self.id = user.id

    @property
    def last(self):
        return self.user.messages[-1]

    async def say(self, words):
        """Returns the bot's last answer."""
        before = len(self.user.messages)
        # A second apart, as from a person, so that a test's speed does not trip the flood limit.
        self.world.clock.advance(seconds=1)
        self.user.send(words, date=self.world.clock())
        await self.world.settle()
        assert len(self.user.messages) > before, f"{words!r} got no answer"
        return self.last

    def button(self, label, message=None):
        """The one button whose text contains the label."""
        buttons = [button for row in (message or self.last).keyboard for button in row]
        found = [button for button in buttons if label in button["text"]]
        assert len(found) == 1, f"{label!r} among {[button['text'] for button in buttons]}"
        return found[0]

    async def press(self, label, message=None):
        """Returns the toast."""
        return await self.tap(self.button(label, message)["callback_data"], message)

    async def tap(self, data, message=None):
        """Sends any callback data, and returns the toast."""
        before = len(self.user.toasts)
        self.world.clock.advance(seconds=1)
        self.user.tap(message or self.last, data)
        await self.user.until(lambda: len(self.user.toasts) > before)
        await self.world.settle()
        return self.user.toasts[-1]

    async def confirm(self, label, message=None):
        """Presses a button that asks first, and then Yes."""
        before = len(self.user.messages)
        await self.press(label, message)
        question = self.last if len(self.user.messages) > before else message or self.last
        return await self.tap(question.keyboard[0][0]["callback_data"], question)

    async def tap_cells(self, cells, message=None):
        """Taps cells of a Fillword's grid, and returns the last toast."""
        message = message or self.last
        size = len(message.keyboard[0])
        toasts = [
            await self.tap(message.keyboard[c // size][c % size]["callback_data"], message) for c in cells
        ]
        return toasts[-1]

    async def round(self, slot=None):
        """A look behind the screen: the open round in the slot, or the one that takes words."""
        async with self.world.database.transaction() as db:
            slot = slot or await db.scalar(select(tables.players.c.focus).filter_by(id=self.id))
            return next(
                (it for it in (await rounds.snapshot(db, self.id)).open_rounds if it.slot == slot), None
            )

    async def game(self, slot=None):
        return (await self.round(slot)).game

    async def rig(self, game):
        """Swaps the game of the round that takes words for a known one."""
        round_ = replace(await self.round(), game=game)
        async with self.world.database.transaction() as db:
            rounds.save(db, round_, self.world.clock())

    async def misses(self, number):
        """Accepted words that do not win the Wordle that takes words."""
        round_ = await self.round()
        game, pool = round_.game, self.world.dictionaries.lexicons[round_.language].answers[round_.game.size]
        return [word for word in pool if word != game.answer and word not in game.guesses][:number]

    async def win(self):
        """Types the solution of the game that takes words, and returns the result."""
        game = await self.game()
        for word in [game.answer] if game.kind == "wordle" else map(game.spell, game.hidden):
            await self.say(word)
        return self.last

    async def give_up(self):
        question = await self.say("/giveup")
        await self.tap(question.keyboard[0][0]["callback_data"])
        return self.last
