"""What a circle of friends is shown: each member's own date, the week's table and the month's points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from wordgames.engine.daily import DAY, streak
from wordgames.engine.week import sunday_of, week_closes_at, week_of, week_stars
from wordgames.model.circles import Finish, Member, Roster
from wordgames.services.standings import ranks
from wordgames.storage.friends import finales, scoreboard
from wordgames.storage.machinery.database import Transaction

STREAK_DAYS_AT_ONCE = 16


@dataclass(frozen=True)
class Line:
    """`score` is stars or points."""

    rank: int
    member: Member
    score: int


@dataclass(frozen=True)
class Day:
    """Of the members whose date this is. The best results come first, and `waiting` have none yet."""

    day: date
    finishes: list[Finish]
    waiting: list[Member]


@dataclass(frozen=True)
class Week:
    """`crowned` are those who won it and are still members. Nobody inherits the win of one who has left."""

    monday: date
    lines: list[Line]
    crowned: Sequence[Member] = ()

    @property
    def leaders(self) -> list[Member]:
        return [line.member for line in self.lines if line.rank == 1 and line.score]


@dataclass(frozen=True)
class Scoreboard:
    roster: Roster
    days: list[Day]
    week: Week
    streak: int


def _ranked(members: Sequence[Member], scores: Mapping[int, int]) -> list[Line]:
    best = sorted(members, key=lambda it: -scores.get(it.player_id, 0))
    totals = [scores.get(it.player_id, 0) for it in best]
    return list(map(Line, ranks(totals), best, totals))


async def _stars(db: Transaction, roster: Roster, first: date, last: date) -> dict[int, int]:
    """Of those who played."""
    played = await scoreboard.day_stars(db, roster.circle.id, first, last)
    return {player_id: week_stars(days.values()) for player_id, days in played.items()}


async def this_week(db: Transaction, roster: Roster, today: date) -> Week:
    """With a line for every member."""
    monday = week_of(today)
    return Week(monday, _ranked(roster.members, await _stars(db, roster, monday, sunday_of(monday))))


async def past_week(db: Transaction, roster: Roster, monday: date) -> Week:
    """Of those who played in it. Whoever joins after it has closed does not change it."""
    stars, closed = await _stars(db, roster, monday, sunday_of(monday)), week_closes_at(monday)
    players = [it for it in roster.members if it.player_id in stars and it.joined_at < closed]
    crowned = await finales.crowned(db, roster.circle.id, monday)
    return Week(monday, _ranked(players, stars), [it for it in players if it.player_id in crowned])


async def best_of(db: Transaction, roster: Roster, day: date) -> list[Line]:
    """Those who earned stars on one date."""
    stars = await _stars(db, roster, day, day)
    return _ranked([it for it in roster.members if stars.get(it.player_id)], stars)


async def month(db: Transaction, roster: Roster, first: date) -> list[Line]:
    return _ranked(roster.members, await scoreboard.points(db, roster.circle.id, first))


async def _days(db: Transaction, roster: Roster, today: date, now: datetime) -> list[Day]:
    """The viewer's date comes first."""
    dates = {it.player_id: it.calendar.today(now) for it in roster.members}
    days = {day: Day(day, [], []) for day in sorted({*dates.values()} or {today})}
    finished = set()
    for finish in await scoreboard.finishes(db, roster.circle.id, min(days), max(days), now):
        if finish.day == dates.get(finish.player_id):
            days[finish.day].finishes.append(finish)
            finished.add(finish.player_id)
    for member in roster.members:
        if member.player_id not in finished:
            days[dates[member.player_id]].waiting.append(member)
    return sorted(days.values(), key=lambda it: it.day != today)


async def _streak(db: Transaction, roster: Roster, last: date, now: datetime) -> int:
    """The run of dates up to `last` on which one of them won. It reads back only about as far."""
    oldest = min((it.calendar.oldest_open(now) for it in roster.members), default=last)
    still_open = {oldest + step * DAY for step in range((last - oldest).days + 1)}
    won: set[date] = set()
    reach = 0
    while True:
        days = [last - (reach + step) * DAY for step in range(STREAK_DAYS_AT_ONCE)]
        won |= await scoreboard.days_won(db, roster.circle.id, days)
        reach += STREAK_DAYS_AT_ONCE
        if not won | still_open >= {*days}:
            return streak(won, still_open - won, last).current


async def scoreboard_of(
    db: Transaction, roster: Roster, today: date, now: datetime, streak_until: date | None = None
) -> Scoreboard:
    """`today` is the date of the viewer, or of the group."""
    days, week = await _days(db, roster, today, now), await this_week(db, roster, today)
    return Scoreboard(roster, days, week, await _streak(db, roster, streak_until or today, now))
