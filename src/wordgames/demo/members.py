"""Who is in a chat, and who may write there without being a person."""

from typing import NamedTuple

from wordgames.demo.chats import Chat
from wordgames.demo.errors import Json

ADMINS = ("creator", "administrator")

_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)


class Stranger(NamedTuple):
    """A sender who is no user. With a `chat`, the `profile` is only Telegram's placeholder."""

    profile: Json
    chat: Json | None = None


OTHER_BOT = Stranger({"id": 5_000_000_001, "is_bot": True, "first_name": "Other", "username": "other_bot"})
CHANNEL = Stranger(
    {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"},
    {"id": -1_009_000_000_001, "type": "channel", "title": "A channel"},
)


def anonymous_admin(chat: Chat) -> Stranger:
    placeholder = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
    return Stranger(placeholder, chat.json)


def member_json(profile: Json, status: str) -> Json:
    details: dict[str, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": {"is_anonymous": False, "can_be_edited": False} | dict.fromkeys(_RIGHTS, True),
        "kicked": {"until_date": 0},
    }
    return {"user": profile, "status": status, **details.get(status, {})}


def tell_bot_status(chat: Chat, by: Json, old: str, new: str) -> Json:
    """Queues a my_chat_member update, and returns it."""
    telegram = chat.telegram
    change = {
        "chat": chat.json,
        "from": by,
        "date": telegram.date(),
        "old_chat_member": member_json(telegram.bot, old),
        "new_chat_member": member_json(telegram.bot, new),
    }
    return telegram.push({"my_chat_member": change})
