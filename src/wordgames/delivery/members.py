"""Asking Telegram about a group's members."""

import logging
from contextlib import suppress

from wordgames.delivery.telegram import Telegram, TelegramError

log = logging.getLogger(__name__)

PATIENCE = 5


async def is_admin(telegram: Telegram, chat_id: int, user_id: int) -> bool:
    """False if Telegram does not say."""
    # This is promised to work only where the bot is an admin itself.
    with suppress(TelegramError):
        member = await telegram.call(
            "getChatMember", {"chat_id": chat_id, "user_id": user_id}, patience=PATIENCE
        )
        return member["status"] in ("creator", "administrator")
    try:
        admins = await telegram.call("getChatAdministrators", {"chat_id": chat_id}, patience=PATIENCE)
    except TelegramError as error:
        if error.moved_to:
            return await is_admin(telegram, error.moved_to, user_id)
        log.warning("Cannot learn who a group's admins are: %s", error)
        return False
    return any(admin["user"]["id"] == user_id for admin in admins)


async def has_left(telegram: Telegram, chat_id: int, user_id: int) -> bool:
    """False if Telegram does not say."""
    with suppress(TelegramError):
        member = await telegram.call(
            "getChatMember", {"chat_id": chat_id, "user_id": user_id}, patience=PATIENCE
        )
        return member["status"] in ("left", "kicked") or member.get("is_member") is False
    return False
