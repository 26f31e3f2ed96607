"""Who is in a chat, and who may write there without being a person."""

from typing import NamedTuple

from wordgames.demo.chats import TELEGRAM_ID, Chat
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
_SENT = (
    "messages",
    "audios",
    "documents",
    "photos",
    "videos",
    "video_notes",
    "voice_notes",
    "other_messages",
)
_WITHHELD = (
    "can_send_polls",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
_LIMITS = {f"can_send_{kind}": True for kind in _SENT} | dict.fromkeys(_WITHHELD, False)


class Stranger(NamedTuple):
    """A sender who is no user. With a `chat`, the `profile` is only Telegram's placeholder."""

    profile: Json
    chat: Json | None = None


OTHER_BOT = Stranger({"id": 5_000_000_001, "is_bot": True, "first_name": "Other", "username": "other_bot"})
CHANNEL = Stranger(
    {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"},
    {"id": -1_009_000_000_001, "type": "channel", "title": "A channel"},
)
LINKED_CHANNEL = Stranger({"id": TELEGRAM_ID, "is_bot": False, "first_name": "Telegram"}, CHANNEL.chat)


def anonymous_admin(chat: Chat) -> Stranger:
    placeholder = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
    return Stranger(placeholder, chat.json)


def member_json(profile: Json, status: str, *, anonymous: bool = False, restricted: bool = False) -> Json:
    """A restriction outlives membership, and then `is_member` alone tells that somebody has gone."""
    if restricted and status in ("member", "left"):
        limits = {"is_member": status == "member", "until_date": 0} | _LIMITS
        return {"user": profile, "status": "restricted", **limits}
    details: dict[str, Json] = {
        "creator": {"is_anonymous": anonymous},
        "administrator": {"is_anonymous": anonymous, "can_be_edited": False} | dict.fromkeys(_RIGHTS, True),
        "kicked": {"until_date": 0},
    }
    return {"user": profile, "status": status, **details.get(status, {})}


def tell_bot_status(chat: Chat, by: Json, old: Json, new: Json) -> Json:
    """Queues a my_chat_member update, and returns it."""
    change = {
        "chat": chat.json,
        "from": by,
        "date": chat.hub.date(),
        "old_chat_member": old,
        "new_chat_member": new,
    }
    return chat.hub.push({"my_chat_member": change})
