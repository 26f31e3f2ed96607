"""Whose turn a job is, and dropping rows that have served their time."""

from datetime import datetime, timedelta

from sqlalchemy import and_, delete, or_, select, tuple_

from wordgames.engine.daily import oldest_open_anywhere
from wordgames.model.circles import CARD
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import (
    applied_updates,
    daily_attempts,
    jobs,
    new_buttons,
    posts,
    upsert,
    waiting_updates,
)

# Longer than Telegram keeps an update (a day), shorter than the idle week after which ids may start again.
KEEP_UPDATES = timedelta(days=3)
# A group's live card is kept for as long as it is that.
KEEP_POSTS = timedelta(days=30)
KEEP_NEW_BUTTONS = timedelta(minutes=2)
PRUNE_BATCH = 20_000
# Replicas' clocks may differ by 10 seconds, and a statement runs a little after its clock was read.
# A time that is further ahead was set before the clock went back.
CLOCK_SKEW = timedelta(seconds=15)


async def take(db: Transaction, name: str, now: datetime, period: timedelta) -> bool:
    """True once a period, for one of the replicas that ask."""
    due = or_(jobs.c.due_at <= now, jobs.c.due_at > now + period + CLOCK_SKEW)
    again = {"due_at": now + period}
    taking = upsert(jobs).values(name=name, **again)
    taking = taking.on_conflict_do_update(index_elements=jobs.primary_key, set_=again, where=due)
    return await db.scalar(taking.returning(jobs.c.name)) is not None


async def prune(db: Transaction, now: datetime) -> None:
    """Deletes a bounded number of rows, so that it is quick after a long pause too."""
    finished = applied_updates.c.id.not_in(select(waiting_updates.c.update_id))
    for table, old in (
        (applied_updates, and_(applied_updates.c.applied_at < now - KEEP_UPDATES, finished)),
        (posts, and_(posts.c.posted_at < now - KEEP_POSTS, posts.c.subject != CARD)),
        (new_buttons, ~new_buttons.c.shown_at.between(now - KEEP_NEW_BUTTONS, now + KEEP_NEW_BUTTONS)),
        (daily_attempts, daily_attempts.c.day < oldest_open_anywhere(now)),
    ):
        batch = select(*table.primary_key).where(old).limit(PRUNE_BATCH).with_for_update(skip_locked=True)
        await db.execute(delete(table).where(tuple_(*table.primary_key).in_(batch)))
