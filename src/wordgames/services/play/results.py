"""A round that has ended, with what there is to say about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordgames.engine.daily import MILESTONES, Streak
from wordgames.model.circles import Finish
from wordgames.model.play.rounds import Crowd, Round
from wordgames.services.daily import streaks
from wordgames.services.friends import duel_tables, others
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds


@dataclass(frozen=True)
class DailySummary:
    streak: Streak
    crowd: Crowd
    # The streak, in the turn whose win brings it to one that is celebrated.
    milestone: int | None = None
    # The kinds of today's puzzles that the player has not opened yet.
    unopened: tuple[str, ...] = ()
    friends: Sequence[Finish] = ()


@dataclass(frozen=True)
class Result:
    round: Round
    daily: DailySummary | None = None
    # Each is true in one turn only: the first that ends a puzzle of the day.
    offers_reminder: bool = False
    offers_own_day: bool = False


async def result_of(turn: Turn, round_: Round, *, stored: bool = True) -> Result:
    """A round that is just ending is not `stored` yet: reading before the writes saves a transaction."""
    await duel_tables.look(turn, round_)
    if not round_.counts or not (puzzle := round_.puzzle):
        return Result(round_)
    crowd = await dailies.crowd(turn.db, puzzle)
    wins, losses = Counter(crowd.wins), crowd.losses
    if round_.closes_at and round_.closes_at <= turn.now:
        losses += await rounds.lapsed(turn.db, puzzle, turn.now)
    elif not stored and round_.game.won:
        wins[round_.game.effort] += 1
    elif not stored:
        losses += 1
    before = await streaks.record_of(turn)
    record = before.after(round_)
    streak = record.streak
    milestone = streak.current if before.streak.current < streak.current in MILESTONES else None
    friends = await others.in_puzzle(turn, puzzle.day, puzzle.kind)
    return Result(round_, DailySummary(streak, Crowd(wins, losses), milestone, record.unopened, friends))
