"""What differs between PostgreSQL and SQLite: connecting, beginning and time-outs."""

from pathlib import Path
from typing import Any

import asyncpg
import pydantic_core
from sqlalchemy import URL, event, exc

from wordgames.fairness import bills
from wordgames.storage.machinery import address
from wordgames.storage.machinery.lean_sqlalchemy import create_async_engine
from wordgames.storage.machinery.outages import DatabaseDownError
from wordgames.storage.machinery.transaction import Transaction

POOL_SIZE = 10
TIMEOUT = 10
LOCK_TIMEOUT = 1

# The server enforces these, so a client that has given up or frozen leaves nothing waiting or locked.
_LIMITS = {
    "lock_timeout": LOCK_TIMEOUT,
    "statement_timeout": TIMEOUT,
    "idle_in_transaction_session_timeout": TIMEOUT,
}
_PROBE = "SELECT pg_backend_pid(), has_database_privilege(current_database(), 'TEMPORARY')"
_OPTIONS = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "pool_reset_on_return": None,
    "max_overflow": 0,
    "hide_parameters": True,
    "json_serializer": lambda value: pydantic_core.to_json(value).decode(),
    "json_deserializer": pydantic_core.from_json,
}


class PostgreSQL:
    """Behind a pooler a connection's settings and prepared statements last for one transaction only."""

    connections = POOL_SIZE

    def __init__(self, url: URL) -> None:
        timeouts = {"timeout": TIMEOUT, "command_timeout": TIMEOUT + LOCK_TIMEOUT}
        self._connecting = address.asyncpg_arguments(url) | timeouts
        self._pooled: bool | None = None
        # Whether a connection can have temporary functions, and keeps them.
        self.can_loop = False
        # The connection that was used last has the statements prepared.
        self.engine = create_async_engine(
            "postgresql+asyncpg://", pool_size=POOL_SIZE, pool_use_lifo=True, **_OPTIONS
        )
        event.listen(self.engine.sync_engine, "do_connect", self._choose_arguments)
        event.listen(self.engine.sync_engine, "checkout", self._replace_if_closed)

    async def connect(self, db: Transaction) -> None:
        if self._pooled is None:
            self._pooled, self.can_loop = await self._probe()
        await db.start()
        if self._pooled:
            await db.open()

    async def begin(self, db: Transaction) -> None:
        bills.charge(statements=1)
        limits = _LIMITS.items() if self._pooled else ()
        await db.driver.execute("BEGIN" + "".join(f"; SET LOCAL {name} = '{it}s'" for name, it in limits))

    async def hang_up(self, db: Transaction) -> None:
        """Without waiting for a server that may never answer."""
        if not db.invalidated:
            db.driver.terminate()

    async def scrub(self, db: Transaction) -> bool:
        return True

    async def forget_cache(self, db: Transaction) -> None:
        pass

    async def _probe(self) -> tuple[bool, bool]:
        """Finds `_pooled` and `can_loop`. A pooler makes up the process id that it tells its clients."""
        probe = await asyncpg.connect(**self._connecting, statement_cache_size=0)
        try:
            async with probe.transaction():
                process, allowed = await probe.fetchrow(_PROBE)
            pooled = process != probe.get_server_pid()
            return pooled, allowed and not pooled
        finally:
            probe.terminate()

    def _choose_arguments(self, _dialect: Any, _record: Any, _positional: Any, named: dict[str, Any]) -> None:
        named |= self._connecting
        if self._pooled is False:
            named["prepared_statement_cache_size"] = 300
            named["server_settings"] = {name: f"{it}s" for name, it in _LIMITS.items()}
        else:
            named["prepared_statement_cache_size"] = named["statement_cache_size"] = 0
            named["prepared_statement_name_func"] = lambda: ""

    @staticmethod
    def _replace_if_closed(connection: Any, _record: Any, _proxy: Any) -> None:
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError


class SQLite:
    """One connection. Beginning takes the write lock, which stands in for every row lock."""

    connections = 1
    can_loop = False

    def __init__(self, url: URL) -> None:
        self._path = Path(str(url.database)).absolute()
        self._inode: int | None = None
        self.engine = create_async_engine(
            url.set(drivername="sqlite+aiosqlite"), connect_args={"timeout": TIMEOUT}, pool_size=1, **_OPTIONS
        )

        @event.listens_for(self.engine.sync_engine, "connect")
        def configure(connection: Any, _record: Any) -> None:
            cursor = connection.cursor()
            for pragma in ("journal_mode=WAL", "secure_delete=ON", "foreign_keys=ON"):
                cursor.execute(f"PRAGMA {pragma}")

    async def connect(self, db: Transaction) -> None:
        # SQLite would go on writing to a deleted file, and all of it would be lost at the next start.
        if self._inode and self._inode != self._find_inode():
            raise DatabaseDownError(f"{self._path} was deleted or replaced. Put it back, then restart")
        await db.start()
        self._inode = self._inode or self._find_inode()

    async def begin(self, db: Transaction) -> None:
        await db.exec_driver_sql("BEGIN IMMEDIATE")

    async def hang_up(self, db: Transaction) -> None:
        await db.invalidate()

    async def scrub(self, db: Transaction) -> bool:
        """Empty the log, which keeps old copies of pages. False if another program is reading it."""
        await db.exec_driver_sql("PRAGMA busy_timeout=0")
        try:
            return not (await db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
        finally:
            if not db.invalidated:
                await db.exec_driver_sql(f"PRAGMA busy_timeout={TIMEOUT * 1000}")

    async def forget_cache(self, db: Transaction) -> None:
        await db.exec_driver_sql("PRAGMA shrink_memory")

    def _find_inode(self) -> int | None:
        return self._path.stat().st_ino if self._path.exists() else None
