"""The end of a week: its crowns, and who is told."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from wordgames.engine.daily import DAY
from wordgames.engine.week import WEEK, oldest_open_week, week_of
from wordgames.model.circles import Circle, Member, Roster
from wordgames.model.groups import Group
from wordgames.model.messages import Address
from wordgames.services.friends import scoreboard
from wordgames.services.friends.scoreboard import Week
from wordgames.services.housekeeping import broadcast_room
from wordgames.storage import groups
from wordgames.storage.friends import cards, circles, finales
from wordgames.storage.friends import scoreboard as results
from wordgames.storage.machinery.database import Transaction

CIRCLES_AT_ONCE = 50


@dataclass(frozen=True)
class Finale:
    circle: Circle
    week: Week
    listener: Member | Group


async def unclosed(db: Transaction, now: datetime) -> Sequence[int]:
    """Some circles with a week to close. Those in which nobody has played are closed on the way."""
    open_week = oldest_open_week(now)
    if not await finales.unclosed(db, open_week, 1):
        return ()
    await finales.skip_unplayed(db, open_week)
    return await finales.unclosed(db, open_week, CIRCLES_AT_ONCE)


async def close(db: Transaction, circle_id: int, now: datetime) -> None:
    """Crown the winners of each week that has ended. After a long outage, only the last is news."""
    roster, open_week = await circles.get(db, circle_id, lock=True), oldest_open_week(now)
    if not roster or roster.circle.open_week >= open_week:
        return
    await circles.change(db, circle_id, open_week=open_week)
    played = await results.day_stars(db, circle_id, roster.circle.open_week, open_week - DAY)
    for monday in sorted({week_of(day) for days in played.values() for day in days}):
        week = await scoreboard.past_week(db, roster, monday)
        await finales.crown(db, circle_id, monday, [it.player_id for it in week.leaders])
        if week.lines and monday + WEEK == open_week:
            members = [line.member.player_id for line in week.lines if line.member.hears_finale]
            await finales.add(db, circle_id, monday, members if roster.circle.is_league else [None])
    if played and not roster.circle.is_league:
        await cards.note_change(db, circle_id)


async def take_due(db: Transaction, now: datetime) -> list[Finale]:
    """As many as Telegram takes at once. Store their messages in this transaction, and each comes once."""
    room = await broadcast_room(db, now) if await finales.waiting(db, 1) else 0
    by_circle = defaultdict(list)
    for circle_id, finale_id in await finales.waiting(db, room) if room else ():
        by_circle[circle_id].append(finale_id)
    due = []
    for circle_id, ids in sorted(by_circle.items()):
        # The lock keeps a member from being erased between reading their name and storing the message.
        if roster := await circles.get(db, circle_id, lock=True):
            due += await _take(db, roster, ids)
    return due


async def _take(db: Transaction, roster: Roster, ids: list[int]) -> list[Finale]:
    weeks: dict[date, Week] = {}
    due = []
    for monday, player_id in await finales.take(db, ids):
        if monday not in weeks:
            weeks[monday] = await scoreboard.past_week(db, roster, monday)
        if weeks[monday].lines and (listener := await _listener(db, roster, player_id)):
            due.append(Finale(roster.circle, weeks[monday], listener))
    return due


async def _listener(db: Transaction, roster: Roster, player_id: int | None) -> Member | Group | None:
    """None if they have left, have turned the finale off or cannot be reached."""
    if player_id:
        member = roster.member(player_id)
        return (
            member
            if member and member.hears_finale and not await finales.has_blocked(db, player_id)
            else None
        )
    seen = await groups.snapshot(db, Address(roster.circle.id), 0)
    return seen.group if seen.group and seen.group.finale and not seen.unreachable else None
