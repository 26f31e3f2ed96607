"""Bringing a database up to date."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from wordgames.storage.machinery import address
from wordgames.storage.upkeep import maintenance
from wordgames.storage.upkeep.schema import Contents, contents_of, explained, revisions, take_turn

start_log = logging.getLogger("wordgames.start")


async def migrate(database_url: str, then: Callable[[Connection], None] | None = None) -> Contents:
    """Apply the missing migrations, and `then`, in one transaction. Returns what was there before.

    An SQLite file with players is first backed up beside itself.
    """
    url = address.parse(database_url)
    file = address.file_of(url)

    with explained(url):
        if file:
            maintenance.require_recent_sqlite()
            with suppress(FileExistsError):
                file.touch(0o600, exist_ok=False)
        async with maintenance.transaction(url, writing=True) as db:
            await db.run_sync(take_turn)
            found = await db.run_sync(contents_of, url)
            if found.revision != revisions()[0]:
                # Alembic takes 8 MiB for good, and most starts have no use for it.
                from wordgames.storage.upkeep import copying, migrating

                if file and found.players:
                    start_log.info("The database before its upgrade is in %s", await copying.set_aside(file))
                await db.run_sync(migrating.upgrade)
            if then:
                await db.run_sync(then)
        if file:
            maintenance.make_private(file)
            _use_journal(file)
    return found


def _use_journal(file: Path) -> None:
    """The switch fails at once if another process is making it too, and one of them is enough."""
    with closing(sqlite3.connect(file)) as connection, suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode=WAL")
