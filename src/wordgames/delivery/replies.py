"""What a turn answers with, and how that is written to the outbox."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wordgames.delivery.telegram import Json
from wordgames.model.messages import Address, Lane, Outgoing
from wordgames.storage import outbox
from wordgames.storage.database import Transaction

Keyboard = Sequence[Sequence[Json]]


@dataclass(frozen=True)
class View:
    """A message in HTML. An edit with no text changes only the keyboard."""

    text: str = ""
    keyboard: Keyboard = ()
    effect: str | None = None
    silent: bool = False
    # A picture, or with a `filename` a file. The text is its caption, and goes alone if that fails.
    attachment: bytes | None = None
    filename: str | None = None
    # Slow work that makes the message when it is sent, outside any transaction. Its "name" says which.
    # If the work fails, the view is sent as it is.
    job: Json | None = None
    # What it shows, such as one round. A newer message on the subject replaces an edit that still waits.
    subject: str | None = None
    # Whether a newer one replaces this message too, while it waits. Its `notes`, lines below the text, stay.
    mergeable: bool = False
    notes: Sequence[str] = ()
    # An edit that is not worth a new message, should the old one be gone.
    optional: bool = False

    def outgoing(self, to: Address, lane: Lane, message_id: int | None = None) -> Outgoing:
        payload = {
            name: it for name, it in vars(self).items() if it and name not in ("attachment", "subject")
        }
        return Outgoing(to, lane, payload, self.subject, message_id, self.attachment)

    @classmethod
    def of(cls, message: Outgoing) -> "View":
        return cls(**message.payload, attachment=message.attachment, subject=message.subject)


@dataclass(frozen=True)
class Reply:
    send: Sequence[View] = ()
    # Replaces the tapped message, and the newest one on its subject.
    edit: View | None = None
    # Replaces only the newest message on its subject.
    refresh: View | None = None
    # Plain text, for a tap.
    toast: str = ""
    # To other chats.
    notify: Sequence[tuple[Address, View]] = ()
    # The edit leaves every button where it is, and doing what it did.
    steady: bool = False

    def then(self, view: View) -> "Reply":
        return replace(self, send=[*self.send, view])

    def outgoing(self, to: Address, tapped: int | None = None) -> Iterator[Outgoing]:
        if self.edit:
            yield self.edit.outgoing(to, Lane.EDIT, tapped)
        if self.refresh:
            yield self.refresh.outgoing(to, Lane.EDIT)
        for address, view in (*((to, view) for view in self.send), *self.notify):
            yield view.outgoing(address, Lane.REPLY)


async def broadcast(db: Transaction, messages: Sequence[tuple[Address, View]], now: datetime) -> None:
    """Messages that nobody is waiting for. The caller keeps to Telegram's rate."""
    await outbox.add(db, [view.outgoing(to, Lane.BROADCAST) for to, view in messages], now)
