"""The state of a small Telegram with one bot in it."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from wordgames.demo.chats import Chat
from wordgames.demo.checks.commands import Scope, scopes_for
from wordgames.demo.checks.flood import Flood
from wordgames.demo.errors import ApiError, Json
from wordgames.demo.faults import Fault
from wordgames.demo.groups import Group
from wordgames.demo.hub import BOT_USERNAME, Hub
from wordgames.demo.members import ADMINS
from wordgames.demo.users import User

__all__ = ["BOT_USERNAME", "Telegram"]

_FIRST_GROUP = 4_000_000_001
_NOT_STARTED = "Forbidden: bot can't initiate conversation with a user"


@dataclass(eq=False)
class _PlannedFault:
    method: str
    fault: Fault
    chat_id: int | None
    times: int


class Telegram(Hub):
    """Use it from the event loop that serves it.

    `history` is how many messages each chat keeps, and how many toasts each user. `backoff_scale` multiplies
    the pauses between webhook retries (0, 2, 4, 8… seconds). `clock` times flood waits and the life of a tap,
    and `now` dates messages.
    """

    def __init__(
        self,
        token: str,
        *,
        flood_control: bool = False,
        history: int = 500,
        backoff_scale: float = 0.05,
        clock: Callable[[], float] = time.monotonic,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        super().__init__(token, history, clock, now)
        self.flood_control = flood_control
        self.backoff_scale = backoff_scale
        # The address of the bot's main Mini App, as set in BotFather.
        self.main_app: str | None = None
        # A button that links to one of these fails its message, through no mistake of the bot's.
        self.refused_hosts: set[str] = set()

        self.calls: Counter[str] = Counter()
        # Calls that failed, by error code.
        self.errors: Counter[int] = Counter()
        # By language code; "" is the default.
        self.command_lists: dict[tuple[Scope, str], list[Json]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.groups: dict[int, Group] = {}
        self.flood = Flood(clock)
        self._faults: list[_PlannedFault] = []
        self._delays: dict[str, float] = {}

    def user(
        self,
        id: int,  # noqa: A002
        first_name: str,
        language_code: str | None = "en",
        last_name: str | None = None,
        *,
        started: bool = True,
    ) -> User:
        """The same object for the same id. The bot may write to a user once they have started it."""
        if id == self.bot["id"]:
            raise ValueError(f"{id} is the bot's own id")
        if id not in self.users:
            profile = {"id": id, "is_bot": False, "first_name": first_name}
            optional = {"last_name": last_name, "language_code": language_code}
            self.users[id] = User(self, profile | {key: value for key, value in optional.items() if value})
            self.chats[id] = self.users[id].chat
            if not started:
                self.users[id].chat.refusal = ApiError(403, _NOT_STARTED)
            self.changes.announce()
        return self.users[id]

    def group(
        self, creator: User, *members: User, kind: str = "supergroup", title: str = "Group", bot: bool = True
    ) -> Group:
        """A new "group", "supergroup" or "forum". The members and the bot are in it with no update."""
        group = Group(self, _FIRST_GROUP + len(self.groups), kind, title, creator, self._enlist)
        for member in members:
            group.statuses.setdefault(member.id, "member")
        if bot:
            group.bot_status, group.chat.refusal = "member", None
        return group

    @property
    def commands(self) -> dict[str, list[Json]]:
        """The lists for private chats, by language code."""
        return {
            language: commands
            for wanted in ("default", "all_private_chats")
            for (scope, language), commands in self.command_lists.items()
            if scope.type == wanted
        }

    def commands_for(self, user: User, group: Group | None = None) -> list[Json]:
        """The list that a user sees in a group, or else in their private chat."""
        admin = bool(group and group.statuses.get(user.id) in ADMINS)
        for scope in scopes_for((group or user).id, user.id, admin=admin):
            for language in (user.profile.get("language_code", "").partition("-")[0], ""):
                if commands := self.command_lists.get((scope, language)):
                    return commands
        return []

    def chat(self, chat_id: int) -> Chat:
        """Raises ApiError unless the bot may act there."""
        chat = self.chats.get(chat_id)
        if not chat:
            raise ApiError(400, "Bad Request: chat not found")
        if chat.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if chat.refusal:
            raise chat.refusal.with_traceback(None)
        return chat

    def fail(self, method: str, fault: Fault, *, chat_id: int | None = None, times: int = 1) -> None:
        """Spoils the next calls of a method, for any chat or for one. Faults strike in the order given."""
        if times > 0:
            self._faults.append(_PlannedFault(method.lower(), fault, chat_id, times))

    def slow(self, seconds: float, method: str = "") -> None:
        """From now on a method, or every one without a delay of its own, waits so long before it acts."""
        self._delays[method.lower()] = seconds

    def delay(self, method: str) -> float:
        return self._delays.get(method.lower(), self._delays.get("", 0))

    def take_fault(self, method: str, chat_id: str) -> Fault | None:
        for planned in self._faults:
            if planned.method == method.lower() and (
                planned.chat_id is None or str(planned.chat_id) == chat_id
            ):
                planned.times -= 1
                if not planned.times:
                    self._faults.remove(planned)
                return planned.fault
        return None

    def _enlist(self, group: Group) -> None:
        self.groups[group.id], self.chats[group.id] = group, group.chat
