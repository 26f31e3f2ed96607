"""Copying one moment of a database into another, of either kind.

The copy gets the source's schema, even an older one, so the version that wrote the source can open it too.
"""

import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from itertools import count, zip_longest
from pathlib import Path
from typing import Any

from sqlalchemy import (
    JSON,
    URL,
    Connection,
    DateTime,
    Integer,
    MetaData,
    Row,
    Table,
    TableClause,
    Text,
    cast,
    column,
    func,
    inspect,
    select,
    table,
    text,
)
from sqlalchemy.types import TypeEngine

from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.machinery.lean_sqlalchemy import AsyncConnection
from wordgames.storage.tables import Moment, metadata
from wordgames.storage.upkeep import maintenance, migrating, schema, sequences

BATCH = 2000
UNFINISHED = ".unfinished"

# Told the rows that are done and the rows in all. Each row counts twice: copied, then checked.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Copied:
    players: int
    rows: int
    # Something else had the source open, so it may have moved on since.
    source_in_use: bool
    # Tables of the source that are not the bot's.
    left_out: list[str]


async def copy(source: URL, target: URL, progress: Progress = lambda done, total: None) -> Copied:
    """All or nothing, in one transaction on each side. After a SetupError the target is as it was."""
    if address.shown(source) == address.shown(target):
        raise SetupError("FROM and TO are the same database.")
    source_file = address.file_of(source)
    was_open = bool(source_file and maintenance.journal_of(source_file).exists())

    async with AsyncExitStack() as stack:
        stack.enter_context(
            maintenance.explained(
                "The copy failed",
                "Nothing was changed. Check that both databases are running and have room, and try again.",
            )
        )
        cure = (
            "the file's name, and the folder that you are in"
            if source_file
            else "the address, and that the database is running"
        )
        with maintenance.explained(f"Cannot read {address.shown(source)}", f"Check {cure}."):
            if source_file and not source_file.is_file():
                raise FileNotFoundError("there is no such file")
            reading = await stack.enter_async_context(maintenance.transaction(source, writing=False))
            contents = await reading.run_sync(schema.contents_of, source)
            in_use = was_open or await _has_other_clients(reading)
        if not contents.revision:
            raise SetupError(f"{address.shown(source)} holds no data of this bot. Check the address.")
        with maintenance.explained(
            f"Cannot write to {address.shown(target)}",
            "Check the address. A PostgreSQL database, or the folder of a file, must exist first.",
        ):
            writing = await stack.enter_async_context(_writing(target))
            tables = await writing.run_sync(_build, target, contents.revision)

        assert reading.sync_connection
        rows = await writing.run_sync(_fill, reading.sync_connection, tables, progress)
        names = await reading.run_sync(_table_names)
        return Copied(contents.players, rows, in_use, sorted(names - {it.name for it in tables}))


async def set_aside(file: Path) -> Path:
    """A checked copy beside the file, made before an upgrade. It never replaces an earlier one."""
    earlier = None
    for number in count(1):
        backup = file.with_name(f"{file.stem}-before-upgrade-{number}.db")
        if not backup.exists():
            break
        earlier = backup
    try:
        await copy(address.of_file(file), address.of_file(backup))
    except SetupError as error:
        raise SetupError(f"The upgrade needs a backup beside {file} first. {error}") from None
    # A failing upgrade that a supervisor starts again and again must not fill the disk.
    if earlier and _have_the_same_rows(earlier, backup):
        backup.unlink()
        return earlier
    return backup


def _have_the_same_rows(one: Path, other: Path) -> bool:
    def rows(file: Path) -> Iterator[str]:
        with closing(sqlite3.connect(file)) as connection:
            yield from (line for line in connection.iterdump() if line.startswith("INSERT"))

    try:
        return all(a == b for a, b in zip_longest(rows(one), rows(other)))
    except sqlite3.Error:
        return False


async def _has_other_clients(db: AsyncConnection) -> bool:
    others = (
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND usename IS NOT NULL AND pid <> pg_backend_pid()"
    )
    return db.dialect.name == "postgresql" and bool(await db.scalar(text(others)))


@asynccontextmanager
async def _writing(target: URL) -> AsyncIterator[AsyncConnection]:
    async with AsyncExitStack() as stack:
        if (file := address.file_of(target)) and not file.exists():
            target = address.of_file(stack.enter_context(_named_when_whole(file)))
        yield await stack.enter_async_context(maintenance.transaction(target, writing=True))
        if file:
            maintenance.make_private(file)


@contextmanager
def _named_when_whole(file: Path) -> Iterator[Path]:
    """A private file that gets its name last, so that not even a killed copy can pass for a backup."""
    if (journal := maintenance.journal_of(file)).exists():
        raise SetupError(
            f"{journal} is left from an earlier database, and would spoil the copy. Move it away."
        )
    handle, name = tempfile.mkstemp(UNFINISHED, f"{file.name}.", file.parent)
    os.close(handle)
    try:
        yield Path(name)
        if file.exists():
            raise FileExistsError(f"something else has made {file} meanwhile")
        Path(name).rename(file)
    finally:
        Path(name).unlink(missing_ok=True)


def _build(target: Connection, url: URL, revision: str) -> list[Table]:
    """Give the target that schema, with no rows. Returns its tables, each after those that it refers to."""
    schema.take_turn(target)
    if schema.contents_of(target, url).revision:
        if target.dialect.name == "postgresql":
            target.exec_driver_sql("SET LOCAL lock_timeout = '30s'")
            target.exec_driver_sql("LOCK TABLE players IN SHARE MODE")
        if schema.contents_of(target, url).players:
            raise SetupError(
                f"{address.shown(url)} already holds players, and is left as it is.\n"
                "Copy to a new file or an empty database."
            )
        # A bot has started on it, and nobody has played.
        migrating.upgrade(target)
        metadata.drop_all(target)
        migrating.forget_revision(target)

    others = _table_names(target)
    migrating.upgrade(target, revision)
    built = MetaData()
    built.reflect(target, only=list(_table_names(target) - others))
    for it in reversed(built.sorted_tables):
        # A migration may put first rows in, and the source has its own.
        target.execute(it.delete())
    return built.sorted_tables


def _table_names(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names()) - {"alembic_version"}


def _fill(target: Connection, source: Connection, tables: list[Table], progress: Progress) -> int:
    """Copy each table, then read it back and compare. Returns the number of rows."""
    total = sum(source.execute(select(func.count()).select_from(it)).scalar_one() for it in tables)
    done = 0

    def checksum(batch: Sequence[Row[Any]]) -> int:
        nonlocal done
        done += len(batch)
        progress(done, 2 * total)
        return sum(hash(tuple(row)) for row in batch)

    for it in tables:
        insert, difference = _portable(it).insert(), 0
        for batch in _batches(source, it):
            target.execute(insert, [dict(zip(it.columns.keys(), row, strict=True)) for row in batch])
            difference += checksum(batch)
        difference -= sum(map(checksum, _batches(target, it)))
        if difference:
            raise SetupError(f"The copy of the table {it.name} differs from the source, so it was undone.")
        sequences.carry_over(source, target, it)
    if done != 2 * total:
        raise SetupError("The source is damaged: its rows do not match their count. The copy was undone.")
    return total


def _batches(connection: Connection, of: Table) -> Iterator[Sequence[Row[Any]]]:
    plain = _portable(of)
    columns = [cast(it, Text) if isinstance(of.c[it.name].type, JSON) else it for it in plain.c]
    query = select(*columns).order_by(*(plain.c[it.name] for it in of.primary_key))
    with connection.execute(query.execution_options(yield_per=BATCH)) as result:
        yield from result.partitions()


def _portable(of: Table) -> TableClause:
    """The table with types that suit both databases. JSON stays text, and an integer keeps its size."""

    def type_of(stored: TypeEngine[Any]) -> TypeEngine[Any] | None:
        if isinstance(stored, JSON | Integer):
            return None
        return Moment() if isinstance(stored, DateTime) else stored.as_generic()

    return table(of.name, *(column(it.name, type_of(it.type)) for it in of.columns))
