"""How much work each client may ask for: a token bucket of costs, kept by each replica in memory."""

from collections import OrderedDict
from collections.abc import Hashable

from wordgames.clock import Clock

BURST = 300.0
PER_SECOND = 10.0
# However dear the last thing was, a client is served again after so long.
LONGEST_WAIT = 8
# Past this, the client who was seen longest ago starts afresh.
MAX_CLIENTS = 10_000


class Allowances:
    """Work is paid for when it is done, so an allowance can be overdrawn."""

    def __init__(self, clock: Clock, burst: float | None = None, per_second: float = PER_SECOND) -> None:
        self._clock = clock
        self._burst = burst or BURST
        self._per_second = per_second
        # What each has spent and not yet got back, and when that was.
        self._spent: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def wait(self, client: Hashable) -> float:
        """Seconds until the client is no longer overdrawn."""
        return max(0, self._spent_by(client) - self._burst) / self._per_second

    def spend(self, client: Hashable, cost: float) -> None:
        self._set(client, min(self._spent_by(client) + cost, self._burst + LONGEST_WAIT * self._per_second))

    def overdraft(self, client: Hashable, cost: float) -> float:
        """Spends what it can of the cost. Returns the rest, which the client must pay in some other way."""
        wanted = self._spent_by(client) + cost
        self._set(client, min(wanted, self._burst))
        return max(0, wanted - self._burst)

    def covers(self, client: Hashable, cost: float) -> bool:
        return self._spent_by(client) + cost <= self._burst

    def _spent_by(self, client: Hashable) -> float:
        spent, when = self._spent.get(client, (0, 0))
        return spent and max(0, spent - (self._clock.elapsed() - when) * self._per_second)

    def _set(self, client: Hashable, spent: float) -> None:
        self._spent[client] = spent, self._clock.elapsed()
        self._spent.move_to_end(client)
        if len(self._spent) > MAX_CLIENTS:
            self._spent.popitem(last=False)
