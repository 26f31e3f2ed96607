"""What `wordgames check` tries. It only reads, and never asks for updates, so the bot may be running."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from wordgames.cli.pairing import refuse_a_slip
from wordgames.delivery import startup
from wordgames.delivery.session import open_session
from wordgames.delivery.telegram import Telegram
from wordgames.errors import SetupError
from wordgames.services.dictionaries import load_dictionaries
from wordgames.settings import ENV_FILE, Settings, load_settings, misspellings
from wordgames.storage.machinery import address
from wordgames.storage.upkeep import pairing, schema
from wordgames.web.ports import PortInUseError, try_port

_TELEGRAM = ["bot_token", "telegram_api_url", "telegram_proxy"]
_WEBHOOK = [*_TELEGRAM, "bot_mode", "public_url", "webhook_secret"]


async def run_checks(show: Callable[[str], None]) -> bool:
    """Shows a line for each part, with the cure for a fault. True if there is none."""
    verdicts = []

    def say(verdict: str, part: str, words: object) -> None:
        verdicts.append(verdict)
        sentences = (
            f"{line.removesuffix('.')}." if line[-1:] != "?" else line for line in str(words).splitlines()
        )
        show(f"{verdict:<8}{part}: {' '.join(sentences)}")

    async def passes(part: str, check: Callable[[Settings], Awaitable[str]], needs: list[str]) -> bool:
        try:
            settings = load_settings(only=needs)
        except SetupError:
            say("skipped", part, "mend the settings first.")
            return False
        try:
            say("ok", part, await check(settings))
        except SetupError as error:
            say("FAULT", part, error)
        return verdicts[-1] == "ok"

    try:
        for warning in misspellings():
            say("warning", "Settings", warning)
        source = f"Read {ENV_FILE.absolute()}" if ENV_FILE.is_file() else f"There is no {ENV_FILE.absolute()}"
        say("ok", "Settings", f"{load_settings().bot_mode} mode. {source}.")
    except SetupError as error:
        for line in str(error).splitlines():
            say("FAULT", "Settings", line)
    await passes("Word lists", _word_lists, ["dictionary_dir"])
    await passes("Ports", _ports, ["http_host", "http_port", "metrics_port"])
    has_database = await passes("Database and schema", _database, ["database_url"])
    has_token = await passes("Token", _token, _TELEGRAM)
    if has_database and has_token:
        await passes("Pairing", _pairing, [*_TELEGRAM, "database_url"])
    else:
        say("skipped", "Pairing", "it needs the database and the token.")
    if has_token:
        await passes("Webhook", _webhook, _WEBHOOK)
        await passes("Mini App", _mini_app, [*_TELEGRAM, "public_url"])
    else:
        say("skipped", "Webhook", "it needs the token.")
    return "FAULT" not in verdicts


async def _word_lists(settings: Settings) -> str:
    languages = load_dictionaries(settings.dictionary_dir).languages
    return f"{', '.join(languages)} in {settings.dictionary_dir}."


async def _ports(settings: Settings) -> str:
    host, port = settings.http_host, settings.http_port
    try:
        await try_port("HTTP_PORT", host, port)
    except PortInUseError:
        if await _is_a_bot(host, port):
            return f"a copy of the bot is running on {host}:{port}."
        raise
    if settings.metrics_port:
        await try_port("METRICS_PORT", host, settings.metrics_port)
    return f"the bot can listen on {host}:{port}."


async def _is_a_bot(host: str, port: int) -> bool:
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        url = URL.build(scheme="http", host=host, port=port, path="/healthz")
        async with aiohttp.request(
            "GET", url, allow_redirects=False, timeout=aiohttp.ClientTimeout(15)
        ) as reply:
            return b'"replies"' in await reply.content.read(1000)
    return False


async def _database(settings: Settings) -> str:
    url = address.parse(settings.database_url.get_secret_value())
    found = await schema.examine(url)
    if not found.revision:
        return f"{address.shown(url)} is new and empty."
    state = (
        "is up to date" if found.revision == schema.revisions()[0] else "will be upgraded at the next start"
    )
    return f"{address.shown(url)}. Players: {found.players:,}. Its schema {state}."


async def _ask(settings: Settings, method: str) -> Any:
    async with open_session(settings) as session:
        return await startup.insist(Telegram(session, settings.telegram_api_url, settings.token), method)


async def _token(settings: Settings) -> str:
    return f"Telegram knows it as @{(await _ask(settings, 'getMe'))['username']}."


async def _mini_app(settings: Settings) -> str:
    if not settings.public_url:
        return "off. Set PUBLIC_URL to turn it on."
    url = f"{settings.public_url}/app"
    if (await _ask(settings, "getMe")).get("has_main_web_app"):
        return f"buttons in groups open the bot's main Mini App, whose address in @BotFather must be {url}."
    return (
        "buttons in groups open the private chat. To have them open the app, send /mybots to @BotFather, "
        f"choose Bot Settings, then Configure Mini App, enable it with {url}, and restart the bot."
    )


async def _pairing(settings: Settings) -> str:
    database_url = settings.database_url.get_secret_value()
    async with open_session(settings) as session:
        bot = await refuse_a_slip(Telegram(session, settings.telegram_api_url, settings.token), database_url)
    paired = (await pairing.find(address.parse(database_url))).bot
    return f"{'the database serves' if paired else 'the next start pairs the database with'} @{bot.username}."


async def _webhook(settings: Settings) -> str:
    info = await _ask(settings, "getWebhookInfo")
    own_url = settings.webhook_url
    startup.refuse_to_take_over(info, own_url)
    waiting = info.get("pending_update_count", 0)
    if not own_url:
        return f"none, as polling needs. Updates waiting: {waiting:,}."
    if not info["url"] and waiting:
        raise SetupError(f"none is set. Updates waiting: {waiting:,}. Start or restart the bot to set it.")
    if not info["url"]:
        return "none is set yet. The bot sets it as it starts."
    if "last_error_date" in info and (waiting or startup.has_failed_lately(info)):
        raise SetupError(startup.explain_failure(info))
    return f"{own_url}. Updates waiting: {waiting:,}."
