"""Chats and what was said in them."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from wordgames.demo.errors import Json
from wordgames.demo.files import File
from wordgames.demo.keyboards import Keyboard


class Content(NamedTuple):
    html: str
    text: str
    entities: list[Json]
    file: File | None = None


@dataclass(eq=False, slots=True)
class Message:
    """An edit changes it in place. `html` is the text as it was sent, `text` as it is read.

    With a photo or a document, both hold its caption.
    """

    id: int
    chat: "Chat" = field(repr=False)
    sender: Json = field(repr=False)
    date: int = field(repr=False)
    html: str = field(repr=False)
    text: str
    entities: list[Json] = field(default_factory=list, repr=False)
    file: File | None = None
    keyboard: Keyboard = field(default_factory=list)
    effect: str | None = None
    sticker: Json | None = field(default=None, repr=False)
    forwarded_from: str | None = field(default=None, repr=False)
    edits: int = 0
    edit_date: int | None = field(default=None, repr=False)

    @property
    def content(self) -> Content:
        return Content(self.html, self.text, self.entities, self.file)

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "document" else None

    @property
    def filename(self) -> str | None:
        return self.file.name if self.file else None

    def edit(self, content: Content) -> None:
        self.html, self.text, self.entities, self.file = content
        self.edits += 1
        self.edit_date = self.chat.date()
        self.chat.changed()

    def to_json(self) -> Json:
        body: Json = {"message_id": self.id, "from": self.sender, "chat": self.chat.json, "date": self.date}
        optional = {
            "caption" if self.file else "text": self.text,
            "caption_entities" if self.file else "entities": self.entities,
            **(self.file.to_json() if self.file else {}),
            "sticker": self.sticker,
            "effect_id": self.effect,
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
            "edit_date": self.edit_date,
        }
        return body | {key: value for key, value in optional.items() if value}


class Chat:
    """Keeps the newest `keep` messages: `history` has everybody's, `from_bot` only the bot's."""

    def __init__(self, json: Json, keep: int, date: Callable[[], int], changed: Callable[[], None]) -> None:
        self.json = json
        self.date = date
        self.changed = changed
        self.history: dict[int, Message] = {}
        self.from_bot: list[Message] = []
        self.blocked = False
        self._keep = keep
        # A bot's database outlives this server, and the ids in it must not name new messages.
        self._last_id = int(time.time())

    @property
    def private(self) -> bool:
        return bool(self.json["type"] == "private")

    def add(
        self, sender: Json, html: str, text: str, entities: list[Json], file: File | None = None
    ) -> Message:
        self._last_id += 1
        message = Message(self._last_id, self, sender, self.date(), html, text, entities, file)
        self.history[message.id] = message
        if sender["is_bot"]:
            self.from_bot.append(message)
        if len(self.history) > self._keep:
            self.remove(next(iter(self.history.values())))
        self.changed()
        return message

    def remove(self, message: Message) -> None:
        del self.history[message.id]
        if message.sender["is_bot"]:
            self.from_bot.remove(message)
        self.changed()
