"""The connections that every call to Telegram goes through."""

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

from wordgames.settings import Settings

# `Telegram` has its own limit. One here would make calls time out while they queue.
_UNLIMITED = 0


def open_session(settings: Settings) -> aiohttp.ClientSession:
    """Goes through TELEGRAM_PROXY if that is set. The proxy's failures are ClientErrors, like any other."""
    if not settings.telegram_proxy:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_UNLIMITED), cookie_jar=aiohttp.DummyCookieJar()
        )
    connector = ProxyConnector.from_url(settings.telegram_proxy.get_secret_value(), limit=_UNLIMITED)
    return aiohttp.ClientSession(connector=connector, middlewares=[_blame_the_proxy])


async def _blame_the_proxy(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    try:
        return await send(request)
    except (ProxyError, ProxyConnectionError, ProxyTimeoutError) as error:
        raise aiohttp.ClientConnectionError(f"TELEGRAM_PROXY failed: {error}") from None
