"""Slow work that a turn finds it needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from wordgames.storage.machinery.transaction import Transaction


@dataclass
class NotReadyError(Exception):
    """The turn is dropped, and taken again once what `make` returns has been given to `store`.

    `make` runs in a thread and with no connection held: SQLite has only one, for all players.
    """

    make: Callable[[], Any]
    store: Callable[[Transaction, Any], Awaitable[None]]
