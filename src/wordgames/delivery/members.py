"""Asking Telegram about a group's members."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from wordgames.delivery.telegram import Json, Telegram, TelegramError

log = logging.getLogger(__name__)

PATIENCE = 5
# A plain group's id is above this. Only a supergroup can have anonymous admins.
SUPERGROUPS = -(10**12)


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


async def _member(telegram: Telegram, chat_id: int, user_id: int) -> Json:
    """Empty if Telegram does not say."""
    with suppress(TelegramError):
        asked = {"chat_id": chat_id, "user_id": user_id}
        return dict(await telegram.call("getChatMember", asked, patience=PATIENCE))
    return {}


async def who_left(telegram: Telegram, chat_id: int, user_ids: Sequence[int]) -> set[int]:
    """Those who are certainly gone. A bot that is no admin is told that an anonymous admin has left."""
    answers = await asyncio.gather(*(_member(telegram, chat_id, it) for it in user_ids))
    found = list(zip(user_ids, answers, strict=True))
    gone = {who for who, it in found if it.get("status") == "kicked" or it.get("is_member") is False}
    left = {who for who, it in found if it.get("status") == "left"}
    if left and chat_id < SUPERGROUPS:
        bot = await _member(telegram, chat_id, telegram.bot_id)
        return gone | left if bot.get("status") == "administrator" else gone
    return gone | left
