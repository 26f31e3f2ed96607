"""Which schema a database has."""

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass

from sqlalchemy import URL, Connection, column, exc, func, inspect, select, table

from wordgames.errors import SetupError
from wordgames.paths import MIGRATIONS
from wordgames.storage.machinery import address
from wordgames.storage.tables import players
from wordgames.storage.upkeep import maintenance

_LOCK = int.from_bytes(b"wordgame")
_VERSION = table("alembic_version", column("version_num"))


@dataclass(frozen=True)
class Contents:
    """`revision` is None in a database that wordgames has never used."""

    revision: str | None = None
    players: int = 0


def revisions() -> list[str]:
    """All that this version knows, the newest first."""
    return sorted((file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/*_*.py")), reverse=True)


def contents_of(connection: Connection, url: URL) -> Contents:
    """Raises SetupError for a schema that this version does not know."""
    revision = connection.scalar(select(_VERSION)) if inspect(connection).has_table(_VERSION.name) else None
    if revision is None:
        return Contents()
    if revision not in revisions():
        raise SetupError(
            f"The database {address.shown(url)} has schema {revision}, newer than this version knows.\n"
            "Upgrade wordgames, or restore a backup that this version made."
        )
    return Contents(revision, connection.execute(select(func.count()).select_from(players)).scalar_one())


def take_turn(connection: Connection) -> None:
    """Wait for any other process that is changing the schema. On SQLite, beginning to write has done so."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def explained(url: URL) -> AbstractContextManager[None]:
    file = address.file_of(url)
    cure = "that this user may write to the file and its folder" if file else "that the database is running"
    return maintenance.explained(
        f"Cannot use the database {address.shown(url)}", f"Check DATABASE_URL, and {cure}."
    )


async def examine(url: URL) -> Contents:
    """What `migrate` would find, changing nothing. Raises SetupError if the bot could not work on it."""
    file = address.file_of(url)
    with explained(url):
        if file:
            maintenance.require_recent_sqlite()
            if not os.access(file.parent, os.W_OK) or (file.exists() and not os.access(file, os.W_OK)):
                raise PermissionError("it is read-only, or its folder is missing")
            if not file.exists():
                return Contents()
        async with maintenance.transaction(url, writing=False) as db:
            if file and not await db.run_sync(_is_intact):
                raise SetupError(f"The database {file} is damaged.\nRestore the newest backup.")
            if not file:
                await db.exec_driver_sql("SET LOCAL lock_timeout = '10s'")
                if await db.scalar(select(func.pg_is_in_recovery())):
                    raise PermissionError("it is a read-only standby")
            return await db.run_sync(contents_of, url)


def _is_intact(sqlite: Connection) -> bool:
    try:
        return bool(sqlite.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok")
    except exc.DatabaseError as error:
        if getattr(error.orig, "sqlite_errorname", None) != "SQLITE_CORRUPT":
            raise
        return False
