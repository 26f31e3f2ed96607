"""Work on a schedule that belongs to no player."""

from datetime import datetime, timedelta

from wordgames import metrics
from wordgames.model.messages import Lane
from wordgames.storage import jobs, outbox
from wordgames.storage.database import Transaction

# Telegram allows a broadcast about 30 messages a second.
BROADCASTS_A_SECOND = 20


async def measure_outbox(db: Transaction, now: datetime) -> None:
    size, oldest = await outbox.backlog(db)
    metrics.OUTBOX_SIZE.set(size)
    metrics.OUTBOX_AGE.set(max(0, (now - oldest).total_seconds()) if oldest else 0)


async def prune(db: Transaction, now: datetime) -> None:
    await jobs.prune(db, now)


async def broadcast_room(db: Transaction, now: datetime) -> int:
    """How many messages this transaction may broadcast. All replicas and all broadcasts share one rate."""
    if not await jobs.take(db, "broadcast", now, timedelta(seconds=1)):
        return 0
    # Unsent ones count, or they would pile up while Telegram is down and then all leave at once.
    return max(0, BROADCASTS_A_SECOND - await outbox.waiting(db, Lane.BROADCAST))
