"""The bot's lists of commands, by scope and language."""

import re
from typing import NamedTuple

from wordgames.demo.checks.params import Params
from wordgames.demo.errors import BotMistakeError, Json

MAX_COMMANDS = 100

_NAME = re.compile(r"[a-z0-9_]{1,32}")


class Scope(NamedTuple):
    type: str
    chat_id: int | None = None
    user_id: int | None = None


def read_scope(params: Params) -> Scope:
    scope = Params(params.nested("scope", dict) or {"type": "default"})
    match kind := scope.text("type"):
        case "default" | "all_private_chats" | "all_group_chats" | "all_chat_administrators":
            return Scope(kind)
        case "chat" | "chat_administrators":
            return Scope(kind, scope.number("chat_id"))
        case "chat_member":
            return Scope(kind, scope.number("chat_id"), scope.number("user_id"))
    raise BotMistakeError("can't parse BotCommandScope: Unsupported type specified")


def read_commands(params: Params) -> list[Json]:
    commands = params.nested("commands", list) or []
    if len(commands) > MAX_COMMANDS:
        raise BotMistakeError("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict) or not _NAME.fullmatch(str(command.get("command", ""))):
            raise BotMistakeError("BOT_COMMAND_INVALID")
        if not 1 <= len(str(command.get("description", "")).strip()) <= 256:
            raise BotMistakeError("BOT_COMMAND_DESCRIPTION_INVALID")
    return commands


def scopes_for(chat_id: int, user_id: int, *, admin: bool) -> list[Scope]:
    """Where Telegram looks for the list that a user sees in a chat, in order."""
    if chat_id == user_id:
        return [Scope("chat", chat_id), Scope("all_private_chats"), Scope("default")]
    scopes = [
        Scope("chat_member", chat_id, user_id),
        Scope("chat_administrators", chat_id),
        Scope("chat", chat_id),
        Scope("all_chat_administrators"),
        Scope("all_group_chats"),
        Scope("default"),
    ]
    return [scope for scope in scopes if admin or not scope.type.endswith("administrators")]
