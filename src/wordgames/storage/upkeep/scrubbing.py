"""Rewriting SQLite's file after an erasure.

SQLite blanks a row that is deleted, but about one in a thousand has left a copy in the unused part of a page.
"""

import logging
from datetime import datetime, timedelta

from sqlalchemy import delete, exc, select, update

from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import jobs, upsert

log = logging.getLogger(__name__)

# Moves wait while the file is rewritten, so a larger one is done less often: about a thousandth of the time.
BYTES_A_SECOND = 100_000

_NAME = "vacuum"
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


async def ask_for(db: Transaction, now: datetime) -> None:
    if db.dialect.name == "sqlite":
        await db.execute(upsert(jobs).on_conflict_do_nothing(), {"name": _NAME, "due_at": now})


async def vacuum_if_due(db: Transaction, now: datetime) -> None:
    """Takes a transaction that has not begun."""
    asked_at = await db.scalar(select(jobs.c.due_at).filter_by(name=_NAME))
    if db.dialect.name != "sqlite" or not asked_at:
        return
    if abs(now - asked_at) < timedelta(
        seconds=(await db.exec_driver_sql(_SIZE)).scalar_one() / BYTES_A_SECOND
    ):
        return
    db.erases = True
    try:
        await db.exec_driver_sql("VACUUM")
    except exc.OperationalError as error:
        log.warning("The database was not rewritten after an erasure, and will be later: %s", error.orig)
        await db.execute(update(jobs).filter_by(name=_NAME).values(due_at=now))
    else:
        await db.execute(delete(jobs).filter_by(name=_NAME))
