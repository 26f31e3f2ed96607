"""When many turns are under way, those that send the same statement share one round trip.

A batch waits for nothing but a connection, and takes whoever has come by then. A turn whose part fails, as
when its rows are locked, sends its statement again alone: it waits there, and gets its own error.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from sqlalchemy import Dialect, Select

from wordgames.fairness import bills
from wordgames.storage.machinery.loops import Loop, Rows, loop_of
from wordgames.storage.machinery.outages import as_outage
from wordgames.storage.machinery.transaction import Transaction

# Each takes a subtransaction, and past 64 of those PostgreSQL slows down every other reader.
MOST_TURNS = 50

_Ask = tuple[Mapping[str, Any], asyncio.Future[Rows | None]]


class Batches:
    def __init__(
        self, connection: Callable[[], AbstractAsyncContextManager[Transaction]], dialect: Dialect
    ) -> None:
        self._connection = connection
        self._dialect = dialect
        self._gathering: dict[Loop, list[_Ask]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def send(self, statement: Select[*tuple[Any, ...]], values: Mapping[str, Any]) -> Rows | None:
        """The rows, once they are committed. None if nothing was done.

        After DatabaseDownError the commit may or may not have happened.
        """
        if not (loop := loop_of(statement, self._dialect)).possible:
            return None
        if not (asks := self._gathering.get(loop)) or len(asks) == MOST_TURNS:
            asks = self._gathering[loop] = []
            task = asyncio.create_task(self._serve(loop, asks))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        answer: asyncio.Future[Rows | None] = asyncio.get_running_loop().create_future()
        asks.append((values, answer))
        if (rows := await answer) is not None:
            bills.charge(bills.READ + bills.ROW * len(rows), statements=1)
        return rows

    async def _serve(self, loop: Loop, asks: list[_Ask]) -> None:
        try:
            with bills.billing(loop):
                async with self._connection() as db:
                    self._close(loop, asks)
                    asks = [it for it in asks if not it[1].done()]
                    results = await _run(db, loop, [values for values, _ in asks]) if asks else []
            for (_, answer), rows in zip(asks, results, strict=True):
                if not answer.done():
                    answer.set_result(rows)
        except Exception as error:
            self._close(loop, asks)
            for _, answer in asks:
                if not answer.done():
                    answer.set_exception(error)

    def _close(self, loop: Loop, asks: list[_Ask]) -> None:
        if self._gathering.get(loop) is asks:
            del self._gathering[loop]


async def _run(db: Transaction, loop: Loop, passes: Sequence[Mapping[str, Any]]) -> Sequence[Rows | None]:
    try:
        return await loop.run(db.driver, db.info, passes)
    except Exception as error:
        # Only a server that has said ERROR has surely stored nothing.
        if (outage := as_outage(error)) and getattr(error, "severity_en", None) != "ERROR":
            db.driver.terminate()
            raise outage from error
        return [None] * len(passes)
