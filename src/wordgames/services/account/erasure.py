"""Erasing a player."""

from datetime import datetime

from wordgames.engine.daily import oldest_open_anywhere
from wordgames.services.friends import circles, duels
from wordgames.services.friends.circles import Handover
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.admin import suggestions
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.standings import scores
from wordgames.storage.traffic import chats, outbox
from wordgames.storage.upkeep import scrubbing


async def erase(turn: Turn) -> list[Handover]:
    """All that stays has no name: counts, a ban, and marks on the Dailies and duels still open."""
    db, player_id = turn.db, turn.player.id
    # Groups before their circles, as a group's own turns lock them.
    await lifecycle.erase_member(db, player_id, turn.now)
    handovers = await circles.leave_all(turn)
    await scores.withdraw(db, player_id)
    await dailies.forget_attempts(db, player_id, before=oldest_open_anywhere(turn.now))
    await duels.erase_player(turn)
    await suggestions.withdraw(db, player_id)
    await outbox.forget_player(db, player_id)
    await chats.forget(db, player_id)
    await players.erase(db, player_id)
    await scrubbing.ask_for(db, turn.now)
    return handovers


async def wipe_remains(db: Transaction, now: datetime) -> None:
    await scrubbing.vacuum_if_due(db, now)
