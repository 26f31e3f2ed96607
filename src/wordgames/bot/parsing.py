"""Turning an update into aiogram's models."""

from typing import Any

from aiogram import Bot
from aiogram.types import Update
from pydantic import ValidationError

from wordgames.delivery.telegram import Json
from wordgames.delivery.updates import Incoming, field


class MalformedUpdateError(Exception):
    """Names the fields, and not their values: those are a player's words."""


def is_present(member: Any) -> bool:
    """Whether Telegram's account of a chat's member puts them in the chat."""
    status = field(member, str, "status")
    return status not in (None, "left", "kicked") and field(member, bool, "is_member") is not False


def parsed(update: Incoming, bot: Bot) -> Update:
    try:
        return Update.model_validate(_plain(update.body), context={"bot": bot})
    except ValidationError as error:
        fields = sorted({".".join(map(str, fault["loc"])) for fault in error.errors()})
    raise MalformedUpdateError(", ".join(fields))


def _plain(body: Json) -> Json:
    """Without what no handler reads: it is costly to parse, or may be of a kind that aiogram lacks."""
    if message := field(body, dict, "message"):
        return body | {"message": message | {"from": None, "reply_to_message": None}}
    if query := field(body, dict, "callback_query"):
        return body | {"callback_query": query | {"message": None}}
    if change := field(body, dict, "my_chat_member"):
        members = {
            name: {"status": "member" if is_present(change.get(name)) else "left", "user": change.get("from")}
            for name in ("old_chat_member", "new_chat_member")
        }
        return body | {"my_chat_member": change | members | {"date": 0}}
    return body
