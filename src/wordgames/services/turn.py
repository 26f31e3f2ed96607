"""A turn: one transaction on behalf of one player, who is locked until it ends."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from wordgames.engine.daily import day_of, oldest_playable
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.names import tidy
from wordgames.storage import players, rounds
from wordgames.storage.database import Transaction
from wordgames.storage.players import Player
from wordgames.storage.rounds import Round


@dataclass
class Turn:
    """`focused` is the round that took typed words when the turn began, or the one focused since."""

    db: Transaction
    now: datetime
    dictionaries: Dictionaries
    player: Player
    focused: Round | None = None

    @property
    def today(self) -> date:
        return day_of(self.now)

    def too_late_for(self, round_: Round) -> bool:
        return round_.day is not None and round_.day < oldest_playable(self.now)

    async def change(self, **values: Any) -> None:
        """Set fields of the player. Writes only what differs."""
        if changes := {name: value for name, value in values.items() if getattr(self.player, name) != value}:
            self.player = replace(self.player, **changes)
            await players.change(self.db, self.player.id, **changes)


async def begin(
    db: Transaction, now: datetime, dictionaries: Dictionaries, player_id: int, name: str, language: str
) -> Turn:
    """Lock the player, adding them with this language if they are new."""
    if found := await rounds.lock_focused(db, player_id):
        player, opened = found[0], [found[1]]
    else:
        player = await players.lock_or_add(db, Player(player_id, tidy(name), language, day_of(now)))
        opened = await rounds.all_open(db, player_id) if player.focus else []
    turn = Turn(db, now, dictionaries, player)
    turn.focused = next((it for it in opened if it.slot == player.focus and not turn.too_late_for(it)), None)
    await turn.change(name=name if name == player.name else tidy(name), seen_on=turn.today)
    return turn
