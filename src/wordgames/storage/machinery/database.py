"""Connections and transactions, on PostgreSQL or SQLite."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import delete, event, exc, exists, false, insert, select

from wordgames.fairness import bills
from wordgames.fairness.lines import Line
from wordgames.storage import tables
from wordgames.storage.machinery import address
from wordgames.storage.machinery.batches import Batches
from wordgames.storage.machinery.engines import POOL_SIZE, PostgreSQL, SQLite
from wordgames.storage.machinery.outages import DatabaseBusyError, DatabaseDownError, as_outage
from wordgames.storage.machinery.preparing import NotReadyError, restartable
from wordgames.storage.machinery.transaction import (
    ConflictError,
    ConstraintError,
    Transaction,
    all_given,
    noticing_outages,
)

__all__ = [
    "POOL_SIZE",
    "ConflictError",
    "ConstraintError",
    "Database",
    "DatabaseBusyError",
    "DatabaseDownError",
    "NotReadyError",
    "Transaction",
    "restartable",
]

CONNECTION_PATIENCE = 30

_MOVES_NEED = (tables.chats, tables.players, tables.rounds, tables.applied_updates, tables.outbox)
_READ_EACH = select(*(exists().select_from(table) for table in _MOVES_NEED))
_TOUCH_EACH = [delete(table).where(false()) for table in _MOVES_NEED]
_ADD_PROBE = insert(tables.jobs).values(all_given(tables.jobs))


def _bill(_connection: Any, cursor: Any, _sql: str, _values: Any, context: Any, _many: bool) -> None:
    """Leans on SQLAlchemy's async cursors, which hold all their rows by now. Nothing public counts them."""
    reads = cursor.description and not context.is_crud
    bills.charge(bills.READ + bills.ROW * len(cursor._rows) if reads else 0, statements=1)


class Database:
    def __init__(self, url: str) -> None:
        self.url = address.parse(url)
        self._server = SQLite(self.url) if address.file_of(self.url) else PostgreSQL(self.url)
        self.engine = self._server.engine
        self.connections = self._server.connections
        # The engine's own pool gives a connection back to whoever has just let go of it.
        self._line = Line(self.connections)
        event.listen(self.engine.sync_engine, "after_cursor_execute", _bill)
        # The last run may have been killed right after an erasure.
        self._scrubbed = False

    @asynccontextmanager
    async def connection(
        self, slots: Line | None = None, batches: Batches | None = None
    ) -> AsyncIterator[Transaction]:
        """A transaction that begins only if it must, and commits at the end of the block.

        It holds one of the `slots` for as long as its connection. With `batches`, it may need neither.
        After DatabaseDownError the commit may or may not have happened.
        """
        db = Transaction(self.engine, self._server.begin)
        held: list[Line] = []
        try:
            if batches and self._server.can_loop:
                db.postpone(partial(self._connect, slots=slots, held=held), batches.send)
            else:
                await self._connect(db, slots, held)
            yield db
            await db.finish()
            if db.erases or not self._scrubbed:
                self._scrubbed = False
                with suppress(exc.DBAPIError):
                    self._scrubbed = await self._server.scrub(db)
        except Exception as error:
            outage = as_outage(error) if isinstance(error, exc.DBAPIError) else None
            cause = outage or error
            if db.begun and (
                isinstance(cause, DatabaseBusyError) or not isinstance(cause, DatabaseDownError)
            ):
                with suppress(Exception):
                    await db.exec_driver_sql("ROLLBACK")
                    db.begun = False
            if outage:
                raise outage from error
            raise
        finally:
            await self._give_back(db, held)

    async def _connect(self, db: Transaction, slots: Line | None, held: list[Line]) -> None:
        if slots:
            await slots.enter()
            held.append(slots)
        try:
            await self._line.enter(CONNECTION_PATIENCE)
        except TimeoutError:
            raise DatabaseDownError("No connection came free") from None
        held.append(self._line)
        with noticing_outages():
            await self._server.connect(db)

    async def _give_back(self, db: Transaction, held: list[Line]) -> None:
        try:
            if db.sync_connection:
                # After an outage or a cancellation the server may never answer. Hanging up rolls back too.
                if db.begun:
                    await self._server.hang_up(db)
                await db.close()
        finally:
            for line in reversed(held):
                line.leave()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """As `connection`, but begun at once."""
        async with self.connection() as db:
            await db.open()
            yield db

    async def try_saving(self, now: datetime) -> None:
        """Raises DatabaseDownError unless a move could be stored. Leaves nothing behind."""
        async with self.connection() as db:
            await self._server.forget_cache(db)
            await db.execute(_READ_EACH)
            for statement in _TOUCH_EACH:
                db.defer(statement)
            db.defer(_ADD_PROBE, name=(name := secrets.token_hex(8)), due_at=now)
            await db.execute(delete(tables.jobs).filter_by(name=name))

    async def close(self) -> None:
        await self.engine.dispose()
