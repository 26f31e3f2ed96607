"""One open chat page: the actions that it asks for, and what it must be told."""

from wordgames.demo.chats import Chat, Content, Message
from wordgames.demo.checks.markup import MAX_TEXT
from wordgames.demo.errors import Json
from wordgames.demo.page.room import Room
from wordgames.demo.users import User

MAX_QUOTED = 100


class Tab:
    """Shows one player their private chat or the group. It is sent only the messages that changed."""

    def __init__(self, room: Room, user: User, *, in_group: bool) -> None:
        self.telegram = room.telegram
        self.news: list[Json] = []
        self._room = room
        self._sent_versions: dict[int, tuple[int, str | None]] = {}
        self._sent_frame: Json = {}
        self._open(user, in_group)

    def act(self, action: object) -> None:
        """Raises ValueError for anything that the page does not offer."""
        room, user, history = self._room, self._user, self._chat.history
        match action:
            case {"type": "open", "player": int(number)}:
                self._open(room.player(number), self._in_group)
            case {"type": "go", "group": bool(in_group)}:
                self._open(user, in_group)
            case {"type": "add", "name": str(name), "language": str(language)}:
                self._open(room.add(name.strip(), language), self._in_group)
            case {"type": "addBot", "payload": str() | None as payload}:
                room.group.add_bot(user, payload=payload)
                self._open(user, True)
            case {"type": "privacy", "on": bool(on)}:
                room.set_privacy_mode(on)
            case {"type": "send", "text": str(text), "replyTo": int(message_id)} if text.strip():
                self._send(text, history.get(message_id))
            case {"type": "send", "text": str(text)} if text.strip():
                self._send(text, None)
            case {"type": "sticker"} if self._in_group:
                room.group.send_sticker(user)
            case {"type": "sticker"}:
                user.send_sticker()
            case {"type": "tap", "message": int(message_id), "data": str(data)} if message_id in history:
                user.tap(history[message_id], data)
            case {"type": "share", "to": int(number), "text": str(text)}:
                name = user.profile["first_name"]
                room.player(number).chat.add(user.profile, Content(text, text, []), forwarded_from=name)
            case {"type": "app", "url": str(url)}:
                self.tell({"type": "app", "url": url, "initData": user.init_data()})
            case {"type": "mainApp", "payload": str(payload)} if self.telegram.main_app:
                init_data = user.init_data(start_param=payload)
                self.tell({"type": "app", "url": self.telegram.main_app, "initData": init_data})
            case {"type": "mainApp"}:
                raise ValueError("This bot has no main Mini App")
            case _:
                raise ValueError("The demo cannot do that")

    def toast(self, user_id: int, text: str, alert: bool) -> None:
        if user_id == self._user.id:
            self.tell({"type": "toast", "text": text, "alert": alert})

    def tell(self, event: Json) -> None:
        self.news.append(event)
        self.telegram.changes.announce()

    def has_news(self) -> bool:
        self._room.mark_read(self._user, self._chat)
        history = self._chat.history
        versions = {message.id: (message.edits, message.reaction) for message in history.values()}
        frame = self._frame()
        if (versions, frame) != (self._sent_versions, self._sent_frame):
            changed = [history[key] for key in versions if self._sent_versions.get(key) != versions[key]]
            bubbles = [_bubble(message, self._user) for message in changed]
            fresh = not self._sent_frame
            self.news.append(
                {"type": "chat", "fresh": fresh, "ids": list(versions), "messages": bubbles, **frame}
            )
            self._sent_versions, self._sent_frame = versions, frame
        return bool(self.news)

    @property
    def _chat(self) -> Chat:
        return self._room.group.chat if self._in_group else self._user.chat

    def _open(self, user: User, in_group: bool) -> None:
        self._user, self._in_group = user, in_group
        self._sent_versions, self._sent_frame = {}, {}
        self.telegram.changes.announce()

    def _send(self, text: str, reply_to: Message | None) -> None:
        # Telegram's clients split a long text too.
        for start in range(0, len(text), MAX_TEXT):
            part = text[start : start + MAX_TEXT]
            if self._in_group:
                self._room.group.send(self._user, part, reply_to=reply_to)
            else:
                self._user.send(part, reply_to=reply_to)

    def _frame(self) -> Json:
        """Everything around the messages."""
        telegram, room, user = self.telegram, self._room, self._user
        language = user.profile.get("language_code", "")
        group = room.group if self._in_group else None
        return {
            "bot": telegram.bot,
            "player": room.players.index(user) + 1,
            "language": language,
            "players": [self._card(number, each) for number, each in enumerate(room.players, 1)],
            "commands": [] if group and not group.has_bot else telegram.commands_for(user, group),
            "description": telegram.descriptions.get(language) or telegram.descriptions.get("", ""),
            "group": group and {"hasBot": group.has_bot, "privacyMode": telegram.privacy_mode},
            "unreadElsewhere": room.unread(user, user.chat if group else room.group.chat),
        }

    def _card(self, number: int, user: User) -> Json:
        return {
            "number": number,
            "name": user.profile["first_name"],
            "language": user.profile.get("language_code", ""),
            "unread": self._room.unread(user, user.chat),
        }


def _bubble(message: Message, reader: User) -> Json:
    own, file, answered = message.sender["id"] == reader.id, message.file, message.reply_to
    return {
        "id": message.id,
        "from": "service" if message.service else "bot" if message.by_bot else "player" if own else "friend",
        **_quote(message),
        "replyTo": answered and _quote(answered),
        "forwardedFrom": message.forwarded_from,
        "addsBot": message.service.get("new_chat_members") == [message.chat.hub.bot],
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "file": file
        and {
            "kind": file.kind,
            "url": f"files/{file.id}",
            "name": file.name,
            "bytes": len(file.content),
            "width": file.width,
            "height": file.height,
        },
        "keyboard": message.keyboard,
        "effect": message.effect,
        "sticker": message.sticker and message.sticker["emoji"],
        "reaction": message.reaction,
        "unheard": message.unheard,
        "edits": message.edits,
    }


def _quote(message: Message) -> Json:
    """How a message looks in a reply to it."""
    words = message.sticker["emoji"] if message.sticker else message.text or message.filename or ""
    return {"author": message.sender["first_name"], "excerpt": words[:MAX_QUOTED]}
