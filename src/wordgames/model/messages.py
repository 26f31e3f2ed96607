"""Messages on their way to Telegram, and taps on those that have arrived."""

import re
from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Any

from wordgames.model.keyboards import Actions

# Nobody can type this, as their text is escaped.
_NAMED = re.compile(r"<named (\d+)>(.*?)<otherwise>(.*?)</named>", re.DOTALL)


@dataclass(frozen=True)
class Address:
    """`topic` is one of a forum's. `thread` is a channel's post, in whose comments the message belongs."""

    chat_id: int
    topic: int | None = None
    thread: int | None = None

    @property
    def private(self) -> bool:
        return self.chat_id > 0


class Lane(IntEnum):
    REPLY = 0
    EDIT = 1
    BROADCAST = 2


@dataclass(frozen=True)
class Outgoing:
    """A row of the outbox. An edit changes `message_id`, and the newest message on its `subject`."""

    to: Address
    lane: Lane
    payload: dict[str, Any]
    subject: str | None = None
    message_id: int | None = None
    attachment: bytes | None = None
    failures: int = 0
    id: int = 0
    # The newest message on its subject when it was written: 0 for none, and None if that was not looked up.
    posted: int | None = None
    # The member whose update led to it. Only in a group.
    player_id: int | None = None
    # The layout of an edit's buttons, less those that the tapped message has already.
    new_buttons: str | None = None


@dataclass(frozen=True)
class Tap:
    """`message_date` is when the message was sent, by Telegram's clock. `actions` are its buttons'."""

    chat_id: int
    player_id: int
    message_id: int
    message_date: int
    data: str
    arrived: datetime
    actions: Actions = ()


def named(player_id: int, html: str, otherwise: str) -> str:
    """Marks a name in a message's text or notes. If its player is erased first, `otherwise` is sent."""
    return f"{name_mark(player_id)}{html}<otherwise>{otherwise}</named>"


def name_mark(player_id: int) -> str:
    return f"<named {player_id}>"


def named_players(text: str) -> set[int]:
    return {int(it[1]) for it in _NAMED.finditer(text)}


def without_name(text: str, player_id: int) -> str:
    return _NAMED.sub(lambda it: it[3] if int(it[1]) == player_id else it[0], text)


def unmarked(text: str, erased: Container[int] = ()) -> str:
    """As it is shown."""
    return _NAMED.sub(lambda it: it[3] if int(it[1]) in erased else it[2], text)
