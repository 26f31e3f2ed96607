"""The puzzles of the day: which there are, which is ranked, and when a date opens and closes."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from wordgames.engine.fillword import Fillword
from wordgames.engine.games import KINDS
from wordgames.engine.levels import DAILY_POINTS, Level
from wordgames.engine.wordle import Wordle

DAY = timedelta(days=1)
# A puzzle that was opened before midnight can be finished for so long after it.
GRACE = timedelta(hours=1)
FIRST_ZONE = timezone(timedelta(hours=14))
LAST_ZONE = timezone(timedelta(hours=-12))

# Every date has a puzzle of each of these kinds. They take turns at being ranked.
LEVELS = {Wordle.kind: Level.MEDIUM, Fillword.kind: Level.HARD}
# The streaks that are celebrated.
MILESTONES = (7, 30, 100, 365)


@dataclass(frozen=True)
class Puzzle:
    """It is the same game for everyone, wherever they live."""

    day: date
    kind: str
    language: str

    @property
    def ranked(self) -> bool:
        return self.kind == ranked_kind(self.day)

    @property
    def level(self) -> Level:
        return LEVELS[self.kind]

    @property
    def timed(self) -> bool:
        return KINDS[self.kind].rules.timed

    @property
    def points(self) -> int:
        """For a win that counts."""
        return DAILY_POINTS if self.ranked else self.level.points


@dataclass(frozen=True)
class Calendar:
    """One player's dates. `reached` and `oldest` are where they stood at their last change of zone."""

    zone: tzinfo = UTC
    reached: date = date.min
    oldest: date = date.min

    def today(self, now: datetime) -> date:
        return max(day_of(now, self.zone), self.reached)

    def oldest_open(self, now: datetime) -> date:
        """Every date before this one has closed."""
        today = day_of(now, self.zone)
        return max(today - DAY if now < self.closes_at(today - DAY) else today, self.oldest)

    def closes_at(self, day: date) -> datetime:
        return closes_at(day, self.zone)

    def next_day_at(self, now: datetime) -> datetime:
        return opens_at(self.today(now) + DAY, self.zone)

    def moved_to(self, zone: tzinfo, now: datetime) -> "Calendar":
        """The date never goes back, and a closed date never reopens."""
        return Calendar(zone, self.today(now), self.oldest_open(now))


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


def zone_named(name: str | None) -> tzinfo:
    """A name such as Europe/Berlin, or an offset such as +05:30. None is UTC."""
    if not name:
        return UTC
    return time.fromisoformat(f"00:00{name}").tzinfo or UTC if name[0] in "+-" else ZoneInfo(name)


def day_of(now: datetime, zone: tzinfo = UTC) -> date:
    return now.astimezone(zone).date()


def month_of(day: date) -> date:
    return day.replace(day=1)


def month_after(month: date) -> date:
    return month_of(month + 31 * DAY)


def opens_at(day: date, zone: tzinfo = UTC) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def closes_at(day: date, zone: tzinfo = UTC) -> datetime:
    return opens_at(day + DAY, zone) + GRACE


def closes_everywhere(day: date) -> datetime:
    return closes_at(day, LAST_ZONE)


def oldest_open_anywhere(now: datetime) -> date:
    return Calendar(LAST_ZONE).oldest_open(now)


def ranked_kind(day: date) -> str:
    return list(LEVELS)[(day - date(1970, 1, 1)).days % len(LEVELS)]


def kinds_of(day: date) -> list[str]:
    """The ranked one first."""
    return sorted(LEVELS, key=lambda kind: kind != ranked_kind(day))


def streak(won: Collection[date], undecided: Collection[date], today: date) -> Streak:
    """Runs of consecutive dates won. An undecided date neither extends a run nor ends it."""

    def last_decided(day: date) -> date:
        while day in undecided and day not in won:
            day -= DAY
        return day

    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(last_decided(day - DAY), 0) + 1
    return Streak(runs.get(last_decided(today), 0), max(runs.values(), default=0))


def next_time(wanted: time, zone: tzinfo, after: datetime) -> datetime:
    """The first moment after this one at which the zone's clocks show that time.

    A time that a change of the clocks skips comes an hour later, and one that it repeats comes once.
    """
    day = after.astimezone(zone).date() - DAY
    while (moment := datetime.combine(day, wanted, zone).astimezone(UTC)) <= after:
        day += DAY
    return moment


def next_hour(hour: int, now: datetime) -> datetime:
    """The first time after now that the UTC clock strikes this hour."""
    return next_time(time(hour), UTC, now)
