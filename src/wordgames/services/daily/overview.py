"""A player's Dailies at a glance. Looking opens nothing and takes no attempt."""

from dataclasses import dataclass
from datetime import date

from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds


@dataclass(frozen=True)
class CurrentDaily:
    """An attempt can be `used` with no round to show for it, if the player has erased their data since."""

    day: date
    round: Round | None
    used: bool


async def current_daily(turn: Turn) -> CurrentDaily:
    """An unfinished Daily, yesterday's included; else today's."""
    round_ = turn.rounds.get(Purpose.DAILY) or await rounds.daily_of(turn.db, turn.player.id, turn.today)
    if round_ and round_.day:
        return CurrentDaily(round_.day, round_, True)
    return CurrentDaily(turn.today, None, await dailies.attempted(turn.db, turn.today, turn.player.id))


async def last_ended(turn: Turn) -> Round | None:
    """The round of any kind that the player finished last."""
    return await rounds.last_ended(turn.db, turn.player.id)


async def daily_outcomes(turn: Turn) -> dict[date, bool | None]:
    """For each ranked attempt: won, lost, or None while it is stored as open."""
    return await rounds.daily_outcomes(turn.db, turn.player.id)
