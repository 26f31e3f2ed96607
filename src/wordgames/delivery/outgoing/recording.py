"""Writing down what the channels have sent, and what they could not."""

import logging
from datetime import timedelta

from wordgames.delivery.outgoing.channel import Report, Sent, Stop
from wordgames.model import keyboards
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.traffic import buttons, chats, outbox, posts
from wordgames.storage.traffic.buttons import Appearance
from wordgames.storage.traffic.outbox import Lease, Removed

log = logging.getLogger(__name__)

# A chat that has failed so often in a row loses the messages that have waited so long.
EXPIRE_AFTER_FAILURES = 3
EXPIRE_AFTER = timedelta(hours=24)


async def record(db: Transaction, reports: list[Report], lease: Lease) -> set[int]:
    """Returns the rows whose lease was lost, to another replica or to an erasure."""
    sent_rows = {row for it in reports for row in it.sent_rows}
    removed = await outbox.remove(db, sent_rows, lease)
    groups = (it for it in reports if it.chat_id < 0 and not removed.keys().isdisjoint(it.sent_rows))
    await outbox.reserve(db, {it.chat_id: it.rest for it in groups}, lease)
    # A row that was gone already may be an erased player's, of whom nothing must be written.
    sent = [it for report in reports for it in report.sent if it.message.rows[-1] in removed]
    await _record_sent(db, sent, removed, lease)
    for report in reports:
        if report.stop:
            await _hand_back(db, report, report.stop, lease)
    wanted = {row for it in reports if it.renew and not it.stop for row in it.unsent_rows}
    return (sent_rows - removed.keys()) | (wanted - await outbox.renew(db, wanted, lease))


async def _record_sent(db: Transaction, sent: list[Sent], removed: dict[int, Removed], lease: Lease) -> None:
    newest = {(it.message.to.chat_id, it.post[0]): (it.post[1], it.receipt.layout) for it in sent if it.post}
    await posts.record(db, newest, lease.now)
    edited = {(it.message.to.chat_id, message_id) for it in sent for message_id in it.receipt.edited}
    before = await posts.layouts(db, edited)
    appearances, layouts = [], before.copy()
    for it in sent:
        appearances += _appearances(it, [removed[row] for row in it.message.rows if row in removed], layouts)
    await posts.change_layouts(db, dict(sorted(layouts.items() - before.items())))
    await buttons.record(db, appearances)
    for chat_id, last in {it.message.to.chat_id: it for it in sent}.items():
        if last.receipt.unreachable:
            chats.mark_unreachable(db, chat_id, lease.now)


def _appearances(sent: Sent, rows: list[Removed], layouts: dict[posts.Message, str]) -> list[Appearance]:
    """Which buttons are new, on which message and to whom. `rows` are those that were merged into it.

    It keeps `layouts`, those of the recorded posts, up to date.
    """
    message, receipt, chat_id = sent.message, sent.receipt, sent.message.to.chat_id
    players = {row.player_id for row in rows}
    new: dict[tuple[int, int | None], str] = {}
    for message_id in receipt.edited:
        earlier, changed = layouts.get((chat_id, message_id)), True
        if message_id in message.tapped and not message.view.job:
            for row in rows:
                new[message_id, row.player_id] = new.get((message_id, row.player_id), "") + row.new_buttons
            changed = bool(message.view.subject and any(row.new_buttons for row in rows))
        else:
            layout = receipt.layout if message.view.job else keyboards.added(receipt.layout, earlier or "")
            new |= {(message_id, player_id): layout for player_id in players}
        if changed and earlier is not None:
            layouts[chat_id, message_id] = receipt.layout
    if receipt.new_message:
        new |= {(receipt.new_message, player_id): receipt.layout for player_id in players}
    return [
        Appearance(chat_id, message_id, player_id, layout, sent.at)
        for (message_id, player_id), layout in new.items()
        if layout
    ]


async def _hand_back(db: Transaction, report: Report, stop: Stop, lease: Lease) -> None:
    if stop.failed and stop.failed.failures + 1 >= EXPIRE_AFTER_FAILURES and not stop.moved_to:
        expired = await outbox.expire(db, report.unsent_rows, lease, lease.now - EXPIRE_AFTER)
        if expired:
            log.warning("%d messages are dropped, as their chat has failed for a day", expired)
    due = lease.now + timedelta(seconds=stop.retry_in)
    await outbox.release(db, report.unsent_rows, lease, due, stop.failed.rows if stop.failed else ())
    if stop.moved_to:
        await outbox.redirect(db, report.chat_id, stop.moved_to)
