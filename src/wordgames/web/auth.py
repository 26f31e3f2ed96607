"""Who is calling: Telegram signs a Mini App's launch data with a key made from the bot's token."""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import web

from wordgames.web.backend import BACKEND

# Telegram signs once, at launch, and a minimised app stays open for hours.
MAX_AGE = timedelta(hours=24)
MAX_ID = 2**63 - 1


class Caller(NamedTuple):
    id: int
    first_name: str
    last_name: str | None
    language_code: str | None
    launched_at: datetime


def caller(request: web.Request) -> Caller:
    """Raises 401 without `Authorization: tma <initData>` that is genuine, fresh and names a user."""
    backend = request.app[BACKEND]
    refusal = web.HTTPUnauthorized(text="Open the game from Telegram.", headers={"WWW-Authenticate": "tma"})
    scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
    try:
        user = _verified(backend.token, init_data)
    except (ValueError, TypeError):  # TypeError is for a hash that is not ASCII.
        raise refusal from None
    if scheme.lower() != "tma" or abs(backend.clock() - user.launched_at) > MAX_AGE:
        raise refusal
    return user


@lru_cache(maxsize=4096)
def _verified(token: str, init_data: str) -> Caller:
    """An open app sends the same launch data with every request. Only genuine data is remembered."""
    launch = safe_parse_webapp_init_data(token, init_data)
    if not (user := launch.user) or not 0 < user.id <= MAX_ID:
        raise ValueError("The launch data names no user")
    return Caller(user.id, user.first_name, user.last_name, user.language_code, launch.auth_date)
