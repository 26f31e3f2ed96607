"""Closing the week of each circle of friends, and telling them how it ended."""

from contextlib import suppress
from dataclasses import replace

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.i18n import speaking
from wordgames.model.groups import Group
from wordgames.model.messages import Address
from wordgames.services.friends import cards, finales
from wordgames.storage.machinery.database import DatabaseBusyError
from wordgames.views.friends import finales as views


async def close_weeks(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        unclosed = await finales.unclosed(db, backend.clock())
    for circle_id in unclosed:
        with suppress(DatabaseBusyError):
            async with backend.runner.connection() as db:
                await finales.close(db, circle_id, backend.clock())


async def send_finales(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        now, messages = backend.clock(), []
        for finale in await finales.take_due(db, now):
            with speaking((to := finale.listener).language):
                if isinstance(to, Group):
                    view = views.for_group(finale.week, backend.site)
                    view = replace(view, elsewhere=await cards.other_topics(db, to))
                    messages.append((Address(to.chat_id, to.post_topic), view))
                else:
                    messages.append((Address(to.player_id), views.for_member(finale.circle, finale.week, to)))
        await replies.broadcast(db, messages, now)
