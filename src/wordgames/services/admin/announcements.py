"""Telling every player something, at the pace that Telegram allows."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from wordgames.model.admin import Announcement, Stage
from wordgames.model.ids import new_id
from wordgames.services.admin import operating
from wordgames.services.housekeeping import broadcast_room
from wordgames.services.play.turn import Turn
from wordgames.storage.admin import announcements
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.traffic import jobs

DRAFT_LASTS = timedelta(hours=1)
PROGRESS_EVERY = timedelta(seconds=10)
# The final count waits so long for a copy that Telegram has not taken yet.
LAST_COPY_WAIT = timedelta(minutes=5)
SHOWN = 3


@dataclass(frozen=True)
class Batch:
    """The announcement after this batch, and the id and language of each player in it."""

    announcement: Announcement
    listeners: list[tuple[int, str]]
    show_progress: bool


def subject(announcement_id: int) -> str:
    """What a player's copy must be sent as, to be counted when it arrives."""
    return f"news:{announcement_id}"


async def draft(turn: Turn, text: str) -> Announcement:
    """It replaces the admin's earlier draft."""
    await announcements.drop_drafts(turn.db, turn.player.id)
    announcement = Announcement(new_id(), turn.player.id, text, turn.now)
    await announcements.add(turn.db, announcement)
    return announcement


async def discard(turn: Turn, announcement_id: int) -> bool:
    if found := await own_draft(turn, announcement_id):
        await announcements.drop_drafts(turn.db, turn.player.id)
    return found is not None


async def send(turn: Turn, announcement_id: int, language: str | None) -> Announcement | None:
    """None if the draft is no longer there to be sent."""
    if not (found := await own_draft(turn, announcement_id)):
        return None
    audience = (await operating.census(turn)).audience
    size = audience.get(language, 0) if language else sum(audience.values())
    started = replace(found, stage=Stage.SENDING, language=language, audience=size)
    await announcements.save(turn.db, started)
    operating.record(turn, f"sent announcement {found.id} to {size} players (language: {language or 'any'})")
    return started


async def own_draft(turn: Turn, announcement_id: int) -> Announcement | None:
    found = await announcements.lock(turn.db, announcement_id)
    if not found or found.stage != Stage.DRAFT or found.author_id != turn.player.id:
        return None
    return found if turn.now - found.created_at < DRAFT_LASTS else None


async def find(turn: Turn, announcement_id: int) -> Announcement | None:
    found = await announcements.lock(turn.db, announcement_id)
    return found if found and found.stage != Stage.DRAFT else None


async def set_stopped(turn: Turn, announcement: Announcement, stopped: bool) -> Announcement:
    """Any admin may. It goes on from where it stopped."""
    before, after = (Stage.SENDING, Stage.STOPPED) if stopped else (Stage.STOPPED, Stage.SENDING)
    if announcement.stage == before:
        announcement = replace(announcement, stage=after)
        await announcements.save(turn.db, announcement)
        operating.record(turn, f"{'stopped' if stopped else 'resumed'} announcement {announcement.id}")
    return announcement


async def latest(turn: Turn) -> list[Announcement]:
    return await announcements.latest(turn.db, SHOWN)


async def next_up(db: Transaction) -> Announcement | None:
    waiting = await announcements.being_sent(db)
    return waiting[0] if waiting else None


async def take_batch(db: Transaction, now: datetime, announcement_id: int) -> Batch | None:
    """Store the batch's messages in the same transaction: then a crash neither skips nor repeats it."""
    room = await broadcast_room(db, now)
    found = await announcements.lock(db, announcement_id) if room else None
    if not found or found.stage != Stage.SENDING:
        return None
    listeners = await announcements.next_listeners(db, found, room)
    after, copies = found, subject(found.id)
    if listeners:
        after = replace(found, sent=found.sent + len(listeners), reached=listeners[-1][0])
    elif not await announcements.on_its_way(db, copies, now - LAST_COPY_WAIT):
        arrived = await announcements.delivered(db, copies)
        after = replace(found, stage=Stage.DONE, audience=found.sent, sent=arrived)
    done = after.stage == Stage.DONE
    await announcements.save(db, after)
    return Batch(after, listeners, done or await jobs.take(db, "progress", now, PROGRESS_EVERY))


async def are_on(turn: Turn) -> bool:
    return not await announcements.has_opted_out(turn.db, turn.player.id)


async def switch(turn: Turn, on: bool) -> None:
    await announcements.set_opted_out(turn.db, turn.player.id, not on)
