"""Who is on a group's Daily card, and which cards and daily posts are due."""

from collections.abc import Collection, Sequence
from datetime import date, datetime

from sqlalchemy import Subquery, delete, insert, select

from wordgames.model.groups import CardChange
from wordgames.storage.groups import REACHABLE
from wordgames.storage.machinery.transaction import Transaction, given
from wordgames.storage.tables import card_changes, group_members, groups

_THEIR_CARDS = (group_members.c.player_id == given(card_changes, "player_id"), group_members.c.on_card)
_NOTE_RESULT = insert(card_changes).from_select(
    ["group_id", "player_id", "day"],
    select(group_members.c.group_id, group_members.c.player_id, given(card_changes, "day")).where(
        *_THEIR_CARDS
    ),
)
_NOTE_ABSENCE = insert(card_changes).from_select(
    ["group_id", "day"], select(group_members.c.group_id, given(card_changes, "day")).where(*_THEIR_CARDS)
)


def circle(group_id: int) -> Subquery:
    """Those on the card, as `storage.circles` takes them."""
    people = select(group_members.c.player_id, group_members.c.name)
    return people.where(group_members.c.group_id == group_id, group_members.c.on_card).subquery()


async def names(db: Transaction, group_id: int) -> dict[int, str]:
    people = circle(group_id)
    return dict((await db.execute(select(people).order_by(people.c.name, people.c.player_id))).all())


def note_result(db: Transaction, player_id: int, day: date) -> None:
    db.defer(_NOTE_RESULT, player_id=player_id, day=day)


async def note_erasure(db: Transaction, player_id: int, days: Collection[date]) -> None:
    """Call it before the member is erased."""
    await db.execute(delete(card_changes).filter_by(player_id=player_id))
    for day in days:
        db.defer(_NOTE_ABSENCE, player_id=player_id, day=day)


async def changes(db: Transaction, limit: int) -> list[CardChange]:
    query = select(card_changes.c.id, groups.c.chat_id, card_changes.c.day, card_changes.c.player_id)
    rows = await db.execute(query.join_from(card_changes, groups).order_by(card_changes.c.id).limit(limit))
    return [CardChange(*row) for row in rows]


async def take_change(db: Transaction, change_id: int) -> bool:
    """False if another replica has taken it."""
    return bool(await db.scalar(delete(card_changes).filter_by(id=change_id).returning(card_changes.c.id)))


async def due_posts(db: Transaction, now: datetime, limit: int) -> Sequence[int]:
    """The groups' chats."""
    query = select(groups.c.chat_id).where(groups.c.post_at <= now, REACHABLE).order_by(groups.c.post_at)
    return (await db.scalars(query.limit(limit))).all()
