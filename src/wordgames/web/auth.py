"""Who is calling: Telegram signs a Mini App's launch data with a key made from the bot's token."""

from datetime import timedelta
from functools import lru_cache

from aiogram.utils.web_app import WebAppUser, safe_parse_webapp_init_data
from aiohttp import web

from wordgames.web.backend import BACKEND

# Telegram signs once, at launch, and a minimised app stays open for hours.
MAX_AGE = timedelta(hours=24)
MAX_ID = 2**63 - 1

# An open app sends the same launch data with every request. Only genuine data is remembered.
_verified = lru_cache(maxsize=4096)(safe_parse_webapp_init_data)


def caller(request: web.Request) -> WebAppUser:
    """Raises 401 without `Authorization: tma <initData>` that is genuine, fresh and names a user."""
    backend = request.app[BACKEND]
    refusal = web.HTTPUnauthorized(text="Open the game from Telegram.", headers={"WWW-Authenticate": "tma"})
    scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
    try:
        launch = _verified(backend.token, init_data)
    except (ValueError, TypeError):  # TypeError is for a hash that is not ASCII.
        raise refusal from None
    fresh = abs(backend.clock() - launch.auth_date) <= MAX_AGE
    if scheme.lower() != "tma" or not fresh or not launch.user or not 0 < launch.user.id <= MAX_ID:
        raise refusal
    return launch.user
