"""Sending the reminders whose hour has come."""

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.daily import reminders, streaks
from wordgames.views.daily.reminders import reminder


async def remind(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        now, messages = backend.clock(), []
        for player in await reminders.take_due(db, now):
            record = await streaks.record(db, player, now)
            with speaking(player.language):
                messages.append((Address(player.id), reminder(player, record)))
        await replies.broadcast(db, messages, now)
