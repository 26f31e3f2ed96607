"""Telling Telegram the bot's commands and descriptions, in every language."""

import logging
from collections.abc import Iterable

from wordgames.delivery.telegram import Json, Telegram, TelegramError
from wordgames.engine.alphabets import ALPHABETS, DEFAULT_LANGUAGE
from wordgames.i18n import _, speaking
from wordgames.views.groups import settings as groups
from wordgames.views.menu import commands, description, short_description

log = logging.getLogger(__name__)


async def publish_profile(telegram: Telegram, operators: Iterable[int]) -> None:
    """A failure is only logged: the bot plays on with the profile it had."""
    for language in ALPHABETS:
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
            try:
                await telegram.call(method, payload | audience)
            except TelegramError as error:
                # An operator who has never written to the bot has no chat yet.
                if "chat not found" not in error.description:
                    log.warning("%s failed: %s", method, error)


def _listing(described: dict[str, str], **scope: object) -> tuple[str, Json]:
    listed = [{"command": name, "description": text} for name, text in described.items()]
    return "setMyCommands", {"commands": listed, "scope": scope}
