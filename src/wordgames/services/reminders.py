"""The opt-in reminder of the Daily."""

from dataclasses import replace
from datetime import datetime

from wordgames.engine.daily import day_of, next_hour
from wordgames.model.players import Player
from wordgames.services.housekeeping import broadcast_room
from wordgames.services.turn import Turn
from wordgames.storage import dailies, players
from wordgames.storage.database import Transaction


def set_hour(turn: Turn, hour: int | None) -> None:
    """Remind at this UTC hour from now on, or never."""
    turn.player = replace(turn.player, remind_at=None if hour is None else next_hour(hour, turn.now))


async def take_due(db: Transaction, now: datetime) -> list[Player]:
    """The players to remind now, as many as Telegram takes at once.

    A reminder that an outage delayed is still sent on its own date, and never on a later one.
    """
    if not await players.any_due_reminder(db, now):
        return []
    today, wanted = day_of(now), []
    for player in await players.lock_due_reminders(db, now, await broadcast_room(db, now)):
        assert player.remind_at
        due_today = player.remind_at.hour <= now.hour and player.reminded_on != today
        after = replace(player, remind_at=next_hour(player.remind_at.hour, now))
        if due_today and not await dailies.attempted(db, today, player.id):
            wanted.append(player)
            after = replace(after, reminded_on=today)
        players.save(db, player, after)
    return wanted
