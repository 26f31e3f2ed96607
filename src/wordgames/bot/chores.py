"""Work that no update asks for. Every replica offers, and the database picks one for each period."""

import asyncio
import logging
from datetime import datetime, timedelta
from functools import partial

from wordgames import metrics
from wordgames.clock import Clock
from wordgames.delivery import replies
from wordgames.engine.daily import day_of
from wordgames.i18n import speaking
from wordgames.services import daily, reminders
from wordgames.services.dictionaries import Dictionaries
from wordgames.storage import bookkeeping, outbox
from wordgames.storage.database import Database, DatabaseDownError
from wordgames.storage.outbox import Lane
from wordgames.views import daily as daily_views

log = logging.getLogger(__name__)

TICK = timedelta(seconds=1)
TIDY_EVERY = timedelta(seconds=10)
# Telegram allows a broadcast about 30 messages a second.
REMINDERS_A_TICK = 20


async def keep_house(database: Database, dictionaries: Dictionaries, clock: Clock) -> None:
    while True:
        try:
            await do_chores(database, dictionaries, clock())
        except DatabaseDownError as error:
            log.warning("Chores wait for the database: %s", error)
        await asyncio.sleep(TICK.total_seconds())


async def do_chores(database: Database, dictionaries: Dictionaries, now: datetime) -> None:
    """Raises DatabaseDownError. Any other failure is logged, and stops only its own chore."""
    for chore in (_measure, _remind, partial(_tidy, dictionaries=dictionaries)):
        try:
            await chore(database, now)
        except DatabaseDownError:
            raise
        except Exception:
            log.exception("A chore failed")


async def _measure(database: Database, now: datetime) -> None:
    async with database.transaction() as db:
        size, oldest = await outbox.backlog(db)
    metrics.OUTBOX_SIZE.set(size)
    metrics.OUTBOX_AGE.set((now - oldest).total_seconds() if oldest else 0)


async def _tidy(database: Database, now: datetime, dictionaries: Dictionaries) -> None:
    async with database.transaction() as db:
        if not await bookkeeping.take_chore(db, "tidy", now, TIDY_EVERY):
            return
        await bookkeeping.prune(db, now)
    await daily.close_overdue(database, dictionaries, now)


async def _remind(database: Database, now: datetime) -> None:
    async with database.transaction() as db:
        if not await bookkeeping.take_chore(db, "remind", now, TICK):
            return
        # Unsent ones count, or they would pile up while Telegram is down and then all leave at once.
        room = max(0, REMINDERS_A_TICK - await outbox.waiting(db, Lane.BROADCAST))
        for player in await reminders.take_due(db, now, room):
            with speaking(player.language):
                await replies.send(db, player.id, daily_views.reminder(day_of(now)), now, Lane.BROADCAST)
