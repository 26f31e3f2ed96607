"""A round that has ended, with what there is to say about it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from wordgames.engine.daily import Streak, oldest_playable, streak
from wordgames.model.play.rounds import Crowd, Purpose, Round
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds


@dataclass(frozen=True)
class DailySummary:
    streak: Streak
    crowd: Crowd


@dataclass(frozen=True)
class Result:
    round: Round
    daily: DailySummary | None = None
    # True only in the turn that ends the player's first Daily.
    offers_reminder: bool = False


async def result_of(turn: Turn, round_: Round, *, stored: bool = True) -> Result:
    """A round that is just ending is not `stored` yet: reading before the writes saves a transaction."""
    if round_.purpose is not Purpose.DAILY or not round_.day:
        return Result(round_)
    crowd = await dailies.crowd(turn.db, round_.day, round_.language)
    wins, losses = Counter(crowd.wins), crowd.losses
    if round_.day < oldest_playable(turn.now):
        losses += await rounds.open_dailies(turn.db, round_.day, round_.language)
    elif not stored and round_.game.won:
        wins[round_.game.effort] += 1
    elif not stored:
        losses += 1
    outcomes = await rounds.daily_outcomes(turn.db, turn.player.id) | {round_.day: round_.game.won}
    return Result(round_, DailySummary(streak_in(turn, outcomes), Crowd(wins, losses)))


async def streak_of(turn: Turn) -> Streak:
    return streak_in(turn, await rounds.daily_outcomes(turn.db, turn.player.id))


def streak_in(turn: Turn, outcomes: Mapping[date, bool | None]) -> Streak:
    undecided = {day for day, won in outcomes.items() if won is None and day >= oldest_playable(turn.now)}
    if turn.today not in outcomes:
        undecided.add(turn.today)
    return streak({day for day, won in outcomes.items() if won}, undecided, turn.today)
