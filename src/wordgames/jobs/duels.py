"""Keeping each player's one message about a duel up to date, and each group's card."""

from contextlib import suppress
from functools import partial

from wordgames.backend import Backend
from wordgames.delivery import replies
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.friends import duel_news
from wordgames.services.play.turn import look
from wordgames.storage.machinery.database import DatabaseBusyError, Transaction
from wordgames.views.friends import duels as views


async def tell_players(backend: Backend) -> None:
    def message(news: duel_news.News) -> tuple[Address, replies.View]:
        with speaking(news.reader.player.language):
            return Address(news.reader.player.id), views.news(news, backend.site)

    async with backend.runner.connection() as db:
        now = backend.clock()
        due = await duel_news.take_news(db, backend.dictionaries, now)
        await replies.broadcast(db, [message(it) for it in due if not it.reader.told], now)
        await replies.refresh(db, [message(it) for it in due if it.reader.told], now)

    async def note_offer(chat: Address, token: str, db: Transaction) -> replies.Reply:
        duel_news.note_offer(await look(db, backend.clock(), backend.dictionaries, chat), token)
        return replies.Reply()

    # In turns of their own: a player's turn may be waiting for the rows that the news held.
    for reader in (it.reader for it in due if it.offers_a_game):
        with suppress(DatabaseBusyError):
            await backend.runner.run(
                chat := Address(reader.player.id), partial(note_offer, chat, reader.token)
            )


async def update_cards(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        now, edits = backend.clock(), []
        for card in await duel_news.take_cards(db, backend.dictionaries, now):
            with speaking(card.language):
                edits.append((card.to, views.card(card.table, backend.site)))
        await replies.refresh(db, edits, now)


async def drop_marks(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await duel_news.drop_marks(db, backend.clock())
