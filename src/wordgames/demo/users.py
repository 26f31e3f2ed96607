"""A person with Telegram open: what they can do, and what they see."""

import hmac
import json
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode
from uuid import uuid4

from wordgames.demo.changes import Changes
from wordgames.demo.chats import Chat, Content, Message
from wordgames.demo.errors import Json
from wordgames.demo.markup import commands_in

if TYPE_CHECKING:
    from wordgames.demo.telegram import Telegram

_STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "🦊",
}


class User:
    """Made by `Telegram.user`. Each action queues an update for the bot and returns it."""

    def __init__(self, telegram: "Telegram", profile: Json) -> None:
        self.id: int = profile["id"]
        self.profile = profile
        self.toasts: list[str] = []
        self._telegram = telegram
        self._changes = Changes()
        self._last_text: Message | None = None
        names: Json = {key: profile[key] for key in ("first_name", "last_name") if key in profile}
        self.chat = self._open_chat({"id": self.id, "type": "private", **names})
        self._group: Chat | None = None

    @property
    def messages(self) -> list[Message]:
        """The bot's messages to this user, oldest first. The oldest go as the chat's history fills."""
        return self.chat.from_bot

    @property
    def group_messages(self) -> list[Message]:
        return self._group.from_bot if self._group else []

    async def until(self, predicate: Callable[[], object], timeout: float = 10) -> None:  # noqa: ASYNC109
        """Waits until the predicate holds. The TimeoutError tells what the user saw instead."""
        if not await self._changes.until(predicate, timeout):
            raise TimeoutError(
                f"User {self.id} waited {timeout} s. Last messages: {self.messages[-2:]}, "
                f"toasts: {self.toasts[-2:]}, rejected calls: {self._telegram.rejections[-2:]}"
            )

    def send(self, text: str, *, date: datetime | float | None = None) -> Json:
        self._last_text = message = self.chat.add(self.profile, text, text, commands_in(text))
        if date is not None:
            message.date = _unix(date)
        return self._telegram.push({"message": message.to_json()})

    def send_sticker(self) -> Json:
        message = self.chat.add(self.profile, "", "", [])
        message.sticker = _STICKER
        return self._telegram.push({"message": message.to_json()})

    def edit_last(self, text: str) -> Json:
        """Edits the last text that this user sent. Raises ValueError if there is none."""
        message = self._last_text
        if message is None:
            raise ValueError("This user has sent no text to edit")
        message.edit(Content(text, text, commands_in(text)))
        return self._telegram.push({"edited_message": message.to_json()})

    def send_in_group(self, text: str) -> Json:
        """Writes in a group of this user's own, which the bot is in."""
        if self._group is None:
            self._group = self._open_chat({"id": -(10**12) - self.id, "type": "supergroup", "title": "Group"})
        message = self._group.add(self.profile, text, text, commands_in(text))
        return self._telegram.push({"message": message.to_json()})

    def tap(self, message: Message, data: str) -> Json:
        """Any data goes, as from a modified client. A message that is gone arrives as inaccessible."""
        chat = message.chat
        gone = {"message_id": message.id, "chat": chat.json, "date": 0}
        query = {
            "id": str(uuid4().int >> 65),
            "from": self.profile,
            "chat_instance": str(chat.json["id"]),
            "message": message.to_json() if message.id in chat.history else gone,
            "data": data,
        }
        return self._telegram.push({"callback_query": query})

    def block(self) -> Json:
        return self._set_blocked(True)

    def unblock(self) -> Json:
        return self._set_blocked(False)

    def init_data(self, auth_date: datetime | float | None = None) -> str:
        """What Telegram hands to a Mini App that this user opens, signed with the bot's token."""
        user = {key: value for key, value in self.profile.items() if key != "is_bot"}
        fields = {
            "auth_date": str(_unix(self._telegram.date() if auth_date is None else auth_date)),
            "query_id": uuid4().hex,
            "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
        }
        key = hmac.digest(b"WebAppData", self._telegram.token.encode(), "sha256")
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return urlencode(
            fields | {"hash": hmac.digest(key, signed.encode(), "sha256").hex()}, quote_via=quote
        )

    def show_toast(self, text: str, *, alert: bool) -> None:
        self.toasts.append(text)
        del self.toasts[: -self._telegram.history]
        self._changed()
        for watcher in self._telegram.toast_watchers:
            watcher(self, text, alert)

    def _set_blocked(self, blocked: bool) -> Json:
        self.chat.blocked = blocked
        self.chat.changed()
        member = {"user": self._telegram.bot, "status": "member"}
        kicked = {"user": self._telegram.bot, "status": "kicked", "until_date": 0}
        change = {
            "chat": self.chat.json,
            "from": self.profile,
            "date": self._telegram.date(),
            "old_chat_member": member if blocked else kicked,
            "new_chat_member": kicked if blocked else member,
        }
        return self._telegram.push({"my_chat_member": change})

    def _open_chat(self, description: Json) -> Chat:
        chat = Chat(description, self._telegram.history, self._telegram.date, self._changed)
        self._telegram.chats[description["id"]] = chat
        return chat

    def _changed(self) -> None:
        self._changes.announce()
        self._telegram.changes.announce()


def _unix(moment: datetime | float) -> int:
    return int(moment.timestamp() if isinstance(moment, datetime) else moment)
