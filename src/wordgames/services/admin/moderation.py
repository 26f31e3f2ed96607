"""Finding players, and taking them off the public leaderboards."""

import re

from wordgames.engine.daily import month_of
from wordgames.model.admin import Person
from wordgames.services import standings
from wordgames.services.account.names import one_line
from wordgames.services.admin.operating import record
from wordgames.services.play.turn import Turn
from wordgames.storage.admin import moderation
from wordgames.storage.standings import scores

SHOWN = 10


def read_id(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


async def find(turn: Turn, text: str) -> list[Person]:
    """By id, or by the start of any word of the name. One more than SHOWN says that there are others."""
    player_id, name = read_id(text), one_line(text)
    ids = [] if player_id is None else [player_id]
    ids += await moderation.named(turn.db, name, SHOWN + 1) if name else []
    return await moderation.described(turn.db, ids, month_of(turn.today))


async def leaders_and_hidden(turn: Turn) -> list[Person]:
    month = month_of(turn.today)
    leaders = [score.player_id for score in await scores.leaders(turn.db, month, SHOWN)]
    return await moderation.described(
        turn.db, [*leaders, *await moderation.latest_banned(turn.db, SHOWN)], month
    )


async def set_hidden(turn: Turn, player_id: int, hidden: bool) -> bool:
    """False if the id is neither a player's nor banned."""
    known = await standings.set_unlisted(turn.db, player_id, hidden)
    if not known and not await moderation.is_banned(turn.db, player_id):
        return False
    await (
        moderation.ban(turn.db, player_id, turn.now) if hidden else moderation.lift_ban(turn.db, player_id)
    )
    record(turn, f"set player {player_id} to unlisted={hidden}")
    return True
