"""The limits of an inline keyboard.

Telegram silently drops a button without text and cuts long rows, which would shift a grid. Here both are
refused. One rule is looser than Telegram's: any http address will do if it stays on this machine.
"""

import json
import re
from typing import Any
from urllib.parse import urlsplit

from wordgames.demo.checks.params import is_loopback
from wordgames.demo.errors import ApiError, BotMistakeError, Json

Keyboard = list[list[Json]]

MAX_ROW = 8
MAX_BUTTONS = 100
MAX_BYTES = 10 * 1024
MAX_CALLBACK_BYTES = 64
MAX_COPIED = 256

_LINK = re.compile(r"https?://[\w-]+(\.[\w-]+)+\.?(:[0-9]{1,5})?([/?#].*)?")
_STYLES = (None, "success", "primary", "danger")
_ACTIONS = {
    "callback_data",
    "url",
    "web_app",
    "copy_text",
    "disabled",
    "switch_inline_query",
    "switch_inline_query_current_chat",
    "switch_inline_query_chosen_chat",
}


def read_keyboard(markup: Json | None, *, private: bool) -> Keyboard:
    """The rows of a reply_markup. Raises BotMistakeError for anything but a valid inline keyboard."""
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BotMistakeError('field "inline_keyboard" must be an Array of Arrays')
    keyboard = [[_read_button(button, private) for button in row] for row in rows if row]
    if any(len(row) > MAX_ROW for row in keyboard):
        raise BotMistakeError(f"reply markup is too long: more than {MAX_ROW} buttons in a row")
    size = len(json.dumps(keyboard, ensure_ascii=False, separators=(",", ":")).encode())
    if sum(map(len, keyboard)) > MAX_BUTTONS or size > MAX_BYTES:
        raise BotMistakeError("reply markup is too long")
    return keyboard


def check_hosts(keyboard: Keyboard, refused: set[str]) -> None:
    """Telegram dislikes some addresses that look fine, and a bot cannot know which."""
    for row in keyboard:
        for button in row:
            url = button.get("web_app", button).get("url")
            if url and urlsplit(url).hostname in refused:
                raise ApiError(400, f"Bad Request: {_wrong_url(url)}")


def _read_button(raw: Any, private: bool) -> Json:
    if not isinstance(raw, dict):
        raise _unparsable("InlineKeyboardButton must be an Object")
    button = {key: value for key, value in raw.items() if value is not None}
    if not isinstance(button.get("text"), str) or not button["text"].strip():
        raise _unparsable("Button text must be non-empty")
    if button.get("style") not in _STYLES:
        raise _unparsable("Invalid button style specified")
    actions = _ACTIONS.intersection(button)
    if not actions:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1:
        raise _unparsable("A button must have exactly one action")
    action = actions.pop()
    _check_action(action, button[action], private)
    return button


def _check_action(action: str, value: Any, private: bool) -> None:
    match action:
        case "callback_data":
            if not isinstance(value, str) or not 1 <= len(value.encode()) <= MAX_CALLBACK_BYTES:
                raise BotMistakeError("BUTTON_DATA_INVALID")
        case "url":
            _check_link(value)
        case "web_app":
            if not private:
                raise BotMistakeError("BUTTON_TYPE_INVALID")
            url = value.get("url") if isinstance(value, dict) else None
            if not isinstance(url, str) or not (url.startswith("https://") or is_loopback(url)):
                raise BotMistakeError(
                    f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
                )
            _check_link(url)
        case "copy_text":
            text = value.get("text") if isinstance(value, dict) else None
            if not isinstance(text, str) or not 1 <= len(text) <= MAX_COPIED:
                raise BotMistakeError("BUTTON_COPY_TEXT_INVALID")


def _check_link(url: Any) -> None:
    if not isinstance(url, str) or not (_LINK.fullmatch(url) or is_loopback(url)):
        raise BotMistakeError(_wrong_url(url))


def _wrong_url(url: Any) -> str:
    return f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL"


def _unparsable(detail: str) -> BotMistakeError:
    return BotMistakeError(f"can't parse inline keyboard button: {detail}")
