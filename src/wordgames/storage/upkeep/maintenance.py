"""Connections for work on a whole database: migrating, checking and copying it.

Unlike the bot's own they have no time limit, and each is one transaction, so PgBouncer may stand between.
"""

import sqlite3
import ssl
import stat
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import aiosqlite
import asyncpg
from sqlalchemy import URL, Connection, NullPool, event, exc, text

from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.machinery.lean_sqlalchemy import AsyncConnection, AsyncEngine, create_async_engine

# The first to have RETURNING.
OLDEST_SQLITE = (3, 35)
CONNECT_SECONDS = 10
SQLITE_LOCK_SECONDS = 60

# Whatever limits the host has set are meant for short queries.
_PATIENCE = text(
    "SELECT set_config('statement_timeout', '0', true), "
    "set_config('idle_in_transaction_session_timeout', '0', true)"
)
# OverflowError is how the socket library refuses a port above 65535.
_FAILURES = (
    exc.DBAPIError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
    OverflowError,
)


@contextmanager
def explained(what: str, cure: str) -> Iterator[None]:
    """Turns a failure of a database or a disk into a SetupError."""
    try:
        yield
    except _FAILURES as error:
        # Further lines may quote a row.
        cause = str(getattr(error, "orig", error)).partition("\n")[0] or "no answer"
        if isinstance(error, ssl.SSLCertVerificationError):
            cure = (
                "Use the host name that its certificate has. "
                "If your host has its own authority, add sslrootcert=FILE to the address."
            )
        raise SetupError(f"{what}: {cause}\n{cure}") from None


@asynccontextmanager
async def transaction(url: URL, *, writing: bool) -> AsyncIterator[AsyncConnection]:
    """One that is not `writing` sees a single moment, can change nothing and holds up no move.

    An SQLite file must exist. Its foreign keys are off, so that a migration can rebuild a table.
    """
    file = address.file_of(url)
    engine = _sqlite(file, writing) if file else _postgresql(url, writing)
    try:
        async with engine.begin() as db:
            if not file:
                await db.execute(_PATIENCE)
            yield db
    finally:
        await engine.dispose()


async def make_room(url: URL) -> None:
    """Create what the tables go in, if it is missing: a file's folder, or a PostgreSQL database."""
    if file := address.file_of(url):
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        return
    try:
        await (await asyncpg.connect(**address.asyncpg_arguments(url), timeout=CONNECT_SECONDS)).close()
    except asyncpg.InvalidCatalogNameError:
        if not url.database:
            raise
        engine = _postgresql(url.set(database="postgres"), writing=True)
        name = engine.dialect.identifier_preparer.quote_identifier(url.database)
        async with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as server:
            await server.exec_driver_sql(f"CREATE DATABASE {name}")


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or later.\n"
            "Use a newer Python or system, or set DATABASE_URL to a PostgreSQL database."
        )


def journal_of(file: Path) -> Path:
    """SQLite keeps the newest changes here while the database is open, and after a crash."""
    return file.with_name(f"{file.name}-wal")


def make_private(file: Path) -> None:
    """A file that only its group shares was set up so on purpose, and stays as it is."""
    for part in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        with suppress(FileNotFoundError, PermissionError):
            if part.stat().st_mode & stat.S_IRWXO:
                part.chmod(0o600)


def _postgresql(url: URL, writing: bool) -> AsyncEngine:
    return create_async_engine(
        "postgresql+asyncpg://",
        connect_args={
            **address.asyncpg_arguments(url),
            "timeout": CONNECT_SECONDS,
            # Behind PgBouncer, other clients have used the same connection to the server.
            "statement_cache_size": 0,
            "prepared_statement_name_func": lambda: f"wordgames_{uuid4().hex}",
            "prepared_statement_cache_size": 0,
        },
        isolation_level="READ COMMITTED" if writing else "REPEATABLE READ",
        execution_options={"postgresql_readonly": not writing},
        poolclass=NullPool,
        hide_parameters=True,
    )


def _sqlite(file: Path, writing: bool) -> AsyncEngine:
    # On closing, "rw" would fold an existing journal into the file, and "ro" would leave a new one behind.
    mode = "ro" if not writing and journal_of(file).exists() else "rw"
    uri = f"{file.as_uri()}?mode={mode}"
    # If aiosqlite cannot open the file, its thread may outlive the loop and print a traceback.
    sqlite3.connect(uri, uri=True).close()
    engine = create_async_engine(
        "sqlite+aiosqlite://",
        async_creator=lambda: aiosqlite.connect(
            uri, uri=True, timeout=SQLITE_LOCK_SECONDS, isolation_level=None
        ),
        poolclass=NullPool,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("PRAGMA secure_delete=ON" if writing else "PRAGMA query_only=ON")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine
