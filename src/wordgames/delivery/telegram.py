"""Calls to the Bot API, as plain JSON: building and parsing aiogram's models would double a move's cost."""

import asyncio
import json
from contextlib import nullcontext
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import aiohttp
from pydantic_core import to_json

from wordgames import metrics
from wordgames.delivery.wire import JSON, Wire
from wordgames.fairness import open_files
from wordgames.fairness.lines import Line

Json = dict[str, Any]

TIMEOUT = 15
NO_REPLY = 0
_REDIRECTS = range(300, 400)


class TelegramError(Exception):
    """`code` is the HTTP status, or NO_REPLY when the call may or may not have arrived."""

    def __init__(
        self, code: int, description: str, retry_after: float | None = None, moved_to: int | None = None
    ) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.retry_after = retry_after
        # The chat's new id, if a group has become a supergroup.
        self.moved_to = moved_to

    def pause(self, failures: int) -> float:
        """Seconds to wait before another try, after this many earlier failures."""
        return self.retry_after or min(30.0, 0.25 * 2.0 ** min(failures, 8))


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


def _form(payload: Json) -> aiohttp.FormData:
    form = aiohttp.FormData(quote_fields=False)
    for name, value in payload.items():
        if isinstance(value, Upload):
            form.add_field(name, BytesIO(value.content), filename=value.name)
        else:
            form.add_field(name, value if isinstance(value, str) else to_json(value).decode())
    return form


class Telegram:
    def __init__(self, session: aiohttp.ClientSession, api_url: str, token: str) -> None:
        self._session = session
        self._url = f"{api_url}/bot{token}/"
        self._token = token
        self._wires: dict[str, Wire] = {}
        self.bot_id = int(token.partition(":")[0])
        self._line = Line(open_files.calls_to_telegram())
        # The new id of each group that a call has found to be a supergroup now.
        self.upgrades: dict[int, int] = {}

    async def call(self, method: str, payload: Json | None = None, *, patience: float = TIMEOUT) -> Any:
        """The method's result. Every failure is a TelegramError, and none holds the token."""
        # The bot's own few calls, such as for updates, wait behind no chat's.
        for_chat = payload and ("chat_id" in payload or "callback_query_id" in payload)
        try:
            async with self._line if for_chat else nullcontext():
                return await self._post(method, payload or {}, patience)
        except TelegramError as error:
            metrics.TELEGRAM_ERRORS.labels(method, error.code).inc()
            if payload and error.moved_to:
                self.upgrades[payload["chat_id"]] = error.moved_to
            raise

    async def _post(self, method: str, payload: Json, patience: float) -> Any:
        try:
            async with asyncio.timeout(patience):
                status, body = await self._exchange(method, payload)
        except (aiohttp.ClientError, OSError) as error:
            description = str(error).replace(self._token, "***") or "timed out"
            raise TelegramError(NO_REPLY, description) from None
        try:
            reply = json.loads(body)
            if reply["ok"]:
                return reply["result"]
            advice = reply.get("parameters", {})
            raise TelegramError(
                status,
                reply["description"],
                advice.get("retry_after"),
                advice.get("migrate_to_chat_id"),
            )
        except (ValueError, KeyError, TypeError):
            # A proxy's page says nothing about the message, whatever its status.
            raise TelegramError(502, f"HTTP {status}, and not from a Bot API server") from None

    async def _exchange(self, method: str, payload: Json) -> tuple[int, bytes]:
        """A file or a redirect takes the whole session."""
        if Upload in map(type, payload.values()):
            return await self._request(method, data=_form(payload))
        if method not in self._wires:
            self._wires[method] = Wire(self._session, self._url + method)
        status, body = await self._wires[method].post(data := to_json(payload))
        return (
            await self._request(method, data=data, headers=JSON) if status in _REDIRECTS else (status, body)
        )

    async def _request(self, method: str, **content: Any) -> tuple[int, bytes]:
        async with self._session.post(self._url + method, **content) as response:
            return response.status, await response.read()
