"""Keeping groups' cards up to date, their daily posts, and tidying up after them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wordgames.backend import Backend
from wordgames.delivery import members
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.friends import cards, circles
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import Turn, guard, look
from wordgames.storage.machinery.database import DatabaseBusyError, Transaction
from wordgames.views.friends import cards as views
from wordgames.views.groups import upkeep

# Telegram's word on who has left a group is waited for so long, so that a result is never late for it.
ASKING_SECONDS = 2


async def _in_group(backend: Backend, chat_id: int, act: Callable[[Turn], Awaitable[Reply | None]]) -> None:
    """A group that is stuck is left for the next time."""

    async def work(db: Transaction) -> Reply | None:
        turn = await look(db, backend.clock(), backend.dictionaries, Address(chat_id))
        guard(turn)
        with speaking(turn.group.language):
            return await act(turn)

    with suppress(DatabaseBusyError):
        await backend.runner.run(Address(chat_id), work)


async def _to_group(turn: Turn, view: View) -> tuple[Address, View]:
    elsewhere = await cards.other_topics(turn.db, turn.group)
    return Address(turn.group.chat_id, turn.group.post_topic), replace(view, elsewhere=elsewhere)


async def update_cards(backend: Backend) -> None:
    """Each group's changes are taken together, so a thousand finishes cost one card."""
    async with backend.runner.connection() as db:
        changed = await cards.changed(db)
    updates = (_update_card(backend, *group) for group in changed)
    for failure in await asyncio.gather(*updates, return_exceptions=True):
        if failure:
            raise failure


async def _update_card(backend: Backend, group_id: int, chat_id: int) -> None:
    async with backend.runner.connection() as db:
        changes = await cards.changes(db, group_id)
    # A large group does not always say who has left, and their result is no longer its business.
    gone: set[int] = set()
    with suppress(TimeoutError):
        async with asyncio.timeout(ASKING_SECONDS):
            gone = await members.who_left(
                backend.telegram, chat_id, changes.finishers[: cards.MOST_ANNOUNCED]
            )

    async def act(turn: Turn) -> Reply:
        roster = await cards.roster_of(turn, lock=bool(gone))
        if (ended := await cards.take_changes(turn, changes.ids)) is None:
            return Reply()
        for player_id in gone:
            roster = await circles.drop(turn, roster, player_id)
        reply = await upkeep.refresh_card(turn, backend.site, roster)
        for bulletin in await cards.bulletins(turn, roster, ended):
            view = views.bulletin(bulletin, turn.player.puzzle_language, backend.site)
            if bulletin.new:
                reply = replace(reply, notify=[*reply.notify, await _to_group(turn, view)])
            else:
                reply = replace(reply, edit=view)
        return reply

    await _in_group(backend, chat_id, act)


async def post_cards(backend: Backend) -> None:
    async def post(turn: Turn) -> Reply:
        if not (card := await cards.take_post(turn)):
            return Reply()
        view = replace(views.card(card, turn.player.puzzle_language, backend.site), silent=True)
        return Reply(notify=[await _to_group(turn, view)])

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
