"""When a button appeared, so that a tap can count only if the player could have seen it.

In a private chat every change is new to its player. In a group it is new only to those who caused it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Text,
    and_,
    bindparam,
    exists,
    func,
    insert,
    or_,
    select,
)

from wordgames.model import keyboards
from wordgames.model.messages import Tap
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import Moment, new_buttons, outbox, posts
from wordgames.storage.traffic.jobs import CLOCK_SKEW

# A message's date is in whole seconds and from Telegram's clock, so it tells only this much.
RECENT_SECONDS = 5


@dataclass(frozen=True)
class Appearance:
    chat_id: int
    message_id: int
    player_id: int | None
    layout: str
    shown_at: datetime


_chat, _player, _message = (bindparam(f"tap_{it}", type_=BigInteger) for it in ("chat", "player", "message"))
# Apart from the tables of the statement that these are added to.
_unsent, _post = outbox.alias("unsent"), posts.alias("post")


def _concerns_player(table: Any) -> ColumnElement[bool]:
    return and_(table.c.chat_id == _chat, or_(table.c.chat_id == _player, table.c.player_id == _player))


def _has_button(layout: ColumnElement[str]) -> ColumnElement[bool]:
    return or_(layout == keyboards.ANY_BUTTON, layout.contains(bindparam("tap_button", type_=Text)))


_SHOWN_AT = select(func.max(new_buttons.c.shown_at)).where(
    _concerns_player(new_buttons),
    new_buttons.c.message_id == _message,
    _has_button(new_buttons.c.layout),
    new_buttons.c.shown_at < bindparam("tap_latest", type_=Moment),
)
_EDITS_THE_MESSAGE = or_(
    _unsent.c.message_id == _message,
    exists().where(
        _post.c.chat_id == _unsent.c.chat_id,
        _post.c.subject == _unsent.c.subject,
        _post.c.message_id == _message,
        ~_has_button(_post.c.layout),
    ),
)
# A message that was sent twice is recorded only as its later copy.
_NOT_RECORDED_YET = and_(
    bindparam("tap_recent", type_=Boolean),
    ~exists().where(new_buttons.c.chat_id == _chat, new_buttons.c.message_id >= _message),
)
# A message stays in the outbox for a moment after the player has it.
_GOING_OUT = exists().where(
    _concerns_player(_unsent),
    or_(and_(_has_button(_unsent.c.new_buttons), _EDITS_THE_MESSAGE), _NOT_RECORDED_YET),
)

# To add to a SELECT, which then takes `parameters`. `age` reads their values.
COLUMNS = (_SHOWN_AT.scalar_subquery(), _GOING_OUT)


def parameters(tap: Tap) -> dict[str, Any]:
    return {
        "tap_chat": tap.chat_id,
        "tap_player": tap.player_id,
        "tap_message": tap.message_id,
        "tap_button": keyboards.find(tap.actions, tap.data),
        "tap_recent": abs(tap.arrived.timestamp() - tap.message_date) < RECENT_SECONDS,
        "tap_latest": tap.arrived + CLOCK_SKEW,
    }


def age(tap: Tap, shown_at: datetime | None, going_out: bool) -> float:
    """Seconds for which the player can have seen the button. Infinite if it is old or unknown."""
    if going_out:
        return 0
    return max(0, (tap.arrived - shown_at).total_seconds()) if shown_at else inf


async def record(db: Transaction, appearances: Sequence[Appearance]) -> None:
    if appearances:
        await db.execute(insert(new_buttons), list(map(vars, appearances)))
