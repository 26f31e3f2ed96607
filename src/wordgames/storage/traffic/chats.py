"""A chat's version, which keeps its turns apart on any number of replicas, and whether it can be reached."""

from datetime import datetime

from sqlalchemy import bindparam, delete, select, update

from wordgames.model.ids import new_id
from wordgames.storage.machinery.lists import among
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import chats, unreachable, upsert

_FIRST = upsert(chats).values(all_given(chats)).on_conflict_do_nothing().returning(chats.c.id)
_NEXT = (
    update(chats)
    .where(chats.c.id == given(chats, "id"), chats.c.version == bindparam("chats_seen"))
    .values(all_given(chats, "version"))
    .returning(chats.c.id)
)
_VERSIONS = select(chats.c.id, chats.c.version).where(among(chats.c.id, "ids"))
_LOST = upsert(unreachable).values(all_given(unreachable)).on_conflict_do_nothing()
_REGAINED = delete(unreachable).where(unreachable.c.chat_id == given(unreachable, "chat_id"))


def expect(db: Transaction, chat_id: int, version: int | None) -> None:
    """Make the transaction's writes fail with ConflictError if the chat has left this version."""
    if version is None:
        db.guard(_FIRST, id=chat_id, version=new_id())
    else:
        db.guard(_NEXT, id=chat_id, version=new_id(), seen=version)


async def versions(db: Transaction, chat_ids: list[int]) -> dict[int, int]:
    return dict((await db.execute(_VERSIONS, {"ids": chat_ids})).all())


async def lock(db: Transaction, chat_id: int) -> None:
    """Call before reading and changing what belongs to another chat. Its turns in progress start over."""
    version = {"version": new_id()}
    replace = upsert(chats).values(id=chat_id, **version)
    await db.execute(replace.on_conflict_do_update(index_elements=chats.primary_key, set_=version))


async def forget(db: Transaction, chat_id: int) -> None:
    await db.execute(delete(chats).filter_by(id=chat_id))
    await db.execute(delete(unreachable).filter_by(chat_id=chat_id))


def mark_unreachable(db: Transaction, chat_id: int, now: datetime) -> None:
    db.defer(_LOST, chat_id=chat_id, since=now)


def mark_reachable(db: Transaction, chat_id: int) -> None:
    db.defer(_REGAINED, chat_id=chat_id)
