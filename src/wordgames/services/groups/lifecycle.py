"""Being added to a group and removed, the upgrade to a supergroup, and erasing what is left behind."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from wordgames.model.messages import Address
from wordgames.model.play.rounds import Seat
from wordgames.services.daily.puzzles import LATEST_DELIVERY
from wordgames.services.play.turn import IDLE, Turn, set_reachable
from wordgames.storage import groups
from wordgames.storage.friends import circles, duels
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import group_rounds
from wordgames.storage.traffic import chats, outbox

# Adding the bot by its link brings two updates that each call for the greeting.
ONE_GREETING = timedelta(minutes=1)
KEEP_REMOVED = timedelta(days=30)
ERASE_BATCH = 100


def greet(turn: Turn) -> bool:
    """False if the group has just been greeted."""
    if turn.group.greeted_at and abs(turn.now - turn.group.greeted_at) < ONE_GREETING:
        return False
    turn.group = replace(turn.group, greeted_at=turn.now)
    return True


async def removed(turn: Turn) -> None:
    if not turn.is_new:
        turn.group = replace(turn.group, greeted_at=None)
    await outbox.forget_chat(turn.db, turn.group.chat_id)
    set_reachable(turn, False)


async def upgrade(turn: Turn, new_chat: int) -> bool:
    """False if there is nothing to move, or it has moved already."""
    db, group = turn.db, turn.group
    if turn.is_new or group.chat_id == new_chat:
        return False
    # The supergroup's own updates may have come first, and made it a group of its own.
    await chats.lock(db, new_chat)
    if early := (await groups.snapshot(db, Address(new_chat), 0)).group:
        await group_rounds.absorb(db, group.id, early.id, turn.now)
        await circles.absorb(db, group.id, early.id)
        await duels.absorb(db, group.id, early.id)
        await groups.absorb(db, group.id, early.id)
    chats.mark_reachable(db, group.chat_id)
    turn.group = replace(group, chat_id=new_chat)
    return True


async def erase_member(db: Transaction, player_id: int, now: datetime) -> None:
    """Their points go, and their rows and words stay on the boards without a name."""
    theirs = await groups.of_member(db, player_id)
    for group_id in theirs:
        await chats.lock(db, group_id)
    for round_ in await group_rounds.all_open(db, theirs):
        seats = tuple(Seat() if seat.player_id == player_id else seat for seat in round_.seats)
        if seats != round_.seats:
            group_rounds.save(db, replace(round_, seats=seats), now)
    await groups.erase_member(db, player_id)


async def close_idle_rounds(db: Transaction, now: datetime) -> None:
    """They count as closed already. This lets go of their names, once no late move can reach them."""
    await group_rounds.close_idle(db, now - IDLE - LATEST_DELIVERY, now)


async def long_removed(db: Transaction, now: datetime) -> Sequence[int]:
    return await groups.removed_before(db, now - KEEP_REMOVED, ERASE_BATCH)


async def erase(turn: Turn) -> None:
    """Unless the bot has been added again."""
    if turn.snapshot.unreachable:
        await groups.erase(turn.db, turn.group.id)
        for chat_id in {turn.group.id, turn.group.chat_id}:
            await outbox.forget_chat(turn.db, chat_id)
            await chats.forget(turn.db, chat_id)
