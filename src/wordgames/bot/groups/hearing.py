"""Telling what is meant for the bot from a group's chatter, at a glance and without the database."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any

from aiogram.filters import Filter
from aiogram.types import TelegramObject

from wordgames.bot.parsing import is_present
from wordgames.bot.routing import Invocation
from wordgames.delivery.updates import Incoming, field
from wordgames.engine.alphabets import read_word
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.i18n import closest_language
from wordgames.model.languages import Language
from wordgames.services.play.turn import Visitor
from wordgames.views.buttons import GiveUp, ShowAnswer, YesOrNo, read_move
from wordgames.views.groups.buttons import Setting

# Where it matters whether the sender is an admin.
_ADMIN_COMMANDS = ("settings", "language", "words", "giveup")
_ADMIN_BUTTONS = tuple(f"{it.__prefix__}:" for it in (Setting, GiveUp, ShowAnswer, YesOrNo))
# With room for the punctuation that phones add.
_LONGEST_PLAIN = 2 * max(WORD_LENGTHS)


@dataclass(frozen=True)
class Tapped:
    data: str


@dataclass(frozen=True)
class Word:
    """Anything that is said in reply to a board of the round `board`, or else a plain word."""

    text: str
    board: int | None = None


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


@dataclass
class IsHeard(Filter):
    kind: type[Heard]

    async def __call__(self, _event: TelegramObject, heard: Heard | None) -> bool:
        return isinstance(heard, self.kind)


def hear(update: Incoming, bot_id: int, username: str, languages: Mapping[str, Language]) -> Heard | None:
    """None for chatter."""
    if "channel" in (field(update.body, str, it, "chat", "type") for it in ("my_chat_member", "message")):
        return None
    if update.button is not None:
        return Tapped(update.button)
    if change := update.body.get("my_chat_member"):
        was, now = (is_present(field(change, dict, it)) for it in ("old_chat_member", "new_chat_member"))
        return Membership(now) if now != was else None
    message = update.body.get("message")
    if upgrade := update.upgrade:
        return Upgraded(*upgrade)
    if leaver := field(message, int, "left_chat_member", "id"):
        return None if leaver == bot_id else Left(leaver)
    if field(message, bool, "from", "is_bot") and not _is_anonymous(update):
        return None
    text = (update.text or "").strip()
    if invocation := Invocation.of_text(text):
        return invocation if invocation.addressee in ("", username.lower()) else None
    if not (answered := update.replied_to):
        return _plain_word(text, update, languages)
    board = _round_of(answered) if field(answered, int, "from", "id") == bot_id else None
    return Word(re.sub(rf"@{username}\b[,:]?", "", text, flags=re.IGNORECASE), board) if board else None


def _plain_word(text: str, update: Incoming, languages: Mapping[str, Language]) -> Word | None:
    if len(text) > _LONGEST_PLAIN or len(text.split()) != 1 or _is_anonymous(update):
        return None
    words = (read_word(text, it.alphabet) for it in languages.values())
    return Word(text) if any(isinstance(it, str) and len(it) in WORD_LENGTHS for it in words) else None


def _round_of(message: Any) -> int | None:
    """A board's last button gives up, or is a move if the round has ended."""
    rows = field(message, list, "reply_markup", "inline_keyboard")
    last = rows[-1][-1] if rows and isinstance(rows[-1], list) and rows[-1] else None
    data = field(last, str, "callback_data") or ""
    found = GiveUp.read(data) or read_move(data)
    return found.round if found else None


def needs_admin(heard: Heard | None) -> bool:
    if isinstance(heard, Tapped) and heard.data.startswith(_ADMIN_BUTTONS):
        return True
    invocation = Invocation.of_button(heard.data) if isinstance(heard, Tapped) else heard
    return isinstance(invocation, Invocation) and invocation.name in _ADMIN_COMMANDS


def _is_anonymous(update: Incoming) -> bool:
    return bool(field(update.body, dict, "message", "sender_chat"))


def visitor_of(update: Incoming, offered: Container[str]) -> Visitor:
    """A sender who writes in the name of the group itself is one of its admins."""
    language = closest_language(update.language, offered)
    if _is_anonymous(update):
        sender = field(update.body, int, "message", "sender_chat", "id")
        return Visitor(language=language, is_admin=bool(update.chat and sender == update.chat.chat_id))
    return Visitor(update.user_id or 0, update.name, language)
