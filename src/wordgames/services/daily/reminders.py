"""The opt-in reminder of the Daily, on the player's own clock."""

import logging
import re
from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import available_timezones

from wordgames.engine.daily import DAY, FIRST_ZONE, LAST_ZONE, next_time, zone_named
from wordgames.model.account import Player
from wordgames.model.play.rounds import Purpose
from wordgames.services.housekeeping import reminder_room
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction

log = logging.getLogger(__name__)

BATCH = 200
# Bounds one transaction, when nearly everyone has played already.
BATCHES_AT_ONCE = 10

_zone_names = cache(available_timezones)


def is_zone(name: str) -> bool:
    """A name such as Europe/Berlin, or an offset that some place could have, such as +05:30."""
    if name in _zone_names():
        return True
    offset = zone_named(name).utcoffset(None) if re.fullmatch(r"[+-][01]\d:[0-5]\d", name, re.ASCII) else None
    return offset is not None and LAST_ZONE.utcoffset(None) <= offset <= FIRST_ZONE.utcoffset(None)


def minutes_ahead(zone: tzinfo, now: datetime) -> int:
    """Of UTC."""
    return (now.astimezone(zone).utcoffset() or timedelta()) // timedelta(minutes=1)


def offset_name(minutes: int) -> str:
    return time(tzinfo=timezone(timedelta(minutes=minutes))).isoformat()[-6:]


def set_zone(turn: Turn, name: str) -> bool:
    """The player's clock. It does not move their day. False, and nothing changes, unless `is_zone(name)`."""
    if known := is_zone(name):
        _move_to(turn, name)
    return known


def set_offset(turn: Turn, minutes: int) -> None:
    """Minutes ahead of UTC. A named zone that shows this time is kept, since it knows of summer time."""
    if not turn.player.zone or timedelta(minutes=minutes_ahead(turn.player.clock, turn.now) - minutes) % DAY:
        _move_to(turn, offset_name(minutes))


def _move_to(turn: Turn, zone: str) -> None:
    """A reminder keeps its time of day. One that was set in UTC, for want of a zone, keeps its moment."""
    before = turn.player
    turn.player = replace(before, zone=zone)
    if before.remind_at and not before.zone:
        local = before.remind_at.astimezone(turn.player.clock)
        turn.player = replace(turn.player, remind_time=local.time())
    elif before.remind_time and zone != before.zone:
        _schedule(turn, before.remind_time)


def set_hour(turn: Turn, hour: int | None, minute: int = 0) -> None:
    """Remind at this time of the player's clock from now on, or never."""
    _schedule(turn, None if hour is None else time(hour, minute))
    turn.player = replace(turn.player, reminder_offered_on=turn.player.reminder_offered_on or turn.today)


def _schedule(turn: Turn, wanted: time | None) -> None:
    moment = next_time(wanted, turn.player.clock, turn.now) if wanted else None
    turn.player = replace(turn.player, remind_time=wanted, remind_at=moment)


def take_offer(turn: Turn) -> bool:
    """Whether to offer a reminder. True at most once for a player."""
    if turn.player.reminder_offered_on:
        return False
    turn.player = replace(turn.player, reminder_offered_on=turn.today)
    return True


async def take_due(db: Transaction, now: datetime) -> list[Player]:
    """The players to remind now, as many as Telegram takes at once. Those who need none take no room."""
    room = await reminder_room(db, now) if await players.any_due_reminder(db, now) else 0
    wanted: list[Player] = []
    for _batch in range(BATCHES_AT_ONCE):
        if len(wanted) == room or not (due := await players.lock_due_reminders(db, now, BATCH)):
            break
        wanted += await _work_through(db, due, now, room - len(wanted))
    return wanted


async def _work_through(db: Transaction, due: list[Player], now: datetime, room: int) -> list[Player]:
    """A reminder that is late still goes out until the Daily of its date closes."""
    attempts = await dailies.attempts(db, [player.id for player in due])
    missed = 0
    wanted: list[Player] = []
    by_next_moment = defaultdict(list)
    for player in due:
        assert player.remind_time
        days = {_latest_day(player, now), player.calendar.today(now)}
        if player.remind_at and player.remind_at > now:
            pass
        elif min(days) < player.calendar.oldest_open(now):
            missed += 1
        elif not any(day == player.reminded_on or (player.id, day) in attempts for day in days):
            if len(wanted) == room:
                continue
            wanted.append(player)
        by_next_moment[next_time(player.remind_time, player.clock, now)].append(player.id)
    for moment, ids in by_next_moment.items():
        await players.change_all(db, ids, remind_at=moment)
    for today in {it.calendar.today(now) for it in wanted}:
        # The reminder is their newest screen: it offers a game, and ends any question.
        screen = {"offer": Purpose.DAILY, "prompt": None, "confirmation": None}
        ids = [it.id for it in wanted if it.calendar.today(now) == today]
        await players.change_all(db, ids, reminded_on=today, **screen)
    if missed:
        log.warning("%d reminders were not sent, because their Daily had closed by then", missed)
    return wanted


def _latest_day(player: Player, now: datetime) -> date:
    """Their date when the reminder last came due. After a long pause, that is not the stored one."""
    assert player.remind_at and player.remind_time
    latest = next_time(player.remind_time, player.clock, now - DAY)
    return player.calendar.today(max(player.remind_at, latest) if latest <= now else player.remind_at)
