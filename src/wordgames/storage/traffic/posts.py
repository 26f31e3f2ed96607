"""The newest message that was sent on each subject, for edits that no tap asked for."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import bindparam, select, update

from wordgames.storage.machinery.lists import among
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import posts, upsert

# Its chat and its id.
Message = tuple[int, int]

_post = upsert(posts)
_RECORD_POSTS = _post.on_conflict_do_update(
    index_elements=posts.primary_key,
    set_={name: _post.excluded[name] for name in ("message_id", "posted_at", "layout")},
)
_SAME_POST = (posts.c.chat_id == bindparam("chat"), posts.c.message_id == bindparam("message"))
_LAYOUTS = select(*posts.c["chat_id", "message_id", "layout"]).where(
    among(posts.c.chat_id, "chats"), among(posts.c.message_id, "messages")
)
_CHANGE_LAYOUT = update(posts).where(*_SAME_POST).values(layout=bindparam("new_layout"))
_LAST_POST = select(posts.c.message_id).filter_by(chat_id=bindparam("chat"), subject=bindparam("about"))


async def record(db: Transaction, sent: Mapping[tuple[int, str], tuple[int, str]], now: datetime) -> None:
    """The id and layout of the newest message, for each chat and subject."""
    rows = [
        {"chat_id": chat_id, "subject": subject, "message_id": message_id, "posted_at": now, "layout": layout}
        for (chat_id, subject), (message_id, layout) in sent.items()
    ]
    if rows:
        await db.execute(_RECORD_POSTS, rows)


async def layouts(db: Transaction, messages: Collection[Message]) -> dict[Message, str]:
    """Of those that are the newest on their subject."""
    if not messages:
        return {}
    chats, numbers = map(list, zip(*messages, strict=True))
    rows = await db.execute(_LAYOUTS, {"chats": chats, "messages": numbers})
    return {(chat_id, message_id): layout or "" for chat_id, message_id, layout in rows}


async def change_layouts(db: Transaction, new: Mapping[Message, str]) -> None:
    if rows := [{"chat": chat, "message": number, "new_layout": it} for (chat, number), it in new.items()]:
        await db.execute(_CHANGE_LAYOUT, rows)


async def newest(db: Transaction, chat_id: int, subject: str) -> int | None:
    message_id: int | None = await db.scalar(_LAST_POST, {"chat": chat_id, "about": subject})
    return message_id
