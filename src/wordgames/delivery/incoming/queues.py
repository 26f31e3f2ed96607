"""A queue of updates for each chat, so that a slow or stuck chat holds up no other."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from wordgames.clock import Clock
from wordgames.delivery.incoming.inbox import Admitted, Inbox, Interest
from wordgames.delivery.runner import Runner
from wordgames.delivery.telegram import Json
from wordgames.delivery.updates import Incoming
from wordgames.fairness.lines import rest_after
from wordgames.storage.machinery.database import DatabaseBusyError, DatabaseDownError
from wordgames.storage.traffic import updates

log = logging.getLogger(__name__)

# How long the next batch waits for this one, before what is left of it is put aside.
PATIENCE = 0.1
RETRY_SECONDS = 0.5
# Past this, updates wait at Telegram.
MAX_WAITING = 20_000
# While others play, a chat with a longer queue rests after each turn.
LONG_QUEUE = 3
COMPANY_SECONDS = 30


@dataclass(eq=False)
class _Entry:
    admitted: Admitted
    aside: bool = False
    # The last update of the group's old chat, while that is still waiting after an upgrade.
    after: "_Entry | None" = None
    done: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Queues:
    def __init__(self, inbox: Inbox, runner: Runner, clock: Clock) -> None:
        self._inbox = inbox
        self._runner = runner
        self._clock = clock
        self._queues: dict[int, deque[_Entry]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._upgrading: dict[int, _Entry] = {}
        # Updates that are applied and still stand in the table of those put aside.
        self._spent: set[int] = set()

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def longest_wait(self) -> float:
        """Seconds since the oldest of the queued updates arrived."""
        now, oldest = self._clock(), (it[0].admitted.update.arrived for it in self._queues.values() if it)
        return (now - min(oldest, default=now)).total_seconds()

    def waiting_up_to(self, number: float) -> int:
        """How many of the queued updates came no later than the one of this number."""
        return sum(it.admitted.number <= number for queue in self._queues.values() for it in queue)

    async def resume(self) -> None:
        """Take up what an earlier run put aside. Call it before any new update comes in."""
        while True:
            try:
                async with self._runner.connection() as db:
                    waiting = await updates.waiting(db)
                break
            except DatabaseDownError as error:
                log.warning("The start waits for the database: %s", error)
                await asyncio.sleep(2 * RETRY_SECONDS)
        for body, arrived in waiting:
            if admitted := self._inbox.admit(Incoming.of(body, arrived), live=False):
                self._enqueue(_Entry(admitted, aside=True))
            else:
                self._spent.add(body["update_id"])

    async def apply_now(self, update: Json) -> None:
        """For a webhook, whose queues are Telegram's. After DatabaseDownError the update must come again."""
        if admitted := self._inbox.admit(Incoming.of(update, self._clock())):
            if admitted.chat.chat_id in self._queues:
                raise DatabaseBusyError("Older updates of this chat are still waiting")
            await self._inbox.apply(admitted)

    async def take(self, batch: list[Json]) -> None:
        """Returns when each update is applied or safe in the database, so that all may be acknowledged."""
        now, slow = self._clock(), {chat_id for chat_id, queue in self._queues.items() if queue}
        admitted = (self._inbox.admit(Incoming.of(update, now)) for update in batch)
        entries = [self._enqueue(_Entry(it)) for it in admitted if it]
        if hopeful := [it.done for it in entries if it.admitted.chat.chat_id not in slow]:
            # While every connection is at work, fetching more would gain nothing.
            await asyncio.sleep(0)
            await self._runner.has_room()
            await asyncio.wait(hopeful, timeout=PATIENCE)
        while left := [it for it in entries if not (it.done.done() or it.aside)]:
            try:
                await self._put_aside(left)
            except DatabaseDownError as error:
                log.warning("%d updates wait for the database: %s", len(left), error)
                await asyncio.wait([it.done for it in left], timeout=2 * RETRY_SECONDS)
        while len(self) > MAX_WAITING:
            await asyncio.wait(self._tasks, timeout=RETRY_SECONDS)

    async def drop_applied(self) -> None:
        """Deletes the updates that were put aside and have been applied since. Raises DatabaseDownError."""
        if spent := self._spent.copy():
            async with self._runner.connection() as db:
                await updates.drop_waiting(db, spent)
            self._spent -= spent

    async def close(self, seconds: float) -> None:
        """What is not applied in this time comes again, from Telegram or from the database."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(DatabaseDownError, TimeoutError):
            async with asyncio.timeout(seconds):
                await self.drop_applied()

    def _enqueue(self, entry: _Entry) -> _Entry:
        chat_id = entry.admitted.chat.chat_id
        if chat_id not in self._queues:
            self._queues[chat_id] = deque()
            task = asyncio.create_task(self._drain(chat_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[chat_id].append(entry)
        if (upgrade := entry.admitted.update.upgrade) and (older := self._queues.get(upgrade[0])):
            self._upgrading[upgrade[1]] = last = older[-1]
            last.done.add_done_callback(lambda _: self._upgrading.pop(upgrade[1], None))
        entry.after = self._upgrading.get(chat_id)
        return entry

    async def _drain(self, chat_id: int) -> None:
        queue, failures = self._queues[chat_id], 0
        while queue:
            entry = queue[0]
            if entry.after:
                await asyncio.wait([entry.after.done])
            started = time.monotonic()
            try:
                if not entry.done.done():
                    await self._inbox.apply(entry.admitted)
            except DatabaseDownError as error:
                if failures % 60 == 0:
                    log.warning("Update %d waits for the database: %s", entry.admitted.update.id, error)
                failures += 1
                await asyncio.sleep(RETRY_SECONDS)
                continue
            failures = 0
            self._finish(queue.popleft())
            if len(queue) > LONG_QUEUE and self._runner.others_played(chat_id, COMPANY_SECONDS):
                await asyncio.sleep(rest_after(time.monotonic() - started, longest=0.25))
        del self._queues[chat_id]

    def _finish(self, entry: _Entry) -> None:
        if not entry.done.done():
            entry.done.set_result(None)
        if entry.aside:
            self._spent.add(entry.admitted.update.id)

    async def _put_aside(self, entries: list[_Entry]) -> None:
        """Chatter is never stored, and the notice of a flood is not worth it."""
        await self._drop_chatter(entries)
        kept = [it for it in entries if not it.done.done()]
        if waiting := [
            (it.admitted.update.to_json(), it.admitted.update.arrived)
            for it in kept
            if not it.admitted.flooding
        ]:
            async with self._runner.connection() as db:
                await updates.put_aside(db, waiting)
        for entry in kept:
            entry.aside = True
            if entry.done.done():
                self._finish(entry)

    async def _drop_chatter(self, entries: list[_Entry]) -> None:
        async def check(entry: _Entry) -> None:
            if await self._inbox.is_chatter(entry.admitted):
                self._finish(entry)

        # A member's own waiting command may yet make their word a move.
        moving = {
            (chat_id, it.admitted.update.user_id)
            for chat_id in {
                it.admitted.chat.chat_id for it in entries if it.admitted.interest is Interest.MAYBE
            }
            for it in self._queues.get(chat_id, ())
            if it.admitted.interest is Interest.SURE
        }
        doubtful = [
            it
            for it in entries
            if it.admitted.interest is Interest.MAYBE
            and (it.admitted.chat.chat_id, it.admitted.update.user_id) not in moving
        ]
        for failure in await asyncio.gather(*map(check, doubtful), return_exceptions=True):
            if isinstance(failure, DatabaseDownError):
                raise failure
