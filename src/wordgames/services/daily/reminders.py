"""The opt-in reminder of the Daily, on the player's own clock."""

import logging
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from wordgames.engine.daily import DAY, day_of, next_time, oldest_playable
from wordgames.model.account import Player
from wordgames.model.play.rounds import Purpose
from wordgames.services.housekeeping import broadcast_room
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction

log = logging.getLogger(__name__)

BATCH = 200
# Bounds one transaction, when nearly everyone has played already.
BATCHES_AT_ONCE = 10

_zone_names = cache(available_timezones)


def zone_of(player: Player) -> tzinfo:
    """UTC until the player has said."""
    if not player.zone:
        return UTC
    if player.zone[0] in "+-":
        return time.fromisoformat(f"00:00{player.zone}").tzinfo or UTC
    return ZoneInfo(player.zone)


def set_zone(turn: Turn, name: str) -> bool:
    """Takes a name such as Europe/Berlin. False, and nothing changes, if there is no such zone."""
    if known := name in _zone_names():
        _move_to(turn, name)
    return known


def set_offset(turn: Turn, minutes: int) -> None:
    """Minutes ahead of UTC. A named zone that shows this time is kept, since it knows of summer time."""
    offset, shown = timedelta(minutes=minutes), turn.now.astimezone(zone_of(turn.player)).utcoffset()
    if not turn.player.zone or shown is None or (shown - offset) % DAY:
        _move_to(turn, time(tzinfo=timezone(offset)).isoformat()[-6:])


def _move_to(turn: Turn, zone: str) -> None:
    """A reminder keeps its time of day. One that was set in UTC, for want of a zone, keeps its moment."""
    before = turn.player
    turn.player = replace(before, zone=zone)
    if before.remind_at and not before.zone:
        local = before.remind_at.astimezone(zone_of(turn.player))
        turn.player = replace(turn.player, remind_time=local.time())
    elif before.remind_time and zone != before.zone:
        _schedule(turn, before.remind_time)


def set_hour(turn: Turn, hour: int | None, minute: int = 0) -> None:
    """Remind at this time of the player's clock from now on, or never."""
    _schedule(turn, None if hour is None else time(hour, minute))
    turn.player = replace(turn.player, reminder_offered_on=turn.player.reminder_offered_on or turn.today)


def _schedule(turn: Turn, wanted: time | None) -> None:
    moment = next_time(wanted, zone_of(turn.player), turn.now) if wanted else None
    turn.player = replace(turn.player, remind_time=wanted, remind_at=moment)


def take_offer(turn: Turn) -> bool:
    """Whether to offer a reminder. True at most once for a player."""
    if turn.player.reminder_offered_on:
        return False
    turn.player = replace(turn.player, reminder_offered_on=turn.today)
    return True


async def take_due(db: Transaction, now: datetime) -> list[Player]:
    """The players to remind now, as many as Telegram takes at once. Those who need none take no room."""
    room = await broadcast_room(db, now) if await players.any_due_reminder(db, now) else 0
    wanted: list[Player] = []
    for _batch in range(BATCHES_AT_ONCE):
        if len(wanted) == room or not (due := await players.lock_due_reminders(db, now, BATCH)):
            break
        wanted += await _work_through(db, due, now, room - len(wanted))
    return wanted


async def _work_through(db: Transaction, due: list[Player], now: datetime, room: int) -> list[Player]:
    """A reminder that is late still goes out until the Daily of its date closes."""
    attempts = await dailies.attempts(db, [player.id for player in due])
    today, missed = day_of(now), 0
    wanted: list[Player] = []
    by_next_moment = defaultdict(list)
    for player in due:
        assert player.remind_time
        days = {_latest_day(player, now), today}
        if player.remind_at and player.remind_at > now:
            pass
        elif min(days) < oldest_playable(now):
            missed += 1
        elif not any(day == player.reminded_on or (player.id, day) in attempts for day in days):
            if len(wanted) == room:
                continue
            wanted.append(player)
        by_next_moment[next_time(player.remind_time, zone_of(player), now)].append(player.id)
    for moment, ids in by_next_moment.items():
        await players.change_all(db, ids, remind_at=moment)
    if wanted:
        # The reminder is their newest screen: it offers a game, and ends any question.
        screen = {"offer": Purpose.DAILY, "prompt": None, "confirmation": None}
        await players.change_all(db, [it.id for it in wanted], reminded_on=today, **screen)
    if missed:
        log.warning("%d reminders were not sent, because their Daily had closed by then", missed)
    return wanted


def _latest_day(player: Player, now: datetime) -> date:
    """The UTC date on which the reminder last came due. After a long pause, that is not the stored one."""
    assert player.remind_at and player.remind_time
    latest = next_time(player.remind_time, zone_of(player), now - DAY)
    return day_of(max(player.remind_at, latest) if latest <= now else player.remind_at)
