"""Erasing a player."""

from wordgames.engine.daily import oldest_playable
from wordgames.services import leagues
from wordgames.services.groups import lifecycle
from wordgames.services.leagues import Handover
from wordgames.services.turn import Turn
from wordgames.storage import chats, dailies, outbox, players, scores
from wordgames.storage.leagues import of_player


async def erase(turn: Turn) -> list[Handover]:
    """All that stays is that this id has used a Daily that is still open, and nameless counts."""
    db, player_id, handovers = turn.db, turn.player.id, []
    for league in await of_player(db, player_id):
        if (table := await leagues.own(turn, league.id)) and (handover := await leagues.leave(turn, table)):
            handovers.append(handover)
    await lifecycle.erase_member(db, player_id, turn.now)
    await scores.withdraw(db, player_id)
    await dailies.forget_attempts(db, player_id, before=oldest_playable(turn.now))
    await outbox.forget_chat(db, player_id)
    await chats.forget(db, player_id)
    await players.erase(db, player_id)
    return handovers
