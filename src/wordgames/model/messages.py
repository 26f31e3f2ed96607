"""Messages on their way to Telegram."""

from dataclasses import dataclass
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
