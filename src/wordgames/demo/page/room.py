"""The chat page's players, and the group that they are all in."""

import json
import secrets
from pathlib import Path

from wordgames.demo.chats import Chat
from wordgames.demo.errors import Json
from wordgames.demo.telegram import Telegram
from wordgames.demo.users import User
from wordgames.errors import SetupError

MAX_PLAYERS = 20
MAX_NAME = 64


class Room:
    """Players 1 and 2 are always there, as the users of those ids. Added ones are kept in `file`.

    An added player's id is random, so that they never inherit what the bot stored for somebody else.
    """

    def __init__(self, telegram: Telegram, file: Path | None) -> None:
        self.telegram = telegram
        self.players = [telegram.user(1, _name(1, "en"), "en"), telegram.user(2, _name(2, "ru"), "ru")]
        self._file = file
        self._added: list[Json] = []
        self._last_read: dict[tuple[int, int], int] = {}
        try:
            if file and file.exists():
                self._added = json.loads(file.read_bytes())
            self.players += [telegram.user(**profile) for profile in self._added]
        except (OSError, ValueError, TypeError) as error:
            raise SetupError(
                f"Cannot read the demo's players from {file}: {error}. Mend or delete it."
            ) from None
        self.group = telegram.group(*self.players, title="Word Games demo", bot=False)

    def player(self, number: int) -> User:
        if not 1 <= number <= len(self.players):
            raise ValueError("There is no such player")
        return self.players[number - 1]

    def add(self, name: str, language: str) -> User:
        if len(self.players) >= MAX_PLAYERS:
            raise ValueError(f"The demo has room for {MAX_PLAYERS} players")
        if len(name) > MAX_NAME:
            raise ValueError(f"A name has at most {MAX_NAME} characters")
        profile: Json = {
            "id": 10**9 + secrets.randbelow(10**9),
            "first_name": name or _name(len(self.players) + 1, language),
            "language_code": language,
        }
        self._save([*self._added, profile])
        self.players.append(user := self.telegram.user(**profile))
        self.group.join(user)
        return user

    def set_privacy_mode(self, on: bool) -> None:
        """Takes effect at once. On Telegram the bot would have to be added again."""
        self.telegram.privacy_mode = self.group.privacy_mode = on
        self.telegram.changes.announce()

    def mark_read(self, user: User, chat: Chat) -> None:
        newest = next(reversed(chat.history), 0)
        if newest > self._last_read.get((user.id, chat.id), 0):
            self._last_read[user.id, chat.id] = newest
            self.telegram.changes.announce()

    def unread(self, user: User, chat: Chat) -> int:
        last_read = self._last_read.get((user.id, chat.id), 0)
        return sum(each.id > last_read and each.sender["id"] != user.id for each in chat.history.values())

    def _save(self, added: list[Json]) -> None:
        if self._file:
            draft = self._file.with_suffix(".new")
            try:
                draft.write_text(json.dumps(added))
                draft.replace(self._file)
            except OSError as error:
                raise ValueError(f"Cannot save the player in {self._file}: {error.strerror}") from None
        self._added = added


def _name(number: int, language: str) -> str:
    return f"Игрок {number}" if language == "ru" else f"Player {number}"
