"""Connections that stay checked out between transactions: the pool's bookkeeping costs a tenth of a move."""

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from wordgames.storage.transaction import Transaction


class Spares:
    """The engine's pool still makes the connections, limits them, and queues those who wait for one."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._kept: list[Connection] = []
        self._waiting = 0

    async def lend(self, db: Transaction) -> None:
        """The connection that was used last has the statements prepared."""
        while self._kept:
            db.sync_connection = self._kept.pop()
            if not db.driver.is_closed():
                return
            await db.close()
        db.sync_connection = None
        self._waiting += 1
        try:
            await db.start()
        finally:
            self._waiting -= 1

    def keep(self, db: Transaction) -> None:
        """Takes a finished transaction's connection, unless somebody is waiting at the pool."""
        if db.sync_connection and not db.invalidated and not self._waiting:
            self._kept.append(db.sync_connection)
            db.sync_connection = None

    async def hand_back(self) -> None:
        while self._kept:
            await AsyncConnection(self._engine, self._kept.pop()).close()
