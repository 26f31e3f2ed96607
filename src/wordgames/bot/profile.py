"""Telling Telegram the bot's commands and descriptions, in every language."""

import asyncio
import logging
from collections.abc import Container, Iterable
from itertools import count

from wordgames.delivery.telegram import NO_REPLY, Json, Telegram, TelegramError
from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.i18n import _, interface_languages, speaking
from wordgames.views.groups import settings as groups
from wordgames.views.menu import commands, description, short_description

log = logging.getLogger(__name__)


async def publish_profile(telegram: Telegram, operators: Iterable[int], offered: Container[str]) -> None:
    """The bot plays on meanwhile, with the profile it had."""
    for language in interface_languages(offered):
        audience: Json = {} if language == DEFAULT_LANGUAGE else {"language_code": language}
        with speaking(language):
            calls = [
                _listing(commands(), type="default"),
                _listing(groups.commands(), type="all_group_chats"),
                _listing(groups.admin_commands(), type="all_chat_administrators"),
                ("setMyDescription", {"description": description()}),
                ("setMyShortDescription", {"short_description": short_description()}),
            ]
            theirs = commands() | {"admin": _("The operator's tools")}
            calls += [_listing(theirs, type="chat", chat_id=operator) for operator in operators]
        for method, payload in calls:
            await _publish(telegram, method, payload | audience)


async def _publish(telegram: Telegram, method: str, payload: Json) -> None:
    """Outlasts an outage, since it is by the commands that a stray copy knows that the token is in use."""
    for failures in count():
        try:
            await telegram.call(method, payload)
            return
        except TelegramError as error:
            # An operator who has never written to the bot has no chat yet.
            if not failures and "chat not found" not in error.description:
                log.warning("%s failed: %s", method, error)
            if error.code not in (NO_REPLY, 429) and error.code < 500:
                return
            await asyncio.sleep(error.pause(failures))


def _listing(described: dict[str, str], **scope: object) -> tuple[str, Json]:
    listed = [{"command": name, "description": text} for name, text in described.items()]
    return "setMyCommands", {"commands": listed, "scope": scope}
