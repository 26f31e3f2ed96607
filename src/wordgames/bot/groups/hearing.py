"""Telling what is meant for the bot from a group's chatter, at a glance and without the database."""

from dataclasses import dataclass
from typing import Any

from wordgames.bot.routing import Invocation
from wordgames.delivery.updates import Incoming, field
from wordgames.engine.alphabets import ALPHABETS, read_word
from wordgames.engine.fillword import WORD_LENGTHS
from wordgames.i18n import closest_language
from wordgames.services.groups.turn import Visitor
from wordgames.views.buttons import AskToGiveUp

_PRESENT = ("member", "administrator", "restricted")
# With room for the punctuation that phones add.
_LONGEST_PLAIN = 2 * max(WORD_LENGTHS)


@dataclass(frozen=True)
class Tapped:
    data: str


@dataclass(frozen=True)
class Word:
    """A reply to the bot, or else a plain word. `board` is the round whose board was replied to."""

    text: str
    is_reply: bool = False
    board: str | None = None


@dataclass(frozen=True)
class Membership:
    added: bool


@dataclass(frozen=True)
class Upgraded:
    old_chat: int
    new_chat: int


@dataclass(frozen=True)
class Left:
    player_id: int


Heard = Invocation | Tapped | Word | Membership | Upgraded | Left


def hear(update: Incoming, bot_id: int, username: str) -> Heard | None:
    """None for chatter."""
    if "channel" in (field(update.body, str, it, "chat", "type") for it in ("my_chat_member", "message")):
        return None
    if update.button is not None:
        return Tapped(update.button)
    if change := update.body.get("my_chat_member"):
        was, now = (
            field(change, str, it, "status") in _PRESENT for it in ("old_chat_member", "new_chat_member")
        )
        return Membership(now) if now != was else None
    message = update.body.get("message")
    if upgrade := update.upgrade:
        return Upgraded(*upgrade)
    if leaver := field(message, int, "left_chat_member", "id"):
        return None if leaver == bot_id else Left(leaver)
    if not (text := update.text) or (field(message, bool, "from", "is_bot") and not _is_anonymous(update)):
        return None
    if invocation := Invocation.of_text(text):
        return invocation if invocation.addressee in ("", username.lower()) else None
    return _word(text.strip(), update, bot_id)


def _word(text: str, update: Incoming, bot_id: int) -> Word | None:
    if len(text.split(maxsplit=1)) != 1:
        return None
    answered = field(update.body, dict, "message", "reply_to_message")
    # In a topic, a message that answers nobody carries the topic's opening.
    if answered and not (update.chat and answered.get("message_id") == update.chat.topic):
        board = _board_of(answered)
        ours = field(answered, int, "from", "id") == bot_id and (board or "reply_markup" not in answered)
        return Word(text, True, board) if ours and any(map(str.isalpha, text)) else None
    if len(text) > _LONGEST_PLAIN or _is_anonymous(update):
        return None
    words = (read_word(text, alphabet) for alphabet in ALPHABETS.values())
    return Word(text) if any(isinstance(it, str) and len(it) in WORD_LENGTHS for it in words) else None


def _board_of(message: Any) -> str | None:
    rows = field(message, list, "reply_markup", "inline_keyboard")
    last = rows[-1][-1] if rows and isinstance(rows[-1], list) and rows[-1] else None
    prefix, _, round_id = (field(last, str, "callback_data") or "").partition(":")
    return round_id if prefix == AskToGiveUp.__prefix__ else None


def _is_anonymous(update: Incoming) -> bool:
    return bool(field(update.body, dict, "message", "sender_chat"))


def visitor_of(update: Incoming) -> Visitor:
    """A sender who writes in the name of the group itself is one of its admins."""
    language = closest_language(update.language)
    if _is_anonymous(update):
        sender = field(update.body, int, "message", "sender_chat", "id")
        return Visitor(language=language, is_admin=bool(update.chat and sender == update.chat.chat_id))
    return Visitor(update.user_id, update.name, language)
