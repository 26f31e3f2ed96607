"""Slow work that a turn finds it needs."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from wordgames.storage.machinery.transaction import Transaction

_restartable = ContextVar("restartable", default=False)


@dataclass
class NotReadyError(Exception):
    """The turn is dropped, and taken again once what `make` returns has been given to `store`.

    `make` runs in a thread and with no connection held: SQLite has only one, for all players.
    """

    make: Callable[[], Any]
    store: Callable[[Transaction, Any], Awaitable[None]] | None = None


@contextmanager
def restartable() -> Iterator[None]:
    """Whoever opens this block catches NotReadyError."""
    token = _restartable.set(True)
    try:
        yield
    finally:
        _restartable.reset(token)


async def prepare(make: Callable[[], object]) -> None:
    """Slow work that keeps its own result. A turn that can start over gives up its connection for it."""
    if _restartable.get():
        raise NotReadyError(make)
    await asyncio.to_thread(make)
