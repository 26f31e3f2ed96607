"""A group, a supergroup or a forum: what its members can do, and what of it the bot hears."""

from collections.abc import Callable, Sequence
from typing import Any

from wordgames.demo import members
from wordgames.demo.changes import Changes
from wordgames.demo.chats import STICKER, Chat, Content, Message, typed
from wordgames.demo.errors import ApiError, Json
from wordgames.demo.hub import Hub
from wordgames.demo.members import Stranger
from wordgames.demo.privacy import meant_for_bot
from wordgames.demo.users import User

SUPERGROUP_IDS = -(10**12)

_KINDS: dict[str, Json] = {
    "group": {"type": "group"},
    "supergroup": {"type": "supergroup"},
    "forum": {"type": "supergroup", "is_forum": True},
}


class Group:
    """Made by `Telegram.group`. An action returns its update, or None if the bot does not hear of it.

    The methods that send also take `reply_to`, a message, `topic`, an id from `open_topic`, and `thread`,
    the id of a `channel_post`.
    """

    def __init__(
        self, hub: Hub, number: int, kind: str, title: str, creator: User, enlist: Callable[["Group"], None]
    ) -> None:
        """`enlist` is called whenever the group gets an id."""
        self.creator = creator
        # By user id, for those who are in it now.
        self.statuses = {creator.id: "creator"}
        self.bot_status = "left"
        # Ids of the admins who write in the group's name, and of those who are restricted.
        self.anonymous: set[int] = set()
        self.restricted: set[int] = set()
        # Telegram applies the bot's setting at the moment when the bot is added.
        self.privacy_mode = hub.privacy_mode
        self.hears_bots = False
        self.hides_members = False
        self.allows_reactions = True
        # None is a forum's General topic.
        self.closed_topics: set[int | None] = set()
        self._hub = hub
        self._number = number
        self._enlist = enlist
        self._changes = Changes()
        self._chats: list[Chat] = []
        self._open_chat(kind, title)
        self.chat.refusal = ApiError(400, "Bad Request: chat not found")

    @property
    def chat(self) -> Chat:
        """An upgrade replaces it."""
        return self._chats[-1]

    @property
    def id(self) -> int:
        return self.chat.id

    @property
    def messages(self) -> list[Message]:
        """The bot's messages, oldest first, with those from before an upgrade."""
        return [message for chat in self._chats for message in chat.from_bot]

    @property
    def newest(self) -> Message:
        """The last message, whoever sent it."""
        return next(reversed(self.chat.history.values()))

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    @property
    def anonymous_admin(self) -> Stranger:
        return members.anonymous_admin(self.chat)

    def member(self, profile: Json) -> Json:
        """What the bot is told of a user, or of itself. Only admins see an anonymous admin."""
        who = profile["id"]
        status = self.bot_status if profile is self._hub.bot else self.statuses.get(who, "left")
        if who in self.anonymous and self.bot_status != "administrator":
            status = "left"
        return members.member_json(
            profile, status, anonymous=who in self.anonymous, restricted=who in self.restricted
        )

    async def until(self, predicate: Callable[[], object], timeout: float = 10) -> None:  # noqa: ASYNC109
        """Waits until the predicate holds. The TimeoutError tells what the group saw instead."""
        if not await self._changes.until(predicate, timeout):
            raise TimeoutError(
                f"Group {self.id} waited {timeout} s. Last messages: {self.messages[-2:]}, "
                f"rejected calls: {self._hub.rejections[-2:]}"
            )

    def send(self, sender: User | Stranger, text: str, *, html: bool = False, **place: Any) -> Json | None:
        return self._post(sender, typed(text, html=html), **place)

    def channel_post(self, text: str = "News") -> Message:
        """A post of the linked channel, as it is copied here. Its comments are a thread of replies."""
        self._post(members.LINKED_CHANNEL, typed(text))
        return self.newest

    def send_sticker(self, sender: User | Stranger, **place: Any) -> Json | None:
        return self._post(sender, typed(), sticker=STICKER, **place)

    def send_photo(self, sender: User | Stranger, caption: str = "", **place: Any) -> Json | None:
        return self._post(sender, typed(caption, self._hub.files.snapshot), **place)

    def edit(self, message: Message, text: str) -> Json | None:
        message.edit(typed(text, message.file))
        return self._deliver(message, "edited_message")

    def pin(self, user: User, message: Message) -> Json | None:
        return self._announce(user, {"pinned_message": message.to_json(quoted=True)}, topic=message.topic)

    def join(self, user: User) -> Json | None:
        self.statuses.setdefault(user.id, "member")
        return self._announce(user, {"new_chat_members": [user.profile]})

    def leave(self, user: User, *, quietly: bool = False) -> Json | None:
        """A large group does not always tell who has left."""
        update = None if quietly else self._announce(user, {"left_chat_member": user.profile})
        del self.statuses[user.id]
        return update

    def promote(self, user: User, *, anonymous: bool = False) -> None:
        """An anonymous admin's messages come in the group's name, but their taps in their own."""
        if user is not self.creator:
            self.statuses[user.id] = "administrator"
        self.anonymous = self.anonymous | {user.id} if anonymous else self.anonymous - {user.id}

    def restrict(self, user: User) -> None:
        """They may still write, and stay "restricted" after they leave."""
        self.restricted.add(user.id)

    def add_bot(self, by: User | None = None, *, payload: str | None = None) -> None:
        """With a payload, as through a `?startgroup=` link, which works even if the bot is here already."""
        by = by or self.creator
        if not self.has_bot:
            self.privacy_mode = self._hub.privacy_mode
            self._change_bot(by, "member")
            self._announce(by, {"new_chat_members": [self._hub.bot]})
        if payload is not None:
            self.send(by, f"/start@{self._hub.bot['username']} {payload}".strip())

    def promote_bot(self) -> None:
        self._change_bot(self.creator, "administrator")

    def restrict_bot(self, *, is_member: bool = True) -> None:
        self._change_bot(self.creator, "member" if is_member else "left", restrict=True)
        if not is_member:
            self.chat.refusal = ApiError(403, "Forbidden: bot is not a member of the supergroup chat")

    def remove_bot(self, by: User | None = None) -> None:
        by, kind = by or self.creator, self.chat.json["type"]
        self._announce(by, {"left_chat_member": self._hub.bot})
        self._change_bot(by, "left" if kind == "group" else "kicked")
        self.chat.refusal = ApiError(403, f"Forbidden: bot was kicked from the {kind} chat")

    def open_topic(self, name: str) -> int:
        if not self.chat.json.get("is_forum"):
            raise ValueError("Only a forum has topics")
        service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.chat.add(self.creator.profile, typed(), service=service)
        opening.topic = opening.id
        self.chat.topics[opening.id] = opening
        self._deliver(opening)
        return opening.id

    def close_topic(self, topic: int | None) -> None:
        self.closed_topics.add(topic)
        self._announce(self.creator, {"forum_topic_closed": {}}, topic=topic)

    def reopen_topic(self, topic: int | None) -> None:
        self.closed_topics.remove(topic)
        self._announce(self.creator, {"forum_topic_reopened": {}}, topic=topic)

    def delete_topic(self, topic: int) -> None:
        """Its messages go with it, and the bot is not told."""
        del self.chat.topics[topic]
        for message in [each for each in self.chat.history.values() if each.topic == topic]:
            self.chat.remove(message)

    def upgrade(self, tell: Sequence[str] = ("old", "new"), *, kind: str = "supergroup") -> None:
        """Makes a basic group a supergroup or a forum, which has a new id.

        `tell` lists what the bot hears, in order: the service message of the "old" chat, that of the "new"
        one, and "member" for a my_chat_member in the new one.
        """
        old = self.chat
        if old.json["type"] != "group":
            raise ValueError("Only a basic group can be upgraded")
        self._open_chat(kind, old.json["title"])
        self.chat.refusal = old.refusal
        old.refusal = ApiError(
            400, "Bad Request: group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.id
        )
        profile, chat = self.anonymous_admin
        notices = {
            "old": old.add(self.creator.profile, typed(), service={"migrate_to_chat_id": self.id}),
            "new": self.chat.add(
                profile, typed(), sender_chat=chat, service={"migrate_from_chat_id": old.id}
            ),
        }
        for notice in tell:
            if notice == "member":
                absent = members.member_json(self._hub.bot, "left")
                members.tell_bot_status(self.chat, self.creator.profile, absent, self.member(self._hub.bot))
            else:
                self._deliver(notices[notice])

    def _open_chat(self, kind: str, title: str) -> None:
        chat_id = -self._number if kind == "group" else SUPERGROUP_IDS - self._number
        self._chats.append(Chat(self._hub, {"id": chat_id, "title": title, **_KINDS[kind]}, self._changed))
        self._enlist(self)

    def _change_bot(self, by: User, status: str, *, restrict: bool = False) -> None:
        bot = self._hub.bot
        old = self.member(bot)
        self.bot_status, self.chat.refusal = status, None
        if restrict:
            self.restricted.add(bot["id"])
        members.tell_bot_status(self.chat, by.profile, old, self.member(bot))

    def _announce(self, user: User, service: Json, topic: int | None = None) -> Json | None:
        return self._post(user, typed(), service=service, topic=topic)

    def _post(self, sender: User | Stranger, content: Content, **details: Any) -> Json | None:
        if isinstance(sender, User) and sender.id in self.anonymous:
            sender = self.anonymous_admin
        if isinstance(sender, Stranger):
            details["sender_chat"] = sender.chat
        elif sender.id not in self.statuses:
            raise ValueError(f"User {sender.id} is not in this group")
        message = self.chat.add(sender.profile, content, **details)
        message.for_bot = meant_for_bot(message)
        return self._deliver(message)

    def _deliver(self, message: Message, kind: str = "message") -> Json | None:
        if not self.has_bot or (message.sender is members.OTHER_BOT.profile and not self.hears_bots):
            return None
        if self.privacy_mode and self.bot_status == "member" and not (message.for_bot or message.service):
            message.unheard = True
            return None
        return self._hub.push({kind: message.to_json()})

    def _changed(self) -> None:
        self._changes.announce()
        self._hub.changes.announce()
