"""The Bot API's methods. Each returns its result or raises ApiError."""

import re
from collections.abc import Callable
from functools import partial
from inspect import isawaitable
from typing import Any

from wordgames.demo.api import sending
from wordgames.demo.checks.commands import read_commands, read_scope
from wordgames.demo.checks.params import Params, is_loopback
from wordgames.demo.errors import ApiError, BotMistakeError, Json
from wordgames.demo.groups import Group
from wordgames.demo.members import ADMINS
from wordgames.demo.telegram import Telegram
from wordgames.demo.webhook import Webhook

MAX_TOAST = 200
MAX_POLL_SECONDS = 50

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
    user = telegram.users.get(telegram.take_tap(params.text("callback_query_id")) or 0)
    if not user:
        raise ApiError(400, _TOO_OLD)
    user.show_toast(text, alert=params.flag("show_alert"))
    return True


def _get_me(telegram: Telegram, params: Params) -> Json:
    return telegram.bot | {
        "can_join_groups": True,
        "can_read_all_group_messages": not telegram.privacy_mode,
        "has_main_web_app": bool(telegram.main_app),
    }


def _get_chat_member(telegram: Telegram, params: Params) -> Json:
    group, user_id = _group(telegram, params), params.number("user_id")
    if user_id == telegram.bot["id"]:
        return group.member(telegram.bot)
    if group.hides_members and group.bot_status != "administrator":
        raise ApiError(400, "Bad Request: CHAT_ADMIN_REQUIRED")
    if user_id not in telegram.users:
        raise ApiError(400, "Bad Request: member not found")
    return group.member(telegram.users[user_id].profile)


def _get_chat_administrators(telegram: Telegram, params: Params) -> list[Json]:
    group = _group(telegram, params)
    everyone = [*(telegram.users[user_id].profile for user_id in group.statuses), telegram.bot]
    return [member for member in map(group.member, everyone) if member["status"] in ADMINS]


def _set_my_commands(telegram: Telegram, params: Params) -> bool:
    """Without commands it deletes the list."""
    scope, commands = read_scope(params), read_commands(params)
    if scope.chat_id and (scope.chat_id not in telegram.chats or telegram.chats[scope.chat_id].refusal):
        raise ApiError(400, "Bad Request: chat not found")
    key = (scope, params.text("language_code"))
    if commands:
        telegram.command_lists[key] = commands
    else:
        telegram.command_lists.pop(key, None)
    telegram.changes.announce()
    return True


def _get_my_commands(telegram: Telegram, params: Params) -> list[Json]:
    return telegram.command_lists.get((read_scope(params), params.text("language_code")), [])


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


def _group(telegram: Telegram, params: Params) -> Group:
    chat = telegram.chat(params.number("chat_id"))
    if chat.private:
        raise BotMistakeError("there are no administrators in the private chat")
    return telegram.groups[chat.id]


def _choose_updates(telegram: Telegram, params: Params) -> None:
    if (kinds := params.nested("allowed_updates", list)) is not None:
        telegram.updates.allowed = [str(kind) for kind in kinds]


def _drop_updates_if_asked(telegram: Telegram, params: Params) -> None:
    if params.flag("drop_pending_updates"):
        telegram.updates.confirm(telegram.updates.first())


_METHODS: dict[str, Callable[[Telegram, Params], Any]] = {
    "getMe": _get_me,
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
    "setMessageReaction": sending.set_reaction,
    "getChatMember": _get_chat_member,
    "getChatAdministrators": _get_chat_administrators,
    "getMyCommands": _get_my_commands,
    "setMyCommands": _set_my_commands,
    "deleteMyCommands": _set_my_commands,
    "setMyDescription": _set_my_description,
    "setMyShortDescription": _set_my_short_description,
}
_SPELLINGS = {name.lower(): name for name in _METHODS}
