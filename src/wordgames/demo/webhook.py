"""Delivery to a webhook: one update in flight per queue, retried until it is taken or expires."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp

from wordgames.demo.checks.params import Params
from wordgames.demo.errors import ApiError, Json
from wordgames.demo.updates import Delivery, Updates

MAX_PAUSE = 60
ANSWER_TIMEOUT = 60

_ALLOWED_IN_RESPONSE = re.compile(r"(answer|send|edit)\w+|deleteMessage", re.IGNORECASE)


class Webhook:
    """Starts on the waiting updates at once. `call` runs a method that the bot names in its response."""

    def __init__(
        self,
        url: str,
        secret: str,
        max_connections: int,
        updates: Updates,
        backoff_scale: float,
        call: Callable[[str, Params], Awaitable[object]],
    ) -> None:
        self.info: Json = {"url": url, "max_connections": max_connections}
        self.settings = (url, secret, max_connections)
        self._updates = updates
        self._backoff_scale = backoff_scale
        self._call = call
        self._queues: dict[str, deque[Delivery]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._connections = asyncio.Semaphore(max_connections)
        self._session = aiohttp.ClientSession(
            headers={"X-Telegram-Bot-Api-Secret-Token": secret} if secret else None,
            timeout=aiohttp.ClientTimeout(total=ANSWER_TIMEOUT),
        )
        for delivery in updates.first():
            self.add(delivery)

    def add(self, delivery: Delivery) -> None:
        name = _queue_of(delivery.update)
        if name not in self._queues:
            self._queues[name] = deque()
            task = asyncio.create_task(self._drain(name))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[name].append(delivery)

    async def close(self) -> None:
        """Updates in flight stay unconfirmed."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._session.close()

    async def _drain(self, name: str) -> None:
        queue = self._queues[name]
        while queue:
            await self._deliver(queue.popleft())
        del self._queues[name]

    async def _deliver(self, delivery: Delivery) -> None:
        pause = 0
        while delivery in self._updates:
            asked = ""
            try:
                async with (
                    self._connections,
                    self._session.post(
                        self.info["url"], json=delivery.update, allow_redirects=False
                    ) as reply,
                ):
                    if 200 <= reply.status < 300:
                        await self._obey(reply)
                        self._updates.confirm([delivery])
                        return
                    problem = f"Wrong response from the webhook: {reply.status} {reply.reason}"
                    asked = reply.headers.get("Retry-After", "")
            except (aiohttp.ClientError, TimeoutError) as failure:
                problem = str(failure) or "Read timeout expired"
            self.info |= {"last_error_date": int(time.time()), "last_error_message": problem}
            await asyncio.sleep((int(asked) if asked.isdecimal() else pause) * self._backoff_scale)
            pause = min(max(2, pause * 2), MAX_PAUSE)

    async def _obey(self, reply: aiohttp.ClientResponse) -> None:
        """As on Telegram, nobody learns how that call went, or that it could not be read."""
        with suppress(ApiError, ValueError):
            fields = await _fields_of(reply)
            if isinstance(fields, dict) and _ALLOWED_IN_RESPONSE.fullmatch(str(fields.get("method"))):
                await self._call(fields["method"], Params(fields))


async def _fields_of(reply: aiohttp.ClientResponse) -> object:
    if reply.content_type == "multipart/form-data":
        parts = aiohttp.MultipartReader(reply.headers, reply.content)
        return {
            part.name: await part.text() async for part in parts if isinstance(part, aiohttp.BodyPartReader)
        }
    await reply.read()
    return await reply.json() if reply.content_type == "application/json" else None


def _queue_of(update: Json) -> str:
    """Messages queue by chat, and taps apart from them by user."""
    match update:
        case {"callback_query": {"from": {"id": user_id}}}:
            return f"taps {user_id}"
        case {"message": {"chat": {"id": chat_id}}} | {"edited_message": {"chat": {"id": chat_id}}}:
            return f"messages {chat_id}"
        case {"my_chat_member": {"chat": {"id": chat_id}}}:
            return f"membership {chat_id}"
    return f"update {update['update_id']}"
