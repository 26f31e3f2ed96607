"""Whom the running task works for, and what that has cost so far. The unit of cost is about one guess.

The doors open a bill for each update and request. The database and the slow work add to it, so a new
handler or route is counted without a line of its own.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

READ = 0.5
ROW = 0.02
DEAL = 2
# A search or a picture.
SLOW_WORK = 10
FILE = 50


@dataclass
class Bill:
    client: Hashable
    cost: float = 0
    statements: int = 0


_open: ContextVar[Bill | None] = ContextVar("bill", default=None)


@contextmanager
def billing(client: Hashable) -> Iterator[Bill]:
    token = _open.set(bill := Bill(client))
    try:
        yield bill
    finally:
        _open.reset(token)


def client() -> Hashable:
    """None for the bot's own work."""
    return bill.client if (bill := _open.get()) else None


def charge(cost: float = 0, statements: int = 0) -> None:
    if bill := _open.get():
        bill.cost += cost
        bill.statements += statements
