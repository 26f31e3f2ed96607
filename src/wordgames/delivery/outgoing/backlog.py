"""One chat's unsent messages: which of them merge, and when the next may go."""

from dataclasses import dataclass, field, replace

from wordgames.delivery.replies import View
from wordgames.model.messages import Address, Lane, Outgoing

MAX_NOTES = 10


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    # Between two edits in a private chat.
    edits: float = 1.0
    # Telegram allows a group 20 messages a minute, edits included: here 5 at once, and 14 more.
    group: float = 4.1
    group_burst: int = 5
    # Between two looks at the outbox: with nothing to send, and otherwise at the most and at the least.
    asleep: float = 2.0
    idle: float = 0.25
    busy: float = 0.015


@dataclass(frozen=True)
class Pending:
    """One message or edit. It stands for the `rows` of the outbox that were merged into it."""

    to: Address
    view: View
    is_edit: bool
    rows: tuple[int, ...]
    tapped: frozenset[int]
    failures: int
    posted: int | None
    # Whether it has had to wait since it was read from the outbox.
    waited: bool = False

    @classmethod
    def of(cls, row: Outgoing) -> "Pending":
        tapped = frozenset([row.message_id] if row.message_id else [])
        return cls(row.to, View.of(row), row.lane is Lane.EDIT, (row.id,), tapped, row.failures, row.posted)

    @property
    def about(self) -> object:
        """Only messages about the same thing merge, and never across topics or threads."""
        return (self.to, self.view.subject) if self.view.subject else self.tapped

    def merged_into(self, newer: "Pending") -> "Pending":
        old, new = self.view, newer.view
        if not (new.text or new.job):
            new = replace(old, keyboard=new.keyboard if newer.is_edit else old.keyboard, notes=new.notes)
        is_edit = self.is_edit and newer.is_edit
        return Pending(
            newer.to,
            replace(
                new,
                notes=[*old.notes, *new.notes][-MAX_NOTES:],
                mergeable=old.mergeable or newer.view.mergeable,
            ),
            is_edit,
            self.rows + newer.rows,
            self.tapped | newer.tapped if is_edit else frozenset(),
            self.failures,
            newer.posted,
        )


@dataclass
class Backlog:
    """New messages keep their order, and pass an edit that has to wait. Times are the clock's `elapsed`."""

    pace: Pace
    waiting: list[Pending] = field(default_factory=list)
    # When the chat has its whole allowance back.
    rested_at: float = 0

    def add(self, row: Outgoing) -> None:
        new = Pending.of(row)
        older = next((it for it in reversed(self.waiting) if new.about and it.about == new.about), None)
        if older and older.view.mergeable and row.id < older.rows[-1]:
            # It has followed a group to its new chat, and is not the newer of the two.
            self.waiting[self.waiting.index(older)] = new.merged_into(older)
        elif older and older.view.mergeable:
            self.waiting[self.waiting.index(older)] = older.merged_into(new)
        elif older and older.is_edit:
            self.waiting.remove(older)
            self.waiting.append(older.merged_into(new))
        else:
            self.waiting.append(new)

    def next_up(self, now: float) -> tuple[Pending, float]:
        """With the seconds that it must still wait."""
        return min(((it, max(0, self._ready_at(it) - now)) for it in self.waiting), key=lambda it: it[1])

    def spend(self, sent: Pending, calls: int, now: float) -> None:
        if not sent.to.private:
            self.rested_at = max(self.rested_at, now) + calls * self.pace.group
        elif sent.is_edit:
            self.rested_at = now + self.pace.edits

    def _ready_at(self, pending: Pending) -> float:
        if not pending.to.private:
            return self.rested_at - (self.pace.group_burst - 1) * self.pace.group
        return self.rested_at if pending.is_edit else 0
