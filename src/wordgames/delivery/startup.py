"""The calls that the bot cannot start without."""

import asyncio
import logging
import time
from typing import Any

from yarl import URL

from wordgames.delivery.telegram import Json, Telegram, TelegramError
from wordgames.errors import SetupError

log = logging.getLogger(__name__)

UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
TRIES = 5
# About half a minute in all, for a new DNS name to reach Telegram.
TRIES_TO_RESOLVE = 8
# The most that Telegram allows. They are shared by all replicas.
WEBHOOK_CONNECTIONS = 100
# Telegram goes on reporting a webhook's last error long after it has passed.
RECENT_SECONDS = 600
# Every release has registered these, and another program is unlikely to have them all.
OUR_COMMANDS = {"daily", "giveup", "league", "deleteme"}


async def introduce(telegram: Telegram) -> tuple[str, bool]:
    """The bot's username, and whether it has a main Mini App.

    Raises SetupError if Telegram refuses the token or cannot be reached.
    """
    bot = await insist(telegram, "getMe")
    return bot["username"], bool(bot.get("has_main_web_app"))


async def has_run_before(telegram: Telegram) -> bool:
    """Whether this program has registered its commands for the token."""
    # The default list may have been rewritten in BotFather, which leaves the Russian one alone.
    for audience in ({}, {"language_code": "ru"}):
        if {it["command"] for it in await insist(telegram, "getMyCommands", audience)} >= OUR_COMMANDS:
            return True
    return False


async def subscribe(telegram: Telegram, webhook: tuple[str, str] | None) -> None:
    """Ask for updates at an address with a secret, or else make sure that polling can have them.

    Waiting updates are kept. Raises SetupError rather than take the updates from another webhook.
    """
    url, secret = webhook or (None, None)
    refuse_to_take_over(await insist(telegram, "getWebhookInfo"), url)
    if url:
        terms = {"allowed_updates": UPDATE_KINDS, "max_connections": WEBHOOK_CONNECTIONS}
        await insist(telegram, "setWebhook", {"url": url, "secret_token": secret, **terms})


def refuse_to_take_over(webhook_info: Json, own_url: str | None) -> None:
    if webhook_info["url"] not in ("", own_url):
        # Other programs keep a secret in the path.
        site = URL(webhook_info["url"]).host_port_subcomponent
        raise SetupError(
            f"This token's updates go to a webhook at {site}, and this copy would take them from it.\n"
            "Use another BOT_TOKEN. To switch on purpose, stop that bot and run `wordgames delete-webhook`."
        )


def has_failed_lately(webhook_info: Json) -> bool:
    return bool(time.time() - webhook_info.get("last_error_date", 0) < RECENT_SECONDS)


def explain_failure(webhook_info: Json) -> str:
    return (
        f"Telegram cannot deliver to {webhook_info['url']} ({webhook_info.get('last_error_message')}). "
        f"Updates waiting: {webhook_info['pending_update_count']:,}. Check that the bot is running with this "
        "WEBHOOK_SECRET, and PUBLIC_URL's DNS name, certificate and proxy."
    )


async def insist(telegram: Telegram, method: str, payload: Json | None = None) -> Any:
    """Outlasts a passing failure. Raises SetupError, with the cure, for any other."""
    failures = 0
    while True:
        try:
            return await telegram.call(method, payload, patience=5)
        except TelegramError as error:
            if error.retry_after:
                # No failure: replicas that start together are told to take turns.
                log.warning("The start waits, as Telegram asks: %s", error)
            elif (failures := failures + 1) >= _tries(method, error):
                raise SetupError(explain(method, error)) from None
            elif failures == TRIES:
                log.warning("Telegram cannot find PUBLIC_URL's host yet, so the start waits: %s", error)
            await asyncio.sleep(error.pause(failures - 1))


def _tries(method: str, error: TelegramError) -> int:
    if method == "setWebhook" and error.code == 400:
        return TRIES_TO_RESOLVE if "resolve" in error.description else TRIES
    return 1 if error.code in (400, 401, 404) else TRIES


def explain(method: str, error: TelegramError) -> str:
    if error.code in (401, 404):
        return (
            f"Telegram refused BOT_TOKEN ({error}).\n"
            "Copy the token again from @BotFather, and check TELEGRAM_API_URL if you set it."
        )
    if error.code == 400 and method == "setWebhook":
        return (
            f"Telegram refused the webhook ({error}).\n"
            "Check PUBLIC_URL: it needs HTTPS, a host in the public DNS and port 443, 80, 88 or 8443."
        )
    return (
        f"Cannot reach Telegram: {error}\n"
        "Check the network, and TELEGRAM_PROXY and TELEGRAM_API_URL if you set them."
    )
