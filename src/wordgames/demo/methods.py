"""The Bot API's methods. Each returns its result or raises ApiError."""

import re
from collections.abc import Callable
from functools import partial
from inspect import isawaitable
from typing import Any

from wordgames.demo import sending
from wordgames.demo.errors import ApiError, BotMistakeError, Json
from wordgames.demo.params import Params, is_loopback
from wordgames.demo.telegram import Telegram
from wordgames.demo.webhook import Webhook

MAX_TOAST = 200
MAX_COMMANDS = 100
MAX_POLL_SECONDS = 50

_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"
_WEBHOOK_ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)


def spelled(method: str) -> str:
    """A method's name in its documented letter case."""
    return _SPELLINGS.get(method.lower(), method)


async def call(telegram: Telegram, method: str, params: Params) -> object:
    """Runs a method, and notes the bot's own mistakes in `telegram.rejections`."""
    method = spelled(method)
    if method not in _METHODS:
        telegram.rejections.append((method, "Not Found: method not found"))
        raise ApiError(404, "Not Found: method not found")
    try:
        result = _METHODS[method](telegram, params)
        return await result if isawaitable(result) else result
    except BotMistakeError as mistake:
        telegram.rejections.append((method, mistake.description))
        raise


async def _get_updates(telegram: Telegram, params: Params) -> list[Json]:
    if telegram.webhook:
        raise ApiError(409, _WEBHOOK_ACTIVE)
    _choose_updates(telegram, params)
    return await telegram.updates.poll(
        offset=params.number("offset", 0),
        limit=min(max(params.number("limit", 100), 1), 100),
        seconds=min(params.number("timeout", 0), MAX_POLL_SECONDS),
    )


async def _set_webhook(telegram: Telegram, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if not url:
        return await _delete_webhook(telegram, params)
    if not is_loopback(url):
        raise BotMistakeError("bad webhook: the local Bot API delivers only to loopback addresses")
    if not _SECRET.fullmatch(secret):
        raise BotMistakeError("secret token contains unallowed characters")
    connections = min(max(params.number("max_connections", 40), 1), 100)
    _choose_updates(telegram, params)
    _drop_updates_if_asked(telegram, params)
    # Every replica sets the webhook as it starts, which must not disturb the updates in flight.
    if telegram.webhook and telegram.webhook.settings == (url, secret, connections):
        return True
    telegram.updates.end_poll("terminated by setWebhook request")
    await telegram.replace_webhook(
        Webhook(url, secret, connections, telegram.updates, telegram.backoff_scale, partial(call, telegram))
    )
    return True


async def _delete_webhook(telegram: Telegram, params: Params) -> bool:
    _drop_updates_if_asked(telegram, params)
    await telegram.replace_webhook(None)
    return True


def _get_webhook_info(telegram: Telegram, params: Params) -> Json:
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": telegram.pending}
    if telegram.updates.allowed:
        info["allowed_updates"] = telegram.updates.allowed
    return info | (telegram.webhook.info if telegram.webhook else {})


def _answer_callback_query(telegram: Telegram, params: Params) -> bool:
    text = params.text("text")
    if len(text) > MAX_TOAST:
        raise BotMistakeError("MESSAGE_TOO_LONG")
    user = telegram.take_tap(params.text("callback_query_id"))
    if not user:
        raise ApiError(400, _TOO_OLD)
    user.show_toast(text, alert=params.flag("show_alert"))
    return True


def _set_my_commands(telegram: Telegram, params: Params) -> bool:
    commands = params.nested("commands", list) or []
    if len(commands) > MAX_COMMANDS:
        raise BotMistakeError("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict) or not _COMMAND_NAME.fullmatch(str(command.get("command", ""))):
            raise BotMistakeError("BOT_COMMAND_INVALID")
        if not 1 <= len(str(command.get("description", "")).strip()) <= 256:
            raise BotMistakeError("BOT_COMMAND_DESCRIPTION_INVALID")
    # Lists for groups or for single chats are checked, but not kept.
    if (params.nested("scope", dict) or {}).get("type") in (None, "default", "all_private_chats"):
        telegram.commands[params.text("language_code")] = commands
        telegram.changes.announce()
    return True


def _set_my_description(telegram: Telegram, params: Params) -> bool:
    if len(text := params.text("description")) > 512:
        raise BotMistakeError("BOT_DESC_INVALID")
    telegram.descriptions[params.text("language_code")] = text
    telegram.changes.announce()
    return True


def _set_my_short_description(telegram: Telegram, params: Params) -> bool:
    if len(text := params.text("short_description")) > 120:
        raise BotMistakeError("BOT_SHARETEXT_INVALID")
    telegram.short_descriptions[params.text("language_code")] = text
    return True


def _choose_updates(telegram: Telegram, params: Params) -> None:
    if (kinds := params.nested("allowed_updates", list)) is not None:
        telegram.updates.allowed = [str(kind) for kind in kinds]


def _drop_updates_if_asked(telegram: Telegram, params: Params) -> None:
    if params.flag("drop_pending_updates"):
        telegram.updates.confirm(telegram.updates.first())


_METHODS: dict[str, Callable[[Telegram, Params], Any]] = {
    "getMe": lambda telegram, _: telegram.bot,
    "getUpdates": _get_updates,
    "setWebhook": _set_webhook,
    "deleteWebhook": _delete_webhook,
    "getWebhookInfo": _get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": partial(sending.send_file, "photo"),
    "sendDocument": partial(sending.send_file, "document"),
    "editMessageText": sending.edit_text,
    "editMessageCaption": sending.edit_caption,
    "editMessageMedia": sending.edit_media,
    "editMessageReplyMarkup": sending.edit_keyboard,
    "deleteMessage": sending.delete_message,
    "sendChatAction": sending.send_chat_action,
    "answerCallbackQuery": _answer_callback_query,
    "setMyCommands": _set_my_commands,
    "setMyDescription": _set_my_description,
    "setMyShortDescription": _set_my_short_description,
}
_SPELLINGS = {name.lower(): name for name in _METHODS}
