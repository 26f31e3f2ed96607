"""Logging as text or JSON, with no secret, no player's words and no visitor's address."""

import logging
import os
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from pythonjsonlogger.json import JsonFormatter

from wordgames.settings import Settings
from wordgames.storage.machinery import address

# What an operator must see of a start, whatever LOG_LEVEL is.
start_log = logging.getLogger("wordgames.start")

# Where libraries quote the data that an error is about.
_QUOTED_DATA = re.compile(
    r"""
      (?<=input_value=).*(?=,\ input_type=)                      # pydantic
    | (?<=\nUpdate:\ )\{.*                                       # aiogram
    | (?<=DETAIL:\ \ )(?:Key|Failing\ row\ contains)\ \((?s:.*?)(?:\)[\w ."]*\.$|\Z)  # PostgreSQL
    | (?<=invalid\ input\ for\ query\ argument\ ).*              # asyncpg
    """,
    re.VERBOSE | re.MULTILINE,
)


def _secrets_of(settings: Settings) -> list[str]:
    proxy_password = settings.telegram_proxy and urlsplit(settings.telegram_proxy.get_secret_value()).password
    url = settings.database_url.get_secret_value()
    passwords = address.passwords(address.parse(url))
    found = [
        settings.bot_token and settings.token.partition(":")[2],
        settings.webhook_secret and settings.webhook_secret.get_secret_value(),
        proxy_password,
        unquote(proxy_password or ""),
        *passwords,
        # The whole of it, since a password can be percent-encoded in many ways.
        passwords and url,
        os.environ.get("PGPASSWORD"),
    ]
    return [secret for secret in found if isinstance(secret, str) and secret]


def _blank(text: str, secrets: Iterable[str]) -> str:
    text = _QUOTED_DATA.sub("***", text)
    spellings = {it for secret in secrets for it in (secret, repr(secret)[1:-1], quote(secret, safe=""))}
    for spelling in sorted(spellings, key=len, reverse=True):
        text = text.replace(spelling, "***")
    return text


class _Text(logging.Formatter):
    """Works on the finished line, so tracebacks and other libraries' messages are covered."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return _blank(super().format(record), self._secrets)


class _Json(JsonFormatter):
    """Works on the values, so that a password such as `time` or `":` leaves the JSON whole."""

    def __init__(self, secrets: list[str]) -> None:
        renamed = {"levelname": "level", "name": "logger"}
        super().__init__("%(levelname)s %(name)s %(message)s", rename_fields=renamed, timestamp="time")
        self._secrets = secrets

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        return {
            key: value if key in ("time", "level", "logger") else _blank(str(value), self._secrets)
            for key, value in log_data.items()
        }


def _without_the_visitor(record: logging.LogRecord) -> bool:
    """aiohttp names the client of a failed request, and quotes a malformed one, which is no fault of ours."""
    from aiohttp.http import HttpProcessingError
    from aiohttp.web import RequestPayloadError

    if record.msg == "Error handling request from %s":
        record.msg, record.args = "Error handling a request", ()
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | RequestPayloadError))


def configure_logging(settings: Settings) -> None:
    """Raises SetupError if DATABASE_URL cannot be read, since its password could then not be hidden."""
    handler = logging.StreamHandler()
    handler.setFormatter((_Json if settings.log_format == "json" else _Text)(_secrets_of(settings)))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    start_log.setLevel(logging.INFO)
    logging.getLogger("aiohttp.server").addFilter(_without_the_visitor)
    # These log a line for every update or picture, or players' data with every statement.
    for name in ("aiogram.event", "aiosqlite", "alembic", "PIL"):
        logging.getLogger(name).setLevel(logging.WARNING)
