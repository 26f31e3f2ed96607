"""Today at a glance. Looking opens nothing and takes no attempt."""

from dataclasses import dataclass
from datetime import date, datetime

from wordgames.engine.daily import Puzzle, kinds_of
from wordgames.model.play.rounds import Round
from wordgames.services.daily import streaks
from wordgames.services.daily.streaks import Record
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds


@dataclass(frozen=True)
class Entry:
    """An attempt can be `used` with no round to show for it, if the player has erased their data since."""

    puzzle: Puzzle
    round: Round | None
    used: bool


@dataclass(frozen=True)
class Today:
    """The ranked entry is the first. `leftovers` are earlier dates' puzzles that can still be finished."""

    day: date
    entries: list[Entry]
    leftovers: list[Round]
    record: Record
    next_at: datetime


async def today(turn: Turn) -> Today:
    day, player = turn.own_today, turn.player
    used = await dailies.kinds_attempted(turn.db, day, player.id)
    played = {it.game.kind: it for it in await rounds.of_day(turn.db, player.id, day) if it.counts}

    def entry(kind: str) -> Entry:
        round_ = played.get(kind)
        language = round_.language if round_ else player.puzzle_language
        return Entry(Puzzle(day, kind, language), round_, kind in used)

    return Today(
        day,
        [*map(entry, kinds_of(day))],
        [it for it in turn.rounds.values() if it.counts and it.day != day],
        await streaks.record_of(turn),
        player.calendar.next_day_at(turn.now),
    )


async def last_ended(turn: Turn) -> Round | None:
    """The round of any kind that the player finished last."""
    return await rounds.last_ended(turn.db, turn.player.id)
