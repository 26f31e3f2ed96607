"""Following the operator's rules on words, and telling those whose word was accepted."""

import asyncio

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.admin import amended_lists, words
from wordgames.views.admin import reports


async def follow_rules(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        rules = await words.stored_rules(db)
    if rules != backend.dictionaries.rules:
        backend.dictionaries = await asyncio.to_thread(amended_lists.amended, backend.dictionaries, rules)


async def tell_suggesters(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        now, messages = backend.clock(), []
        for player_id, language, word in await words.take_suggesters(db, now, backend.dictionaries):
            with speaking(language):
                messages.append((Address(player_id), reports.word_accepted(word)))
        await replies.broadcast(db, messages, now)
