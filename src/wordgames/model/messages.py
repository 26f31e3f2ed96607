"""Messages on their way to Telegram, and taps on those that have arrived."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Any


@dataclass(frozen=True)
class Address:
    """`topic` is one of a forum's."""

    chat_id: int
    topic: int | None = None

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
    """`message_date` is when the message was sent, by Telegram's clock. `layout` is that of its buttons."""

    chat_id: int
    player_id: int
    message_id: int
    message_date: int
    data: str
    arrived: datetime
    layout: str = ""
