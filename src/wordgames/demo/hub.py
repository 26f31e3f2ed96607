"""What every chat, user and group shares: the bot, the date and the way to the bot."""

import random
from collections import OrderedDict
from collections.abc import Callable
from datetime import datetime
from itertools import count

from wordgames.demo.changes import Changes
from wordgames.demo.checks.files import Files
from wordgames.demo.errors import Json
from wordgames.demo.updates import TAP_LIFETIME, Updates
from wordgames.demo.webhook import Webhook

BOT_USERNAME = "wordgames_demo_bot"


class Hub:
    """The half of `Telegram` that knows nothing of chats, users and groups, so that they can use it."""

    def __init__(
        self, token: str, history: int, clock: Callable[[], float], now: Callable[[], datetime]
    ) -> None:
        bot_id = token.partition(":")[0]
        if not bot_id.isdecimal():
            raise ValueError("A token starts with the bot's id, as in 123:secret")
        self.bot: Json = {
            "id": int(bot_id),
            "is_bot": True,
            "first_name": "Word Games",
            "username": BOT_USERNAME,
        }
        self.token = token
        self.history = history
        self.now = now
        # The bot's setting in BotFather.
        self.privacy_mode = True
        self.rejections: list[tuple[str, str]] = []
        self.files = Files()
        self.updates = Updates(clock)
        self.webhook: Webhook | None = None
        self.changes = Changes()
        # Each is told the user's id, the text, and whether it is an alert.
        self.toast_watchers: list[Callable[[int, str, bool], None]] = []
        self._clock = clock
        self._open_taps: OrderedDict[str, tuple[float, int]] = OrderedDict()
        # A bot's database outlives this server, and must not take new updates for ones it has seen.
        self._update_ids = count(random.SystemRandom().randrange(1, 2**30))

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
            case {"callback_query": {"id": str(tap_id), "from": {"id": int(user_id)}}}:
                self._forget_old_taps()
                self._open_taps[tap_id] = (self._clock() + TAP_LIFETIME, user_id)
        self.repeat(update)
        return update

    def repeat(self, update: Json) -> None:
        """Delivers an update again under the same id. A tap can still be answered only once."""
        delivery = self.updates.add(update)
        if delivery and self.webhook:
            self.webhook.add(delivery)

    def take_tap(self, tap_id: str) -> int | None:
        """The id of whoever made this tap, unless it was answered or is too old."""
        self._forget_old_taps()
        return self._open_taps.pop(tap_id)[1] if tap_id in self._open_taps else None

    async def replace_webhook(self, webhook: Webhook | None) -> None:
        old, self.webhook = self.webhook, webhook
        if old:
            await old.close()

    def _forget_old_taps(self) -> None:
        while self._open_taps and next(iter(self._open_taps.values()))[0] <= self._clock():
            self._open_taps.popitem(last=False)
