"""What a turn answers with, and how that is written to the outbox."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from wordgames.delivery.telegram import Json
from wordgames.model import keyboards
from wordgames.model.messages import Address, Lane, Outgoing, Tap
from wordgames.model.play.screens import INFORMATION, Sort
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.traffic import outbox

Keyboard = Sequence[Sequence[Json]]


@dataclass(frozen=True)
class View:
    """A message in HTML. An edit with no text changes only the keyboard."""

    # What a word that is typed under it means. The turn acts on that, so it is not sent or stored.
    sort: Sort = field(kw_only=True)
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
    # The text that the message before it on its subject is left with, so that only one is live.
    retires: str = ""
    # Topics to try in turn, should its own be closed or deleted. 0 is General.
    elsewhere: Sequence[int] = ()

    def editing(self, to: Address, tap: Tap | None) -> Outgoing:
        if tap and not tap.actions:
            # The tap did not bring its message's buttons, so none can be told to be new.
            layout = ""
        elif self.job:
            layout = keyboards.ANY_BUTTON
        else:
            layout = keyboards.layout_of(keyboards.actions_of(self.keyboard), tap.actions if tap else ())
        return self.outgoing(to, Lane.EDIT, tap.message_id if tap else None, layout)

    def outgoing(
        self, to: Address, lane: Lane, message_id: int | None = None, new_buttons: str | None = None
    ) -> Outgoing:
        payload = {
            name: it
            for name, it in vars(self).items()
            if it and name not in ("attachment", "subject", "sort")
        }
        return Outgoing(to, lane, payload, self.subject, message_id, self.attachment, new_buttons=new_buttons)

    @classmethod
    def of(cls, message: Outgoing) -> "View":
        return cls(
            **message.payload, attachment=message.attachment, subject=message.subject, sort=INFORMATION
        )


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

    @property
    def newest(self) -> View | None:
        """The screen that it leaves the player looking at."""
        return self.send[-1] if self.send else self.edit

    def then(self, view: View) -> "Reply":
        return replace(self, send=[*self.send, view])

    def outgoing(self, to: Address, player_id: int | None = None, tap: Tap | None = None) -> list[Outgoing]:
        """`player_id` is who is being answered."""
        edits = [view.editing(to, it) for view, it in ((self.edit, tap), (self.refresh, None)) if view]
        sends = [*((to, view) for view in self.send), *self.notify]
        messages = edits + [view.outgoing(address, Lane.REPLY) for address, view in sends]
        return [it if it.to.private else replace(it, player_id=player_id) for it in messages]


async def broadcast(db: Transaction, messages: Sequence[tuple[Address, View]], now: datetime) -> None:
    """Messages that nobody is waiting for. The caller keeps to Telegram's rate."""
    await outbox.add(db, [view.outgoing(to, Lane.BROADCAST) for to, view in messages], now)


async def refresh(db: Transaction, messages: Sequence[tuple[Address, View]], now: datetime) -> None:
    """Edits the newest message on each one's subject, if it is still there. Nobody is waiting for that."""
    await outbox.add(
        db, [replace(view, optional=True, mergeable=False).editing(to, None) for to, view in messages], now
    )
