"""Telling the database's troubles, which pass, from our own mistakes, which do not."""

import sqlite3

import asyncpg
from sqlalchemy import exc

# Connection, idle transaction, read-only standby, login, deadlock, missing database, resources, locks,
# time-outs and shutdown, I/O, damage.
_POSTGRESQL = ("08", "25P03", "25006", "28", "40", "3D", "53", "55", "57", "58", "XX001", "XX002")
_POSTGRESQL_CONTENTION = ("40", "55P03")
_SQLITE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DatabaseDownError(Exception):
    """The transaction failed through no fault of its own, and is worth trying again."""


class DatabaseBusyError(DatabaseDownError):
    """Somebody else holds what the transaction needs. Other chats may be doing fine."""


def as_outage(error: Exception) -> DatabaseDownError | None:
    """For an error that talking to the database raised."""
    cause = getattr(error, "driver_exception", None) or error
    state = getattr(cause, "sqlstate", None) or ""
    words = str(cause) or type(cause).__name__
    if state.startswith(_POSTGRESQL_CONTENTION):
        return DatabaseBusyError(words)
    passing = (
        getattr(error, "connection_invalidated", False)
        or state.startswith(_POSTGRESQL)
        # The server has refused or ended the session. On a full disk it may call that an internal error.
        or getattr(cause, "severity_en", None) in ("FATAL", "PANIC")
        or getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE
        # What asyncpg raises between a server's last words and the closing of its socket.
        or isinstance(cause, asyncpg.InternalClientError)
        or (
            isinstance(cause, OSError | exc.TimeoutError | asyncpg.InterfaceError)
            and not isinstance(cause, ValueError)
        )
    )
    return DatabaseDownError(words) if passing else None
