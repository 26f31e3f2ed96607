"""Who must wait, and for how long."""

from collections import defaultdict, deque
from collections.abc import Callable

from wordgames.demo.errors import too_many_requests

BURST = 20
PER_SECOND = 1
GROUP_PER_MINUTE = 20


class Flood:
    """A key is a chat's id, or the name of a method that has no chat."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._refused_until: dict[str, float] = {}
        self._rested_at: dict[str, float] = {}
        self._sent_to_group: defaultdict[str, deque[float]] = defaultdict(
            lambda: deque(maxlen=GROUP_PER_MINUTE)
        )

    def refuse(self, key: str, seconds: float) -> None:
        self._refused_until[key] = self._clock() + seconds

    def check(self, key: str) -> None:
        """Raises a 429 during a wait."""
        if key in self._refused_until and (left := self._refused_until[key] - self._clock()) > 0:
            raise too_many_requests(left)

    def spend(self, key: str) -> None:
        """Counts a message or an edit. Raises a 429 if the chat's allowance is used up."""
        now = self._clock()
        rested_at = max(self._rested_at.get(key, now), now) + 1 / PER_SECOND
        if (early := rested_at - now - BURST / PER_SECOND) > 0:
            raise too_many_requests(early)
        self._rested_at[key] = rested_at

    def spend_in_group(self, key: str) -> None:
        """The same for a group, whose allowance holds for any 60 seconds."""
        now, sent = self._clock(), self._sent_to_group[key]
        if len(sent) == GROUP_PER_MINUTE and (early := sent[0] + 60 - now) > 0:
            raise too_many_requests(early)
        sent.append(now)
