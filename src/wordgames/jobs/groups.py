"""Keeping groups' cards up to date, their daily posts, and tidying up after them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wordgames.backend import Backend
from wordgames.delivery import members
from wordgames.delivery.replies import Reply
from wordgames.i18n import speaking
from wordgames.model.groups import CardChange
from wordgames.model.messages import Address
from wordgames.services.friends import cards
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import NOBODY, Turn, Visitor, guard, look
from wordgames.storage.machinery.database import DatabaseBusyError, Transaction
from wordgames.views.friends import cards as views
from wordgames.views.groups import upkeep


async def _in_group(
    backend: Backend,
    chat_id: int,
    act: Callable[[Turn], Awaitable[Reply | None]],
    visitor: Visitor = NOBODY,
) -> None:
    """A group that is stuck is left for the next time."""

    async def work(db: Transaction) -> Reply | None:
        turn = await look(db, backend.clock(), backend.dictionaries, Address(chat_id), visitor)
        guard(turn)
        return await act(turn)

    with suppress(DatabaseBusyError):
        await backend.runner.run(Address(chat_id), work)


async def update_cards(backend: Backend) -> None:
    async def update(change: CardChange) -> None:
        # A large group does not always say who has left, and their result is no longer its business.
        gone = change.player_id and await members.has_left(backend.telegram, change.chat_id, change.player_id)

        async def act(turn: Turn) -> Reply | None:
            if not await cards.take_change(turn, change.id) or turn.snapshot.unreachable:
                return None
            if gone:
                cards.leave(turn)
            return await upkeep.refresh_card(turn, backend.site, change.day)

        await _in_group(backend, change.chat_id, act, Visitor(change.player_id or 0))

    async with backend.runner.connection() as db:
        changes = await cards.changes(db)
    for failure in await asyncio.gather(*map(update, changes), return_exceptions=True):
        if failure:
            raise failure


async def post_results(backend: Backend) -> None:
    async def post(turn: Turn) -> Reply:
        if not (closed := await cards.take_post(turn)):
            return Reply()
        group, elsewhere = turn.group, await cards.other_topics(turn)
        with speaking(group.language):
            view = replace(views.post(closed, group.language, backend.site), elsewhere=elsewhere)
        return Reply(notify=[(Address(group.chat_id, group.post_topic), view)])

    async with backend.runner.connection() as db:
        due = await cards.due_posts(db, backend.clock())
    for chat_id in due:
        await _in_group(backend, chat_id, post)


async def follow_upgrades(backend: Backend) -> None:
    """Those that a refused call has told of before any update did."""
    while backend.telegram.upgrades:
        old_chat, new_chat = backend.telegram.upgrades.popitem()
        await _in_group(backend, old_chat, partial(upkeep.upgrade, site=backend.site, new_chat=new_chat))


async def clear_up(backend: Backend) -> None:
    async with backend.runner.connection() as db:
        await lifecycle.close_idle_rounds(db, backend.clock())
        removed = await lifecycle.long_removed(db, backend.clock())
    for chat_id in removed:
        await _in_group(backend, chat_id, lifecycle.erase)
