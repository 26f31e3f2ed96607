"""Running a chat's turns: one at a time, each stored together with its replies or not at all."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from math import inf
from weakref import WeakValueDictionary

from wordgames.clock import Clock
from wordgames.delivery.outgoing.sender import Sender
from wordgames.delivery.replies import Reply
from wordgames.delivery.updates import Incoming
from wordgames.fairness import bills
from wordgames.fairness.lines import Line, rest_after
from wordgames.model.messages import Address, Outgoing
from wordgames.storage.machinery.batches import Batches
from wordgames.storage.machinery.database import (
    POOL_SIZE,
    ConflictError,
    ConstraintError,
    Database,
    DatabaseBusyError,
    DatabaseDownError,
    Transaction,
)
from wordgames.storage.machinery.preparing import NotReadyError, restartable
from wordgames.storage.traffic import updates

# Reads a chat's state, defers its writes and says what to answer. It may be run more than once.
# None is for an update that was nothing to us, and leaves no mark.
Work = Callable[[Transaction], Awaitable[Reply | None]]

TRIES = 4
# The other connections are for sending, jobs and health, which must not queue behind a crowd's turns.
CONNECTIONS = POOL_SIZE - 2
# As many as Telegram hands over at a time.
TURNS_AT_ONCE = 100
# With more turns than this under way, their statements go in batches.
CROWD = 4
STUCK_AT_ONCE = 2
FAILING_SECONDS = 2
# With more pages than this waiting to be read, each read is followed by a rest.
CROWD_OF_READERS = 8


class AlreadyAppliedError(Exception):
    pass


class Runner:
    """The chat, the Mini App and the jobs all go through one, and so share its connections fairly."""

    def __init__(self, database: Database, sender: Sender, clock: Clock) -> None:
        # Until when a turn that the database failed counts against its health. A locked row does not.
        self._failing_until = 0.0
        self._database = database
        self._sender = sender
        self._clock = clock
        # When a turn or a broadcast was last stored, by `time.monotonic`.
        self.stored_at = -inf
        # The last two chats that had a turn, and when.
        self._latest: dict[int, float] = {}
        self._slots = Line(CONNECTIONS)
        self._turns = Line(TURNS_AT_ONCE)
        self._under_way = 0
        self._batches = Batches(self.connection, database.engine.dialect)
        self._readers = Line(max(1, database.connections * 2 // 5))
        self._chats: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._preparing = asyncio.Lock()
        self._stuck: set[int] = set()
        self._stuck_slots = asyncio.Semaphore(STUCK_AT_ONCE)

    @asynccontextmanager
    async def connection(self, batches: Batches | None = None) -> AsyncIterator[Transaction]:
        """For reading, and for writes that are no chat's turn."""
        async with self._database.connection(self._slots, batches) as db:
            yield db
        if db.posts:
            self.stored_at = time.monotonic()
            self._sender.wake()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """For showing a page. However many do that, a move finds few of them in its way."""
        await self._readers.enter()
        started = time.thread_time()
        try:
            async with self.connection() as db:
                yield db
        finally:
            if self._readers.waiting > CROWD_OF_READERS:
                # By the event loop's own work, since waiting for a distant database holds up no move.
                rest = rest_after(time.thread_time() - started, longest=0.05)
                asyncio.get_running_loop().call_later(rest, self._readers.leave)
            else:
                self._readers.leave()

    async def try_saving(self) -> None:
        """Raises DatabaseDownError unless moves can be stored."""
        # A nearly full disk may take the probe and no move.
        if time.monotonic() < self._failing_until:
            raise DatabaseDownError("A turn has just failed")
        await self._database.try_saving(self._clock())

    async def has_room(self) -> None:
        """Returns when the turns that are waiting now have all begun, and none waits for a connection."""
        async with self._turns:
            # A turn pauses once before it asks for a connection, and this must not overtake it.
            await asyncio.sleep(0)
            async with self._slots:
                pass

    def others_played(self, chat_id: int, seconds: float) -> bool:
        """Whether another chat has begun a turn within so many seconds."""
        return any(it != chat_id and time.monotonic() - when < seconds for it, when in self._latest.items())

    async def run(self, chat: Address, work: Work, update: Incoming | None = None) -> Reply | None:
        """Raises DatabaseDownError, after which only an update's mark tells whether the turn was stored.

        Raises AlreadyAppliedError, and whatever the work raises; then nothing is stored.
        """
        self._latest.pop(chat.chat_id, None)
        self._latest = dict([*self._latest.items(), (chat.chat_id, time.monotonic())][-2:])
        async with self._chats.setdefault(chat.chat_id, asyncio.Lock()):
            try:
                async with self._stuck_slots if chat.chat_id in self._stuck else nullcontext():
                    self._stuck.discard(chat.chat_id)
                    return await self._until_no_conflict(chat, work, update)
            except DatabaseBusyError:
                self._stuck.add(chat.chat_id)
                raise
            except DatabaseDownError:
                self._failing_until = time.monotonic() + FAILING_SECONDS
                raise

    async def _until_no_conflict(self, chat: Address, work: Work, update: Incoming | None) -> Reply | None:
        for tries_left in reversed(range(TRIES)):
            try:
                return await self._when_ready(chat, work, update)
            except ConflictError as conflict:
                if update:
                    async with self.connection() as db:
                        if await updates.is_applied(db, update.id):
                            raise AlreadyAppliedError from None
                if isinstance(conflict, ConstraintError) and not tries_left:
                    raise
        raise DatabaseBusyError("Other replicas keep writing to this chat")

    async def _when_ready(self, chat: Address, work: Work, update: Incoming | None) -> Reply | None:
        while True:
            try:
                return await self._attempt(chat, work, update)
            except NotReadyError as missing:
                await self._prepare(missing)

    async def _prepare(self, missing: NotReadyError) -> None:
        """One at a time. Whoever had to wait only looks again: at midnight a crowd lacks the same puzzle."""
        waited = self._preparing.locked()
        async with self._preparing:
            if waited:
                return
            made = await asyncio.to_thread(missing.make)
            if missing.store:
                async with self.connection() as db:
                    await missing.store(db, made)

    async def _attempt(self, chat: Address, work: Work, update: Incoming | None) -> Reply | None:
        async with self._turns:
            self._under_way += 1
            try:
                # Turns that begin together are all counted before the first of them looks.
                await asyncio.sleep(0)
                return await self._play(chat, work, update)
            finally:
                self._under_way -= 1

    async def _play(self, chat: Address, work: Work, update: Incoming | None) -> Reply | None:
        async with self.connection(self._batches if self._under_way > CROWD else None) as db:
            with restartable():
                reply = await work(db)
            if reply and update:
                updates.mark_applied(db, update.id, self._clock())
            player_id, tap = (update.user_id, update.tap) if update else (None, None)
            if reply and (messages := reply.outgoing(chat, player_id, tap)):
                bills.charge(sum(map(_cost, messages)))
                await self._sender.commit(db, messages)
        if reply or not update:
            self.stored_at = time.monotonic()
        return reply


def _cost(message: Outgoing) -> float:
    return bills.FILE if message.attachment else bills.SLOW_WORK if "job" in message.payload else 0
