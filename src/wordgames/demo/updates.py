"""The updates that the bot has not confirmed yet, and long polling for them."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordgames.demo.changes import Changes
from wordgames.demo.errors import ApiError, Json

TAP_LIFETIME = 150
HASTY_POLL_SECONDS = 0.5
MAX_OFFSET_LEAD = 10

_OTHER_POLL = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False)
class Delivery:
    """One update on its way. A repeated update is a second delivery."""

    update: Json
    repeat: bool
    shown: bool = False


@dataclass
class _Poll:
    offset: int | None = None
    started: float = 0
    conflict: str = ""


class Updates:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.allowed: list[str] = []
        self.changes = Changes()
        self._clock = clock
        self._waiting: OrderedDict[Delivery, None] = OrderedDict()
        self._taps: deque[tuple[float, Delivery]] = deque()
        self._poll = _Poll()
        self._newest_id = 0

    def __len__(self) -> int:
        return len(self._alive())

    def __contains__(self, delivery: Delivery) -> bool:
        return delivery in self._alive()

    def first(self, limit: int | None = None) -> list[Delivery]:
        return list(islice(self._alive(), limit))

    def add(self, update: Json) -> Delivery | None:
        """Queues the update, unless the bot has asked only for other kinds."""
        if self.allowed and update.keys().isdisjoint(self.allowed):
            return None
        delivery = Delivery(update, repeat=update["update_id"] <= self._newest_id)
        self._newest_id = max(self._newest_id, update["update_id"])
        self._waiting[delivery] = None
        if "callback_query" in update:
            self._taps.append((self._clock() + TAP_LIFETIME, delivery))
        self.changes.announce()
        return delivery

    def confirm(self, deliveries: list[Delivery]) -> None:
        for delivery in deliveries:
            self._waiting.pop(delivery, None)
        self.changes.announce()

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Json]:
        """Unconfirmed updates come again at once: only the first, if the offset is repeated in haste.

        Raises a 409 if another poll or a webhook takes over while it waits.
        """
        self.end_poll(_OTHER_POLL)
        if offset == self._poll.offset and self._clock() < self._poll.started + HASTY_POLL_SECONDS:
            limit = 1
        self._poll = poll = _Poll(offset, self._clock())
        if offset < 0:
            self.confirm(self.first()[:offset])
        elif offset <= self._newest_id + 1 + MAX_OFFSET_LEAD:
            self.confirm(list(self._passed(offset)))
        if seconds and not self:
            await self.changes.until(lambda: poll.conflict or self, seconds)
        if poll.conflict:
            raise ApiError(409, f"Conflict: {poll.conflict}")
        batch = self.first(limit)
        for delivery in batch:
            delivery.shown = True
        return [delivery.update for delivery in batch]

    def end_poll(self, conflict: str) -> None:
        self._poll.conflict = conflict
        self.changes.announce()

    def _passed(self, offset: int) -> Iterator[Delivery]:
        """What an offset confirms. A repeat's id is below it from the start, so that must be shown first."""
        for delivery in self._alive():
            below = delivery.update["update_id"] < offset
            if not delivery.shown and (delivery.repeat or not below):
                return
            if below:
                yield delivery

    def _alive(self) -> OrderedDict[Delivery, None]:
        while self._taps and (self._taps[0][1] not in self._waiting or self._taps[0][0] <= self._clock()):
            self._waiting.pop(self._taps.popleft()[1], None)
        return self._waiting
