"""The state of a small Telegram with one bot in it."""

import random
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

from wordgames.demo.changes import Changes
from wordgames.demo.chats import Chat
from wordgames.demo.commands import Scope, scopes_for
from wordgames.demo.errors import ApiError, Json
from wordgames.demo.faults import Fault
from wordgames.demo.files import Files
from wordgames.demo.flood import Flood
from wordgames.demo.groups import Group
from wordgames.demo.members import ADMINS
from wordgames.demo.updates import TAP_LIFETIME, Updates
from wordgames.demo.users import User
from wordgames.demo.webhook import Webhook

BOT_USERNAME = "wordgames_demo_bot"

_FIRST_GROUP = 4_000_000_001
_NOT_STARTED = "Forbidden: bot can't initiate conversation with a user"


@dataclass(eq=False)
class _PlannedFault:
    method: str
    fault: Fault
    chat_id: int | None
    times: int


class Telegram:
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
        self.token = token
        self.flood_control = flood_control
        self.history = history
        self.backoff_scale = backoff_scale
        self.now = now
        # Two of the bot's settings in BotFather.
        self.privacy_mode = True
        self.has_main_web_app = False
        # A button that links to one of these fails its message, through no mistake of the bot's.
        self.refused_hosts: set[str] = set()
        bot_id = token.partition(":")[0]
        if not bot_id.isdecimal():
            raise ValueError("A token starts with the bot's id, as in 123:secret")
        self.bot: Json = {
            "id": int(bot_id),
            "is_bot": True,
            "first_name": "Word Games",
            "username": BOT_USERNAME,
        }

        self.calls: Counter[str] = Counter()
        # Calls that failed, by error code.
        self.errors: Counter[int] = Counter()
        self.rejections: list[tuple[str, str]] = []
        # By language code; "" is the default.
        self.command_lists: dict[tuple[Scope, str], list[Json]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.groups: dict[int, Group] = {}
        self.files = Files()
        self.updates = Updates(clock)
        self.webhook: Webhook | None = None
        self.flood = Flood(clock)
        self.changes = Changes()
        self.toast_watchers: list[Callable[[User, str, bool], None]] = []
        self._clock = clock
        self._faults: list[_PlannedFault] = []
        self._delays: dict[str, float] = {}
        self._open_taps: OrderedDict[str, tuple[float, User]] = OrderedDict()
        # A bot's database outlives this server, and must not take new updates for ones it has seen.
        self._update_ids = count(random.SystemRandom().randrange(1, 2**30))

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
        if id not in self.users:
            profile = {"id": id, "is_bot": False, "first_name": first_name}
            optional = {"last_name": last_name, "language_code": language_code}
            self.users[id] = User(self, profile | {key: value for key, value in optional.items() if value})
            if not started:
                self.users[id].chat.refusal = ApiError(403, _NOT_STARTED)
            self.changes.announce()
        return self.users[id]

    def group(
        self, creator: User, *members: User, kind: str = "supergroup", title: str = "Group", bot: bool = True
    ) -> Group:
        """A new "group", "supergroup" or "forum". The members and the bot are in it with no update."""
        group = Group(self, _FIRST_GROUP + len(self.groups), kind, title, creator)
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

    def date(self) -> int:
        return int(self.now().timestamp())

    @property
    def pending(self) -> int:
        """How many updates the bot has not confirmed."""
        return len(self.updates)

    async def drained(self, timeout: float = 10) -> None:  # noqa: ASYNC109
        """Waits until the bot has confirmed every update. Raises TimeoutError."""
        if not await self.updates.changes.until(lambda: not self.pending, timeout):
            raise TimeoutError(f"{self.pending} updates are unconfirmed after {timeout} s")

    def push(self, update: Json) -> Json:
        """Queues any update, valid or not, and returns it with its update_id."""
        if "update_id" not in update:
            update = {"update_id": next(self._update_ids), **update}
        match update:
            case {"callback_query": {"id": str(tap_id), "from": {"id": int(user_id)}}} if (
                user_id in self.users
            ):
                self._forget_old_taps()
                self._open_taps[tap_id] = (self._clock() + TAP_LIFETIME, self.users[user_id])
        self.repeat(update)
        return update

    def repeat(self, update: Json) -> None:
        """Delivers an update again under the same id. A tap can still be answered only once."""
        delivery = self.updates.add(update)
        if delivery and self.webhook:
            self.webhook.add(delivery)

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

    def take_tap(self, tap_id: str) -> User | None:
        """Who made this tap, unless it was answered or is too old."""
        self._forget_old_taps()
        return self._open_taps.pop(tap_id)[1] if tap_id in self._open_taps else None

    async def replace_webhook(self, webhook: Webhook | None) -> None:
        old, self.webhook = self.webhook, webhook
        if old:
            await old.close()

    def _forget_old_taps(self) -> None:
        while self._open_taps and next(iter(self._open_taps.values()))[0] <= self._clock():
            self._open_taps.popitem(last=False)
