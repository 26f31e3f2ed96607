"""How a player's friends have done: all who share a league or a group's card with them."""

from datetime import date, datetime

from wordgames.engine.daily import LEVELS
from wordgames.model.circles import Finish
from wordgames.services.play.turn import Turn
from wordgames.storage.friends import scoreboard
from wordgames.storage.machinery.database import Transaction

MOST_SHOWN = 5


async def in_puzzle(turn: Turn, day: date, kind: str) -> list[Finish]:
    """The best few, in any language."""
    return await scoreboard.of_friends(turn.db, turn.player.id, day, kind, turn.now, MOST_SHOWN)


async def today(turn: Turn) -> list[Finish]:
    return [it for kind in LEVELS for it in await in_puzzle(turn, turn.own_today, kind)]


async def how_many_played(db: Transaction, player_id: int, day: date, now: datetime) -> int:
    return await scoreboard.friends_played(db, player_id, day, now)
