"""The streams that are open on this replica, and the one loop that finds out which of them have news.

Replicas share only the database, and LISTEN works neither on SQLite nor behind a pooler. So the loop reads
the versions of all that is watched, once a second, for as long as a stream is open.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass, field

from wordgames.delivery.runner import Runner
from wordgames.fairness import open_files
from wordgames.storage.machinery.database import DatabaseDownError, Transaction

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
PER_PLAYER = 4
IN_ALL = 5000

# For each of these ids that exists, a value that differs whenever a page should read its state again.
Versions = Callable[[Transaction, list[int]], Awaitable[Mapping[int, object]]]

_UNREAD = object()


class NoRoomError(Exception):
    pass


@dataclass(eq=False)
class Stream:
    """The first versions that are read count as news, so nothing is lost between two streams."""

    watched: Mapping[Versions, int]
    hung_up: Callable[[], bool]
    closed: bool = False
    # Set by news, and by closing.
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    seen: dict[Versions, object] = field(default_factory=dict)

    def close(self) -> None:
        self.closed = True
        self.stirred.set()


class Streams:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        # Each keeps a connection. The others are left for requests.
        self._room = min(IN_ALL, open_files.http_connections() * 2 // 3)
        self._by_player: dict[int, list[Stream]] = {}
        self._open: set[Stream] = set()
        self._loop: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def keeping(self, player_id: int, stream: Stream) -> Iterator[None]:
        """Raises NoRoomError. A player's oldest stream makes way: it may be that of a phone that is gone."""
        if len(self) >= self._room:
            raise NoRoomError
        own = self._by_player.setdefault(player_id, [])
        own.append(stream)
        self._open.add(stream)
        for older in own[:-PER_PLAYER]:
            older.close()
        if not self._loop or self._loop.done():
            # It works for everyone, so it must not inherit this request's bill.
            self._loop = asyncio.create_task(self._watch(), context=Context())
        try:
            yield
        finally:
            self._open.remove(stream)
            own.remove(stream)
            if not own:
                del self._by_player[player_id]

    async def close(self) -> None:
        self._room = 0
        for stream in self._open:
            stream.close()
        if self._loop:
            self._loop.cancel()
            await asyncio.wait([self._loop])

    async def _watch(self) -> None:
        while self._open:
            watchers: dict[Versions, list[Stream]] = defaultdict(list)
            for stream in self._open:
                if stream.hung_up():
                    stream.close()
                    continue
                for versions in stream.watched:
                    watchers[versions].append(stream)
            pause = asyncio.get_running_loop().time() + LOOK_SECONDS
            for versions, streams in watchers.items():
                try:
                    # The health check and the turns report an outage. What it hid is found after it.
                    with suppress(DatabaseDownError):
                        await self._look(versions, streams)
                except Exception:
                    log.exception("Could not look for changes")
            await asyncio.sleep(max(pause - asyncio.get_running_loop().time(), LOOK_SECONDS / 2))

    async def _look(self, versions: Versions, streams: list[Stream]) -> None:
        async with self._runner.connection() as db:
            found = await versions(db, list({it.watched[versions] for it in streams}))
        for stream in streams:
            version = found.get(stream.watched[versions])
            if version != stream.seen.get(versions, _UNREAD):
                stream.seen[versions] = version
                stream.stirred.set()
