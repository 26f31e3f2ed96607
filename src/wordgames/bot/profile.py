"""Telling Telegram the bot's commands and descriptions, in every language."""

import logging

from wordgames.delivery.telegram import Json, Telegram, TelegramError
from wordgames.engine.alphabets import ALPHABETS, DEFAULT_LANGUAGE
from wordgames.i18n import speaking
from wordgames.views.menu import commands, description, short_description

log = logging.getLogger(__name__)


async def publish_profile(telegram: Telegram) -> None:
    """A failure is only logged: the bot plays on with the profile it had."""
    for language in ALPHABETS:
        audience: Json = {} if language == DEFAULT_LANGUAGE else {"language_code": language}
        with speaking(language):
            listed = [{"command": name, "description": text} for name, text in commands().items()]
            calls: dict[str, Json] = {
                "setMyCommands": {"commands": listed},
                "setMyDescription": {"description": description()},
                "setMyShortDescription": {"short_description": short_description()},
            }
        for method, payload in calls.items():
            try:
                await telegram.call(method, payload | audience)
            except TelegramError as error:
                log.warning("%s failed: %s", method, error)
