"""The connections that every call to Telegram goes through."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

from wordgames.settings import Settings

# `Telegram` has its own limit. One here would make calls time out while they queue.
_UNLIMITED = 0


class _ThroughProxy(ProxyConnector):
    async def connect(self, *arguments: Any, **options: Any) -> Connection:
        try:
            return await super().connect(*arguments, **options)
        except (ProxyError, ProxyConnectionError, ProxyTimeoutError) as error:
            raise aiohttp.ClientConnectionError(f"TELEGRAM_PROXY failed: {error}") from None


def open_session(settings: Settings) -> aiohttp.ClientSession:
    """Goes through TELEGRAM_PROXY if that is set. The proxy's failures are ClientErrors, like any other."""
    connector = (
        _ThroughProxy.from_url(settings.telegram_proxy.get_secret_value(), limit=_UNLIMITED)
        if settings.telegram_proxy
        else aiohttp.TCPConnector(limit=_UNLIMITED)
    )
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
