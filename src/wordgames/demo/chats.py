"""Chats and what was said in them."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordgames.demo.checks.files import File
from wordgames.demo.checks.keyboards import Keyboard
from wordgames.demo.checks.markup import commands_in, parse
from wordgames.demo.errors import ApiError, Json
from wordgames.demo.hub import Hub

# The account that copies a channel's posts into its group.
TELEGRAM_ID = 777000
STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "🦊",
}


class Content(NamedTuple):
    html: str
    text: str
    entities: list[Json]
    file: File | None = None


def typed(text: str = "", file: File | None = None, *, html: bool = False) -> Content:
    """What a person sends. Commands are recognised, and `html` stands for their app's formatting menu."""
    plain, formatting = parse(text, "HTML") if html else (text, [])
    entities = sorted([*commands_in(plain), *formatting], key=lambda entity: entity["offset"])
    return Content(text, plain, entities, file)


@dataclass(eq=False, slots=True)
class Message:
    """An edit changes it in place. `html` is the text as it was sent, `text` as it is read.

    With a photo or a document, both hold its caption. `topic` is a forum's topic, and `thread` the
    first message of a chain of replies outside one, such as a channel's post. `service` holds the fields of a
    service message. `for_bot` tells whether it would pass a group's privacy mode, and `unheard` that it
    was held back.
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
    silent: bool = False
    topic: int | None = None
    thread: int | None = field(default=None, repr=False)
    reply_to: "Message | None" = field(default=None, repr=False)
    sender_chat: Json | None = field(default=None, repr=False)
    service: Json = field(default_factory=dict, repr=False)
    sticker: Json | None = field(default=None, repr=False)
    forwarded_from: str | None = field(default=None, repr=False)
    for_bot: bool = field(default=False, repr=False)
    unheard: bool = field(default=False, repr=False)
    reaction: str | None = None
    edits: int = 0
    edit_date: int | None = field(default=None, repr=False)

    @property
    def by_bot(self) -> bool:
        """Whether our bot sent it, and not another."""
        return self.sender is self.chat.hub.bot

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
        self.edit_date = self.chat.hub.date()
        self.chat.changed()

    def to_json(self, *, quoted: bool = False) -> Json:
        """A message that is `quoted` in another does not quote a third."""
        body: Json = {"message_id": self.id, "from": self.sender, "chat": self.chat.json, "date": self.date}
        # In a topic or a post's comments, a message that answers nobody answers their opening.
        opening = self.chat.topics.get(self.topic) if self.topic else self.chat.history.get(self.thread or 0)
        answered = self.reply_to or opening
        optional = {
            "caption" if self.file else "text": self.text,
            "caption_entities" if self.file else "entities": self.entities,
            **(self.file.to_json() if self.file else {}),
            "sender_chat": self.sender_chat,
            "is_automatic_forward": self.sender["id"] == TELEGRAM_ID,
            "message_thread_id": self.topic or self.thread,
            "is_topic_message": bool(self.topic),
            "reply_to_message": not quoted
            and answered is not self
            and answered
            and answered.to_json(quoted=True),
            "sticker": self.sticker,
            "effect_id": self.effect,
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
            "edit_date": self.edit_date,
        }
        return body | {key: value for key, value in optional.items() if value} | self.service


class Chat:
    """Keeps the newest messages: `history` has everybody's, `from_bot` only our bot's.

    While `refusal` is set, it answers every call of the bot's about this chat. `topics` has each topic's
    opening by its id.
    """

    def __init__(self, hub: Hub, json: Json, changed: Callable[[], None]) -> None:
        self.id: int = json["id"]
        self.hub = hub
        self.json = json
        self.changed = changed
        self.history: dict[int, Message] = {}
        self.from_bot: list[Message] = []
        self.topics: dict[int, Message] = {}
        self.blocked = False
        self.refusal: ApiError | None = None
        self._keep = hub.history
        # A bot's database outlives this server, and the ids in it must not name new messages.
        self._last_id = int(time.time())

    @property
    def private(self) -> bool:
        return bool(self.json["type"] == "private")

    def add(self, sender: Json, content: Content, **details: Any) -> Message:
        """`details` are more fields of the message. A reply stays in its topic or thread."""
        self._last_id += 1
        message = Message(self._last_id, self, sender, self.hub.date(), *content, **details)
        if answered := message.reply_to:
            message.topic = message.topic or answered.topic
            if self.json["type"] == "supergroup":
                message.thread = answered.thread or answered.id
        self.history[message.id] = message
        if message.by_bot:
            self.from_bot.append(message)
        if len(self.history) > self._keep:
            self.remove(next(iter(self.history.values())))
        self.changed()
        return message

    def remove(self, message: Message) -> None:
        del self.history[message.id]
        if message.by_bot:
            self.from_bot.remove(message)
        self.changed()
