"""A person with Telegram open: what they can do, and what they see."""

import hmac
import json
from collections.abc import Callable
from datetime import datetime
from urllib.parse import quote, urlencode
from uuid import uuid4

from wordgames.demo.changes import Changes
from wordgames.demo.chats import STICKER, Chat, Message, typed
from wordgames.demo.errors import Json
from wordgames.demo.hub import Hub
from wordgames.demo.members import member_json, tell_bot_status


class User:
    """Made by `Telegram.user`. Each action queues an update for the bot and returns it."""

    def __init__(self, hub: Hub, profile: Json) -> None:
        self.id: int = profile["id"]
        self.profile = profile
        self.toasts: list[str] = []
        self._hub = hub
        self._changes = Changes()
        self._last_text: Message | None = None
        names: Json = {key: profile[key] for key in ("first_name", "last_name") if key in profile}
        self.chat = Chat(hub, {"id": self.id, "type": "private", **names}, self._changed)

    @property
    def messages(self) -> list[Message]:
        """The bot's messages to this user, oldest first. The oldest go as the chat's history fills."""
        return self.chat.from_bot

    async def until(self, predicate: Callable[[], object], timeout: float = 10) -> None:  # noqa: ASYNC109
        """Waits until the predicate holds. The TimeoutError tells what the user saw instead."""
        if not await self._changes.until(predicate, timeout):
            raise TimeoutError(
                f"User {self.id} waited {timeout} s. Last messages: {self.messages[-2:]}, "
                f"toasts: {self.toasts[-2:]}, rejected calls: {self._hub.rejections[-2:]}"
            )

    def send(
        self,
        text: str,
        *,
        date: datetime | float | None = None,
        reply_to: Message | None = None,
        html: bool = False,
    ) -> Json:
        """With `html`, the text's tags arrive as entities."""
        self._last_text = message = self.chat.add(self.profile, typed(text, html=html), reply_to=reply_to)
        if date is not None:
            message.date = _unix(date)
        return self._deliver(message)

    def send_sticker(self) -> Json:
        return self._deliver(self.chat.add(self.profile, typed(), sticker=STICKER))

    def send_photo(self, caption: str = "") -> Json:
        return self._deliver(self.chat.add(self.profile, typed(caption, self._hub.files.snapshot)))

    def pin(self, message: Message) -> Json:
        service = {"pinned_message": message.to_json(quoted=True)}
        return self._deliver(self.chat.add(self.profile, typed(), service=service))

    def edit_last(self, text: str) -> Json:
        """Edits the last text that this user sent. Raises ValueError if there is none."""
        message = self._last_text
        if message is None:
            raise ValueError("This user has sent no text to edit")
        message.edit(typed(text))
        return self._hub.push({"edited_message": message.to_json()})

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
        return self._hub.push({"callback_query": query})

    def block(self) -> Json:
        return self._set_blocked(True)

    def unblock(self) -> Json:
        return self._set_blocked(False)

    def allow_writing(self) -> Json:
        """Says yes to a Mini App that asks whether the bot may write to them."""
        service = {"write_access_allowed": {"from_request": True}}
        return self._deliver(self.chat.add(self.profile, typed(), service=service))

    def init_data(self, auth_date: datetime | float | None = None, start_param: str = "") -> str:
        """What Telegram hands to a Mini App that this user opens, signed with the bot's token.

        `start_param` is the payload of the `startapp` link that they followed.
        """
        user = {key: value for key, value in self.profile.items() if key != "is_bot"}
        if not (self.chat.refusal or self.chat.blocked):
            user["allows_write_to_pm"] = True
        fields = {
            "auth_date": str(_unix(self._hub.date() if auth_date is None else auth_date)),
            "query_id": uuid4().hex,
            "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
        }
        if start_param:
            fields["start_param"] = start_param
        key = hmac.digest(b"WebAppData", self._hub.token.encode(), "sha256")
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return urlencode(
            fields | {"hash": hmac.digest(key, signed.encode(), "sha256").hex()}, quote_via=quote
        )

    def show_toast(self, text: str, *, alert: bool) -> None:
        self.toasts.append(text)
        del self.toasts[: -self._hub.history]
        self._changed()
        for watcher in self._hub.toast_watchers:
            watcher(self.id, text, alert)

    def _set_blocked(self, blocked: bool) -> Json:
        self.chat.blocked = blocked
        self.chat.changed()
        bot = self._hub.bot
        old, new = ("member", "kicked") if blocked else ("kicked", "member")
        return tell_bot_status(self.chat, self.profile, member_json(bot, old), member_json(bot, new))

    def _deliver(self, message: Message) -> Json:
        self.chat.refusal = None
        return self._hub.push({"message": message.to_json()})

    def _changed(self) -> None:
        self._changes.announce()
        self._hub.changes.announce()


def _unix(moment: datetime | float) -> int:
    return int(moment.timestamp() if isinstance(moment, datetime) else moment)
