"""Sending the reminders whose hour has come."""

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.daily import reminders, streaks
from wordgames.services.friends import others
from wordgames.views.daily.reminders import reminder
from wordgames.views.friends.scoreboard import friends_played


async def remind(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        now, messages = backend.clock(), []
        for player in await reminders.take_due(db, now):
            record = await streaks.record(db, player, now)
            played = await others.how_many_played(db, player.id, record.today, now)
            with speaking(player.language):
                messages.append((Address(player.id), reminder(player, record, friends_played(played))))
        await replies.broadcast(db, messages, now)
