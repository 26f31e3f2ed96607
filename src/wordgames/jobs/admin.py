"""Sending the operator's announcements, keeping their figures fresh, and clearing up."""

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.delivery.replies import Reply
from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.account import erasure
from wordgames.services.admin import announcements, feedback, operating
from wordgames.services.play.turn import language_of
from wordgames.storage.machinery.database import Transaction
from wordgames.views.account import announcements as views
from wordgames.views.admin.announcements import progress


async def announce(backend: Backend) -> None:
    """One batch, as a turn of the author's chat: so its progress cannot overtake their tap on Stop."""
    async with backend.runner.connection() as db:
        announcement = await announcements.next_up(db)
    if not announcement:
        return

    async def send_batch(db: Transaction) -> Reply:
        now, messages = backend.clock(), []
        if not (batch := await announcements.take_batch(db, now, announcement.id)):
            return Reply()
        for player_id, language in batch.listeners:
            with speaking(language):
                messages.append((Address(player_id), views.announcement(announcement)))
        await replies.broadcast(db, messages, now)
        if not batch.show_progress:
            return Reply()
        with speaking(await language_of(db, announcement.author_id) or DEFAULT_LANGUAGE):
            return Reply(refresh=progress(batch.announcement))

    await backend.runner.run(Address(announcement.author_id), send_batch)


async def take_census(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        due = await operating.census_is_due(db, backend.clock())
    if due:
        # Apart, so that no lock is held while it counts.
        async with backend.runner.connection() as db:
            await operating.take_census(db, backend.clock())


async def prune_feedback(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await feedback.prune(db, backend.clock())


async def wipe_remains(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await erasure.wipe_remains(db, backend.clock())
