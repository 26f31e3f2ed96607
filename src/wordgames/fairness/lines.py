"""Waiting for something scarce. Clients take turns, so one with a hundred requests waits like one."""

import asyncio
from collections import deque
from collections.abc import Hashable

from wordgames.fairness import bills


def rest_after(seconds: float, *, longest: float) -> float:
    """How long to pause after one piece of a long run of work, so that a move mostly finds the bot free."""
    return min(longest, 3 * seconds)


class TooManyError(Exception):
    """The client has as many requests waiting as one may."""


class Line:
    """A semaphore for `async with`, in which nobody is overtaken by a client who has just been served.

    The client is that of the open bill. With `each`, one who has so many waiting gets TooManyError.
    """

    def __init__(self, places: int, each: int | None = None) -> None:
        self._free = places
        self._each = each
        # Whoever is first is next.
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    async def __aenter__(self) -> None:
        await self.enter()

    async def __aexit__(self, *_: object) -> None:
        self.leave()

    async def enter(self, patience: float | None = None) -> None:
        """Raises TimeoutError after so many seconds."""
        if self._free:
            self._free -= 1
            return
        client = bills.client()
        theirs = self._waiting.setdefault(client, deque())
        if client is not None and len(theirs) == self._each:
            raise TooManyError
        theirs.append(called := asyncio.get_running_loop().create_future())
        try:
            async with asyncio.timeout(patience):
                await called
        except BaseException:
            if called.done() and not called.cancelled():
                self.leave()
            elif called in theirs:
                theirs.remove(called)
                if not theirs:
                    del self._waiting[client]
            raise

    def leave(self) -> None:
        if (served := bills.client()) in self._waiting:
            self._waiting[served] = self._waiting.pop(served)
        while self._waiting:
            theirs = self._waiting.pop(client := next(iter(self._waiting)))
            called = theirs.popleft()
            if theirs:
                self._waiting[client] = theirs
            if not called.done():
                called.set_result(None)
                return
        self._free += 1
