"""What a league and a group's card both show of the Daily."""

from dataclasses import replace
from datetime import date, datetime

from wordgames.engine.daily import DAY, day_of, month_of, oldest_playable, streak
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.storage.friends import scoreboard
from wordgames.storage.friends.scoreboard import Circle
from wordgames.storage.machinery.database import Transaction

MAX_MEMBERS = 1000


async def results(
    db: Transaction, circle: Circle, first: date, last: date, now: datetime
) -> list[DailyResult]:
    """Of those that have ended. A Daily whose time is up counts as lost."""
    found = await scoreboard.results(db, circle, first, last)
    return [
        replace(it, won=bool(it.won)) for it in found if it.won is not None or it.day < oldest_playable(now)
    ]


async def daily_table(db: Transaction, circle: Circle, now: datetime) -> list[DailyRecord]:
    return await scoreboard.records(db, circle, month_of(day_of(now)), day_of(now))


async def streak_of(db: Transaction, circle: Circle, now: datetime) -> int:
    """Consecutive dates on which one of them won. It reads only about as far back as the streak goes."""
    today, reach = day_of(now), 8
    while True:
        won = await scoreboard.days_won(db, circle, today - reach * DAY, today)
        length = streak(won, {today, oldest_playable(now)} - won, today).current
        if length < reach - 1:
            return length
        reach *= 4
