"""A transaction that makes as few round trips as it can.

It begins only when it must. Until then a SELECT takes no lock, and deferred writes pile up. If that is all
that it does, and no write depends on another, PostgreSQL gets the writes as one statement, with no BEGIN or
COMMIT around it. In a crowd it may then need no connection of its own: see batches.py.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BindParameter,
    Dialect,
    Executable,
    Select,
    Table,
    bindparam,
    exc,
    func,
    literal_column,
    select,
)
from sqlalchemy.sql.dml import UpdateBase

from wordgames.storage.machinery.lean_sqlalchemy import AsyncConnection, AsyncEngine
from wordgames.storage.machinery.loops import Rows
from wordgames.storage.machinery.outages import as_outage
from wordgames.storage.machinery.overlaps import independent

_DIVISION_BY_ZERO = "22012"

Write = tuple[UpdateBase, dict[str, Any]]
Connect = Callable[["Transaction"], Awaitable[None]]
Send = Callable[[Select[*tuple[Any, ...]], Mapping[str, Any]], Awaitable[Rows | None]]


class ConflictError(Exception):
    """Somebody else wrote first. Nothing is stored: read again, and start over."""


class ConstraintError(ConflictError):
    """The schema refused a deferred write: a race, unless it happens every time."""


def given(table: Table, column: str) -> BindParameter[Any]:
    """Stands for the keyword of `defer` that is named after this column."""
    return bindparam(f"{table.name}_{column}", type_=table.c[column].type)


def all_given(table: Table, *columns: str) -> dict[str, BindParameter[Any]]:
    """With no columns named, all of the table's."""
    return {column: given(table, column) for column in columns or table.c.keys()}


def _write(statement: Any, values: dict[str, Any]) -> Write:
    prefix = f"{statement.table.name}_"
    return statement, {prefix + name: value for name, value in values.items()}


@contextmanager
def noticing_outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if outage := as_outage(error):
            raise outage from error
        raise


class Transaction(AsyncConnection):
    """A statement always sees the writes that were deferred before it."""

    def __init__(self, engine: AsyncEngine, begin: Callable[["Transaction"], Any]) -> None:
        super().__init__(engine)
        self.begun = False
        self.before_commit: list[Callable[[], None]] = []
        self.after_commit: list[Callable[[], None]] = []
        # Set it after deleting personal data, which SQLite's log would otherwise keep.
        self.erases = False
        # Whether it leaves messages in the outbox that no sender knows of.
        self.posts = False
        self._begin = begin
        # While it has no connection: what gets one, and what sends a statement in a batch.
        self._postponed: tuple[Connect, Send] | None = None
        # By table and id. One that has passed is None.
        self._guards: dict[tuple[str, int], Write | None] = {}
        self._wrote = False
        self._deferred: list[Write] = []

    @property  # type: ignore[misc]
    def dialect(self) -> Dialect:
        """Known before there is a connection, too."""
        return self.engine.dialect

    @property
    def driver(self) -> Any:
        """asyncpg's or aiosqlite's own connection."""
        assert self.sync_connection
        return self.sync_connection.connection.driver_connection

    def postpone(self, connect: Connect, send: Send) -> None:
        """Connect only for a statement that cannot go in a batch."""
        self._postponed = connect, send

    def guard(self, statement: Any, **values: Any) -> None:
        """A write to the row `id` that goes before the deferred ones, and passes if it returns a row.

        Unless all guards pass, nothing is stored and ConflictError is raised. A row keeps its first guard.
        """
        self._guards.setdefault((statement.table.name, values["id"]), _write(statement, values))

    def defer(self, statement: UpdateBase, **values: Any) -> None:
        """Write this later. Build the statement once, at import, with `given` for its values.

        It sees the writes that were deferred before it, and none of those after it.
        """
        self._deferred.append(_write(statement, values))

    async def read(self, query: Select[*tuple[Any, ...]], **values: Any) -> Rows:
        """For a query that is built once, at import, and that a crowd sends. Its rows have no names."""
        if not self._deferred and (rows := await self._in_batch(query, values)) is not None:
            return rows
        alone: Rows = (await self.execute(query, values)).all()
        return alone

    async def execute(self, statement: Executable, parameters: Any = None, **options: Any) -> Any:
        await self._connect()
        if self._deferred or not statement.is_select:
            await self._catch_up()
        with noticing_outages():
            return await super().execute(statement, parameters, **options)

    async def lock(self, query: Select[*tuple[Any, ...]], **how: Any) -> Sequence[Any]:
        """SELECT FOR UPDATE. The rows stay locked until the transaction ends."""
        await self._catch_up()
        rows: Sequence[Any] = (await self.execute(query.with_for_update(**how))).all()
        return rows

    async def open(self) -> None:
        await self._connect()
        if not self.begun:
            self.begun = True
            with noticing_outages():
                await self._begin(self)

    async def finish(self, last: UpdateBase | None = None, **values: Any) -> Sequence[Any]:
        """Commit, after one last write whose returned rows are wanted."""
        while self.before_commit:
            self.before_commit.pop(0)()
        if last is not None:
            self.defer(last, **values)
        rows = await self._flush(returning=last is not None) if self._deferred or self._wrote else ()
        if self.begun:
            with noticing_outages():
                await self.exec_driver_sql("COMMIT")
            self.begun = False
        while self.after_commit:
            self.after_commit.pop(0)()
        return rows

    async def _connect(self) -> None:
        if self._postponed:
            (connect, _), self._postponed = self._postponed, None
            await connect(self)

    async def _in_batch(self, statement: Select[*tuple[Any, ...]], values: Mapping[str, Any]) -> Rows | None:
        return await self._postponed[1](statement, values) if self._postponed else None

    async def _catch_up(self) -> None:
        await self.open()
        await self._flush()

    async def _flush(self, returning: bool = False) -> Sequence[Any]:
        # In one order, so that two transactions with the same guards cannot deadlock.
        guards = [guard for _, guard in sorted(self._guards.items()) if guard]
        writes, self._deferred = self._deferred, []
        self._guards, self._wrote = dict.fromkeys(self._guards), True
        together = None
        if self.dialect.name == "postgresql" and writes:
            together = _together(tuple(it for it, _ in guards), tuple(it for it, _ in writes), returning)
        try:
            with noticing_outages():
                if together is None:
                    return await self._send_in_turn(guards, writes, returning) if guards or writes else ()
                values = {name: value for _, more in (*guards, *writes) for name, value in more.items()}
                if (rows := await self._in_batch(together, values)) is not None:
                    return rows
                await self._connect()
                return (await super().execute(together, values)).all()
        except exc.DBAPIError as error:
            if isinstance(error, exc.IntegrityError):
                raise ConstraintError(str(error.orig)) from error
            if getattr(error.orig, "sqlstate", None) == _DIVISION_BY_ZERO:
                raise ConflictError from None
            raise

    async def _send_in_turn(self, guards: list[Write], writes: list[Write], returning: bool) -> Sequence[Any]:
        await self.open()
        for guard in guards:
            if not (await super().execute(*guard)).all():
                raise ConflictError
        for write in writes:
            result = await super().execute(*write)
        return result.all() if returning else ()


@lru_cache(maxsize=256)
def _together(guards: tuple[Any, ...], writes: tuple[Any, ...], returning: bool) -> Select[Any] | None:
    """None if they cannot be one statement.

    PostgreSQL runs what the SELECT reads before the other parts, so the guard's lock comes first.
    """
    if len(guards) > 1 or not independent([*guards, *writes]):
        return None
    parts = [write.cte(f"write_{number}") for number, write in enumerate(writes)]
    query: Select[Any] = select(parts.pop() if returning else literal_column("1")).add_cte(*parts)
    if not guards:
        return query
    # Dividing by zero is how plain SQL makes a statement fail.
    passed = select(literal_column("1").op("/")(func.count())).select_from(guards[0].cte("guard"))
    return query.where(passed.scalar_subquery() == literal_column("1"))
