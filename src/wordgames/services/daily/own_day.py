"""The player's own day: one that starts at their midnight, not at 00:00 UTC."""

from dataclasses import replace
from datetime import timedelta

from wordgames.engine.daily import DAY, LEVELS, zone_named
from wordgames.services.daily import reminders
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds


async def move(turn: Turn, zone: str | None) -> None:
    """Start the day in this zone, which becomes the player's clock too. None goes back to 00:00 UTC.

    An open puzzle keeps the later deadline, and a date that is left with a puzzle unopened is skipped.
    Raises ValueError unless `reminders.is_zone(zone)`.
    """
    if zone and not reminders.is_zone(zone):
        raise ValueError(f"{zone!r} is no time zone")
    left = turn.own_today
    calendar = turn.player.calendar.moved_to(zone_named(zone), turn.now)
    turn.player = replace(
        turn.player,
        day_zone=zone,
        day_reached=calendar.reached,
        oldest_open=calendar.oldest,
        day_offered_on=turn.player.day_offered_on or turn.today,
    )
    if zone:
        reminders.set_zone(turn, zone)
    for day in (left + DAY * ahead for ahead in range((turn.own_today - left).days)):
        if await dailies.kinds_attempted(turn.db, day, turn.player.id) != LEVELS.keys():
            await dailies.skip(turn.db, turn.player.id, day)
    for slot, round_ in turn.rounds.items():
        if round_.day and round_.closes_at and round_.closes_at < calendar.closes_at(round_.day):
            turn.rounds[slot] = replace(round_, closes_at=calendar.closes_at(round_.day))
            await rounds.extend(turn.db, turn.rounds[slot])


def zones_showing(turn: Turn, minutes: int) -> list[str]:
    """Those whose clocks show the time that is so far ahead of UTC: near the date line, two.

    The player's named zone is the only one if it fits, since it knows its date and its summer time.
    """
    zone, day = turn.player.zone, DAY // timedelta(minutes=1)
    if zone and "/" in zone and (reminders.minutes_ahead(turn.player.clock, turn.now) - minutes) % day == 0:
        return [zone]
    # Nobody lives twelve hours behind.
    offsets = (it for it in (minutes - day, minutes, minutes + day) if -11 * 60 <= it <= 14 * 60)
    return [*map(reminders.offset_name, offsets)]


def take_offer(turn: Turn) -> bool:
    """Whether to offer it. True at most once for a player."""
    if turn.player.day_offered_on:
        return False
    turn.player = replace(turn.player, day_offered_on=turn.today)
    return True
