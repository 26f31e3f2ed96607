"""Reading a raw update, which may have any shape."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from wordgames.delivery.links import written_out
from wordgames.delivery.telegram import Json
from wordgames.model.keyboards import actions_of
from wordgames.model.messages import Address, Tap

# Telegram's dates are whole seconds and from another clock, so only a real delay is believed.
LATE_SECONDS = range(5, 2 * 24 * 3600)

# The fields that the bot reads. The others may hold values that aiogram does not know yet, and are dropped.
_USER: Json = dict.fromkeys(["id", "is_bot", "first_name", "last_name", "language_code"])
_CHAT: Json = dict.fromkeys(["id", "type", "title"])
_MEMBER: Json = dict.fromkeys(["status", "is_member"])
_PLACE: Json = {
    "chat": _CHAT,
    **dict.fromkeys(["message_id", "date", "message_thread_id", "is_topic_message"]),
}
_READ: Json = {
    "update_id": None,
    "message": {
        **_PLACE,
        **dict.fromkeys(["text", "has_media", "migrate_to_chat_id", "migrate_from_chat_id"]),
        "from": _USER,
        "sender_chat": _CHAT,
        "left_chat_member": _USER,
        "write_access_allowed": {"from_request": None},
        "reply_to_message": {
            **_PLACE,
            **dict.fromkeys(["reply_markup", "is_automatic_forward"]),
            "from": _USER,
            "sender_chat": _CHAT,
        },
    },
    "callback_query": {"id": None, "from": _USER, "chat_instance": None, "data": None, "message": _PLACE},
    "my_chat_member": {
        "chat": _CHAT,
        "from": _USER,
        "new_chat_member": _MEMBER,
        "old_chat_member": _MEMBER,
    },
}
# What people send. A message with none of it is Telegram's own: a pin, a new wallpaper.
_MEDIA = frozenset(
    "animation audio checklist contact dice document game live_photo location paid_media photo poll "  # noqa: SIM905
    "rich_message sticker story venue video video_note voice".split()
)


@dataclass(frozen=True)
class Incoming:
    """An update, and where it came from as far as that can be read without trusting its shape."""

    id: int
    body: Json
    arrived: datetime
    chat: Address | None
    user_id: int | None
    language: str | None
    message_id: int | None
    query_id: str | None
    written: int | None
    # With its message's buttons. Those are not in the body, as parsing them would cost more than a move.
    tap: Tap | None = None

    @classmethod
    def of(cls, update: Json, arrived: datetime) -> "Incoming":
        body = _kept(update, _READ)
        sent, tap = field(update, dict, "message"), field(body, dict, "callback_query")
        if sent and not _MEDIA.isdisjoint(sent):
            body["message"]["has_media"] = True
        if (words := field(sent, str, "text")) and "entities" in sent:
            body["message"]["text"] = written_out(words, sent["entities"])
        event = tap or field(body, dict, "message") or field(body, dict, "my_chat_member")
        place = field(tap, dict, "message") if tap else event
        user_id = field(event, int, "from", "id")
        chat_id = field(place, int, "chat", "id") or (user_id if tap else None)
        # Replies have a thread too, outside forums.
        topic = field(place, int, "message_thread_id") if field(place, bool, "is_topic_message") else None
        message_id, tapped = field(place, int, "message_id"), None
        keyboard = field(update, list, "callback_query", "message", "reply_markup", "inline_keyboard")
        if tap and chat_id and user_id and message_id:
            date, data = field(place, int, "date") or 0, field(tap, str, "data") or ""
            tapped = Tap(chat_id, user_id, message_id, date, data, arrived, actions_of(keyboard))
        return cls(
            id=update["update_id"],
            body=body,
            arrived=arrived,
            chat=Address(chat_id, topic, _thread_of(place, ours=bool(tap))) if chat_id else None,
            user_id=user_id,
            language=field(event, str, "from", "language_code"),
            message_id=message_id,
            query_id=field(tap, str, "id"),
            written=field(sent, int, "date"),
            tap=tapped,
        )

    def to_json(self) -> Json:
        """All that `of` reads."""
        if not self.tap or not self.tap.actions:
            return self.body
        keyboard = [[{"callback_data": it} for it in row] for row in self.tap.actions]
        query = self.body["callback_query"]
        message = query["message"] | {"reply_markup": {"inline_keyboard": keyboard}}
        return self.body | {"callback_query": query | {"message": message}}

    @property
    def moment(self) -> datetime:
        """When it counts. A message that an outage held up counts when Telegram received it."""
        if self.written and int(self.arrived.timestamp()) - self.written in LATE_SECONDS:
            return datetime.fromtimestamp(self.written, UTC)
        return self.arrived

    @property
    def text(self) -> str | None:
        text: str | None = field(self.body, str, "message", "text")
        return text

    @property
    def replied_to(self) -> Json | None:
        """The message that it answers. The opening of its topic or comments does not count."""
        answered: Json | None = field(self.body, dict, "message", "reply_to_message")
        if answered and self.chat and answered.get("message_id") in (self.chat.topic, self.chat.thread):
            return None
        return answered

    @property
    def button(self) -> str | None:
        """What a tapped button carries. None unless it is a tap."""
        return (field(self.body, str, "callback_query", "data") or "") if self.query_id else None

    def with_button(self, data: str) -> "Incoming":
        return replace(
            self, body=self.body | {"callback_query": self.body["callback_query"] | {"data": data}}
        )

    @property
    def name(self) -> str:
        sender = field(self.body, dict, "callback_query" if self.query_id else "message", "from")
        return " ".join(field(sender, str, part) or "" for part in ("first_name", "last_name")).strip()

    @property
    def upgrade(self) -> tuple[int, int] | None:
        """The old id and the new one, if it tells that a group has become a supergroup."""
        if not self.chat or self.chat.private:
            return None
        message = self.body.get("message")
        old, new = field(message, int, "migrate_from_chat_id"), field(message, int, "migrate_to_chat_id")
        return (old or self.chat.chat_id, new or self.chat.chat_id) if old or new else None

    @property
    def allows_writing(self) -> bool:
        """Whether the player has just told the Mini App that the bot may write to them."""
        return field(self.body, dict, "message", "write_access_allowed") is not None

    @property
    def has_media(self) -> bool:
        return bool(field(self.body, bool, "message", "has_media"))


def _thread_of(message: Json | None, *, ours: bool) -> int | None:
    """The channel's post that the message is a comment on.

    Any chain of replies has a thread's id. It is a post's if the message answers that post, or if the bot has
    replied in the chain, which it does nowhere else.
    """
    thread: int | None = field(message, int, "message_thread_id")
    if not thread or field(message, bool, "is_topic_message"):
        return None
    answered = message if ours else field(message, dict, "reply_to_message")
    if field(answered, int, "message_id") == thread:
        return thread if field(answered, bool, "is_automatic_forward") else None
    # Whoever writes in a chat's name is marked as a bot too.
    by_bot = field(answered, bool, "from", "is_bot") and not field(answered, dict, "sender_chat")
    return thread if ours or by_bot else None


def _kept(value: Any, wanted: Json | None) -> Any:
    if wanted is None or not isinstance(value, dict):
        return value
    return {key: _kept(inner, wanted[key]) for key, inner in value.items() if key in wanted}


def field(value: Any, kind: type, *path: str) -> Any:
    """The value at the end of the path, or None unless it is of this kind."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    if isinstance(value, int) and abs(value) >= 2**63:
        return None
    return value if isinstance(value, kind) else None
