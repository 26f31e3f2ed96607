"""Work on a schedule that belongs to no player."""

from datetime import datetime, timedelta

from wordgames import metrics
from wordgames.model.messages import Lane
from wordgames.storage.account import players
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.traffic import jobs, outbox

# Telegram allows a broadcast about 30 messages a second.
BROADCASTS_A_SECOND = 20
# After so many failures, a message is tried only once in so many seconds.
SLOWED_AFTER = 7
SLOWEST_RETRY = 30


async def measure_outbox(db: Transaction, now: datetime) -> None:
    size, oldest = await outbox.backlog(db)
    metrics.OUTBOX_SIZE.set(size)
    metrics.OUTBOX_AGE.set(max(0, (now - oldest).total_seconds()) if oldest else 0)


async def prune(db: Transaction, now: datetime) -> None:
    await jobs.prune(db, now)


async def broadcast_room(db: Transaction, now: datetime) -> int:
    """How many messages this transaction may broadcast. None while a reminder is due: that has its hour."""
    return 0 if await players.any_due_reminder(db, now) else await reminder_room(db, now)


async def reminder_room(db: Transaction, now: datetime) -> int:
    """All replicas and all broadcasts share one rate."""
    if not await jobs.take(db, "broadcast", now, timedelta(seconds=1)):
        return 0
    # Unsent ones count, or they would pile up while Telegram is down and then all leave at once.
    # A chat that keeps failing counts only for the share of the rate that its retries use.
    chats, slowed = await outbox.chats_waiting(db, Lane.BROADCAST, SLOWED_AFTER)
    return max(0, BROADCASTS_A_SECOND - (chats - slowed) - slowed // SLOWEST_RETRY)
