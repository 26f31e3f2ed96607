"""The calls that the bot cannot start without."""

import asyncio
import logging
from typing import Any

from wordgames.delivery.telegram import Json, Telegram, TelegramError
from wordgames.errors import SetupError

log = logging.getLogger(__name__)

UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
TRIES = 5
# The most that Telegram allows. They are shared by all replicas.
WEBHOOK_CONNECTIONS = 100


async def introduce(telegram: Telegram) -> str:
    """The bot's username. Raises SetupError if Telegram refuses the token or cannot be reached."""
    return str((await _insist(telegram, "getMe", {}))["username"])


async def subscribe(telegram: Telegram, webhook: tuple[str, str] | None) -> None:
    """Ask for updates at an address with a secret, or else by polling. Waiting updates are kept."""
    if webhook:
        url, secret = webhook
        terms = {"allowed_updates": UPDATE_KINDS, "max_connections": WEBHOOK_CONNECTIONS}
        await _insist(telegram, "setWebhook", {"url": url, "secret_token": secret, **terms})
    else:
        await _insist(telegram, "deleteWebhook", {})


async def _insist(telegram: Telegram, method: str, payload: Json) -> Any:
    failures = 0
    while True:
        try:
            return await telegram.call(method, payload, patience=5)
        except TelegramError as error:
            if error.retry_after:
                # No failure: replicas that start together are told to take turns.
                log.warning("The start waits, as Telegram asks: %s", error)
            elif error.code in (400, 401, 404) or (failures := failures + 1) == TRIES:
                raise SetupError(_explain(method, error)) from None
            await asyncio.sleep(error.pause(failures - 1))


def _explain(method: str, error: TelegramError) -> str:
    if error.code in (401, 404):
        return (
            f"Telegram refused BOT_TOKEN ({error}).\n"
            "Copy the token again from @BotFather, and check TELEGRAM_API_URL if you set it."
        )
    if error.code == 400 and method == "setWebhook":
        return (
            f"Telegram refused the webhook ({error}).\n"
            "Check PUBLIC_URL: it needs HTTPS, a public host and port 443, 80, 88 or 8443."
        )
    return f"Cannot reach Telegram: {error}\nCheck the network, and TELEGRAM_API_URL if you set it."
