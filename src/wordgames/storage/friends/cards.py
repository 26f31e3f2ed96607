"""Which groups' cards are out of date, and whose daily post is due."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import BigInteger, bindparam, delete, func, insert, select

from wordgames.model.groups import CardChanges
from wordgames.storage.groups import REACHABLE
from wordgames.storage.machinery.transaction import Transaction, given
from wordgames.storage.tables import card_changes, circle_members, circles, groups, rounds

_FINISHER = bindparam("card_changes_player_id", type_=BigInteger)
_NOTE_FINISH = insert(card_changes).from_select(
    ["circle_id", "round_id"],
    select(circles.c.id, given(card_changes, "round_id"))
    .join(circle_members)
    .where(circle_members.c.player_id == _FINISHER, circles.c.group_id.is_not(None)),
)


def note_finish(db: Transaction, player_id: int, round_id: int) -> None:
    """For each card that the player is on."""
    db.defer(_NOTE_FINISH, player_id=player_id, round_id=round_id)


async def note_change(db: Transaction, circle_id: int) -> None:
    await db.execute(insert(card_changes).values(circle_id=circle_id))


async def changed(db: Transaction, limit: int) -> list[tuple[int, int]]:
    """The id and chat of each group, once however many changes it has. The longest wait comes first."""
    query = select(groups.c.id, groups.c.chat_id).join(card_changes, card_changes.c.circle_id == groups.c.id)
    query = query.group_by(groups.c.id, groups.c.chat_id).order_by(func.min(card_changes.c.id))
    return [(group_id, chat_id) for group_id, chat_id in await db.execute(query.limit(limit))]


async def changes(db: Transaction, circle_id: int, limit: int) -> CardChanges:
    query = select(card_changes.c.id, rounds.c.player_id).outerjoin_from(card_changes, rounds)
    query = query.where(card_changes.c.circle_id == circle_id).order_by(rounds.c.stars.desc())
    rows = (await db.execute(query.limit(limit))).all()
    return CardChanges(
        [it.id for it in rows], list(dict.fromkeys(it.player_id for it in rows if it.player_id))
    )


async def take_changes(db: Transaction, ids: Collection[int]) -> Sequence[int | None]:
    """The round of each. Those that another replica has taken are left out."""
    taking = delete(card_changes).where(card_changes.c.id.in_(ids)).returning(card_changes.c.round_id)
    return (await db.scalars(taking)).all()


async def due_posts(db: Transaction, now: datetime, limit: int) -> Sequence[int]:
    """The groups' chats."""
    query = select(groups.c.chat_id).where(groups.c.post_at <= now, REACHABLE).order_by(groups.c.post_at)
    return (await db.scalars(query.limit(limit))).all()
