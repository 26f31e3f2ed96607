"""A turn in a group: what one update does there, on behalf of one member or of nobody."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.engine.daily import day_of
from wordgames.model.groups import Group, GroupMember, GroupRound
from wordgames.model.messages import Address
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.names import tidy
from wordgames.storage import chats, groups
from wordgames.storage.database import Transaction
from wordgames.storage.groups import Snapshot

IDLE = timedelta(days=1)


@dataclass(frozen=True)
class Visitor:
    """Who an update is from. An anonymous admin or a channel has no `player_id`."""

    player_id: int | None = None
    name: str = ""
    language: str = DEFAULT_LANGUAGE
    # Known only where it matters, since Telegram has to be asked.
    is_admin: bool = False


NOBODY = Visitor()


@dataclass
class GroupTurn:
    db: Transaction
    now: datetime
    dictionaries: Dictionaries
    topic: int | None
    visitor: Visitor
    snapshot: Snapshot
    group: Group
    member: GroupMember | None
    # The topic's open round. One that has been idle for a day is in the snapshot only.
    round: GroupRound | None

    @property
    def today(self) -> date:
        return day_of(self.now)

    @property
    def is_new(self) -> bool:
        return self.snapshot.group is None


async def look(
    db: Transaction, now: datetime, dictionaries: Dictionaries, chat: Address, visitor: Visitor = NOBODY
) -> GroupTurn:
    """One statement, and no lock. A group that is not stored gets the visitor's language."""
    found = await groups.snapshot(db, chat, visitor.player_id)
    group = found.group or Group(chat.chat_id, chat.chat_id, visitor.language)
    member = None
    if visitor.player_id:
        member = replace(found.member or GroupMember(visitor.player_id, ""), name=tidy(visitor.name))
    round_ = found.round if found.round and now - found.round.moved_at < IDLE else None
    return GroupTurn(db, now, dictionaries, chat.topic, visitor, found, group, member, round_)


def guard(turn: GroupTurn) -> None:
    """Let the turn write. If another turn of this group commits first, this one fails with ConflictError."""
    chats.expect(turn.db, turn.group.id, turn.snapshot.version)


def arrive(turn: GroupTurn) -> None:
    """Guard a turn that shows the bot to be in the group, and add the group if it is new."""
    guard(turn)
    if turn.is_new:
        groups.save(turn.db, turn.group)
    if turn.snapshot.unreachable:
        chats.mark_reachable(turn.db, turn.group.chat_id)


def change(turn: GroupTurn, group: Group) -> None:
    if group != turn.group:
        turn.group = group
        groups.save(turn.db, group)


def keep_member(turn: GroupTurn, member: GroupMember) -> None:
    turn.member = member
    if member != turn.snapshot.member:
        turn.snapshot = replace(turn.snapshot, member=member)
        groups.save_member(turn.db, turn.group.id, member)
