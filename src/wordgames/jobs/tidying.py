"""Measuring the outbox, dropping old rows and closing the Dailies that players have abandoned."""

from contextlib import suppress
from functools import partial

from wordgames.backend import Backend
from wordgames.delivery.replies import Reply
from wordgames.model.messages import Address
from wordgames.services import housekeeping
from wordgames.services.daily import puzzles
from wordgames.services.play import playing
from wordgames.services.play.turn import guard, look
from wordgames.storage.machinery.database import DatabaseBusyError, Transaction


async def measure(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await housekeeping.measure_outbox(db, backend.clock())


async def prune(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await housekeeping.prune(db, backend.clock())


async def close_dailies(backend: Backend) -> None:
    async def close(player_id: int, db: Transaction) -> Reply:
        turn = await look(db, backend.clock(), backend.dictionaries, Address(player_id))
        guard(turn)
        playing.close_overdue(turn)
        return Reply()

    async with backend.runner.connection() as db:
        overdue = await puzzles.long_overdue(db, backend.clock())
    for player_id in overdue:
        with suppress(DatabaseBusyError):
            await backend.runner.run(Address(player_id), partial(close, player_id))
