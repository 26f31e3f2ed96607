"""The chat page's server side: its files, and a socket that carries actions in and the chat out.

Player N is the Telegram user with id N.
"""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from wordgames.demo.chats import Content, Message
from wordgames.demo.errors import Json
from wordgames.demo.markup import MAX_TEXT
from wordgames.demo.telegram import Telegram
from wordgames.demo.users import User

PLAYERS = range(1, 21)
MAX_NAME = 64

_FILES = Path(__file__).parent / "page"
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-src http: https:; frame-ancestors 'none'",
}


def routes(telegram: Telegram) -> list[web.RouteDef]:
    last_read: dict[int, int] = {}
    return [
        web.get("/", _file),
        web.get(r"/page/{name:[a-z]+\.(?:js|css|svg)}", _file),
        web.get("/socket", partial(_socket, telegram, last_read)),
    ]


async def _file(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_FILES / request.match_info.get("name", "index.html"), headers=_HEADERS)


async def _socket(
    telegram: Telegram, last_read: dict[int, int], request: web.Request
) -> web.WebSocketResponse:
    # Browsers let any site open a socket to loopback.
    if request.headers.get("Origin", "").partition("://")[2] != request.host:
        raise web.HTTPForbidden(text="Only the chat page may open this socket")
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    asked = request.query.get("player")
    tab = _Tab(telegram, last_read, next((number for number in PLAYERS if str(number) == asked), 1))
    telegram.toast_watchers.append(tab.toast)
    writer = asyncio.create_task(_write(tab, socket))
    try:
        async for frame in socket:
            try:
                tab.act(frame.json())
            except (ValueError, TypeError) as problem:
                tab.tell({"type": "error", "text": str(problem)})
    finally:
        writer.cancel()
        telegram.toast_watchers.remove(tab.toast)
    return socket


async def _write(tab: "_Tab", socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await tab.telegram.changes.until(tab.has_news, None)
            await socket.send_json(tab.news.pop(0))


class _Tab:
    """One open page. It is sent only the messages that it has not seen as they now are."""

    def __init__(self, telegram: Telegram, last_read: dict[int, int], number: int) -> None:
        self.telegram = telegram
        self.news: list[Json] = []
        self._last_read = last_read
        self._sent_edits: dict[int, int] = {}
        self._sent_frame: Json = {}
        self._player(1)
        self._player(2)
        self._open(number)

    def act(self, action: object) -> None:
        """Raises ValueError for anything that the page does not offer."""
        chat = self._user.chat
        match action:
            case {"type": "open", "player": int(number)} if number in PLAYERS:
                self._open(number)
            case {"type": "add", "name": str(name), "language": str(language)}:
                self._add(name.strip(), language)
            case {"type": "send", "text": str(text)} if text.strip():
                # Telegram's clients split a long text too.
                for start in range(0, len(text), MAX_TEXT):
                    self._user.send(text[start : start + MAX_TEXT])
            case {"type": "sticker"}:
                self._user.send_sticker()
            case {"type": "tap", "message": int(message_id), "data": str(data)} if message_id in chat.history:
                self._user.tap(chat.history[message_id], data)
            case {"type": "share", "to": int(number), "text": str(text)} if number in PLAYERS:
                shared = self._player(number).chat.add(self._user.profile, Content(text, text, []))
                shared.forwarded_from = self._user.profile["first_name"]
            case {"type": "app", "url": str(url)}:
                self.tell({"type": "app", "url": url, "initData": self._user.init_data()})
            case _:
                raise ValueError("The demo cannot do that")

    def toast(self, user: User, text: str, alert: bool) -> None:
        if user is self._user:
            self.tell({"type": "toast", "text": text, "alert": alert})

    def tell(self, event: Json) -> None:
        self.news.append(event)
        self.telegram.changes.announce()

    def has_news(self) -> bool:
        history = self._user.chat.history
        if history and self._last_read.get(self._user.id) != (newest := next(reversed(history))):
            self._last_read[self._user.id] = newest
            self.telegram.changes.announce()
        edits = {message.id: message.edits for message in history.values()}
        frame = self._frame()
        if (edits, frame) != (self._sent_edits, self._sent_frame):
            changed = [_bubble(history[key]) for key in edits if self._sent_edits.get(key) != edits[key]]
            self.news.append(
                {
                    "type": "chat",
                    "fresh": not self._sent_frame,
                    "ids": list(edits),
                    "messages": changed,
                    **frame,
                }
            )
            self._sent_edits, self._sent_frame = edits, frame
        return bool(self.news)

    def _open(self, number: int) -> None:
        self._user = self._player(number)
        self._sent_edits, self._sent_frame = {}, {}
        self.telegram.changes.announce()

    def _add(self, name: str, language: str) -> None:
        number = next((number for number in PLAYERS if number not in self.telegram.users), None)
        if number is None:
            raise ValueError(f"The demo has room for {len(PLAYERS)} players")
        if len(name) > MAX_NAME:
            raise ValueError(f"A name has at most {MAX_NAME} characters")
        self.telegram.user(number, name or _name(number, language), language)
        self._open(number)

    def _player(self, number: int) -> User:
        language = "ru" if number == 2 else "en"
        return self.telegram.user(number, _name(number, language), language)

    def _frame(self) -> Json:
        """Everything around the messages."""
        telegram, language = self.telegram, self._user.profile.get("language_code", "")
        return {
            "bot": telegram.bot,
            "player": self._user.id,
            "language": language,
            "players": [self._card(telegram.users[number]) for number in PLAYERS if number in telegram.users],
            "commands": telegram.commands.get(language) or telegram.commands.get("", []),
            "description": telegram.descriptions.get(language) or telegram.descriptions.get("", ""),
        }

    def _card(self, user: User) -> Json:
        last_read = self._last_read.get(user.id, 0)
        return {
            "number": user.id,
            "name": user.profile["first_name"],
            "language": user.profile.get("language_code", ""),
            "unread": sum(each.id > last_read and _incoming(each) for each in user.chat.history.values()),
        }


def _name(number: int, language: str) -> str:
    return f"Игрок {number}" if language == "ru" else f"Player {number}"


def _incoming(message: Message) -> bool:
    return bool(message.sender["is_bot"] or message.forwarded_from)


def _bubble(message: Message) -> Json:
    return {
        "id": message.id,
        "from": "friend" if message.forwarded_from else "bot" if message.sender["is_bot"] else "player",
        "forwardedFrom": message.forwarded_from,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "effect": message.effect,
        "sticker": message.sticker and message.sticker["emoji"],
        "edits": message.edits,
    }
