"""The flood limit: a token bucket for each player, kept by each replica in memory."""

from dataclasses import dataclass
from enum import Enum, auto

BURST = 100.0
PER_SECOND = 5.0
# Taps carry no date, so those that an outage held up look like a flood. They cost less,
# so that all the taps of the 150 s for which Telegram keeps them fit in one burst.
TAP_COST = 1 / 8
LIVE_SECONDS = 10
QUIET_SECONDS = 5
FORGET_SECONDS = 300


class Admission(Enum):
    PASS = auto()
    WARN = auto()
    DROP = auto()


@dataclass
class _Bucket:
    last: float
    tokens: float = BURST
    flooding: bool = False
    # Whether it is the cost of the messages, and not their number, that the player was warned of.
    overworked: bool = False


class FloodLimit:
    """Times are in seconds since 1970."""

    def __init__(self, now: float) -> None:
        self._buckets: dict[int, _Bucket] = {}
        self._live_since = self._swept = self._latest = now

    def outage(self, now: float) -> None:
        """Messages written until now were held up, and are a backlog."""
        self._live_since = now

    def is_live(self, moment: float, now: float) -> bool:
        return moment >= max(self._live_since, now - LIVE_SECONDS)

    def stop(self, player_id: int, moment: float) -> Admission:
        """Takes the player to be flooding, whatever their bucket holds."""
        bucket = self._buckets.setdefault(player_id, _Bucket(moment))
        warned, bucket.flooding, bucket.overworked = bucket.overworked, True, True
        return Admission.DROP if warned else Admission.WARN

    def judge(self, player_id: int, now: float, written: float | None, *, tap: bool) -> Admission:
        """A flood is warned of once, and lasts until the player has been quiet for a few seconds."""
        if now < self._latest - QUIET_SECONDS:
            # The clock was set back, and nobody's bucket would fill until it had caught up.
            self._buckets, self._live_since, self._swept = {}, now, now
        self._latest = now
        self._sweep(now)
        moment = written or now
        bucket = self._buckets.setdefault(player_id, _Bucket(moment))
        pause, bucket.last = max(0, moment - bucket.last), max(moment, bucket.last)
        if bucket.flooding and pause < QUIET_SECONDS:
            return Admission.DROP
        bucket.flooding = bucket.overworked = False
        bucket.tokens = min(BURST, bucket.tokens + pause * PER_SECOND)
        if not self.is_live(moment, now):
            return Admission.PASS
        cost = TAP_COST if tap else 1
        if bucket.tokens < cost:
            bucket.flooding = True
            return Admission.WARN
        bucket.tokens -= cost
        return Admission.PASS

    def _sweep(self, now: float) -> None:
        if now - self._swept > FORGET_SECONDS:
            self._buckets = {key: it for key, it in self._buckets.items() if it.last > self._swept}
            self._swept = now
