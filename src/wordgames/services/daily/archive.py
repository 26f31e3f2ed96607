"""The archive: the puzzles of past dates, played for no points and no streak."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from wordgames.engine.daily import DAY, Puzzle, month_after, month_of, ranked_kind
from wordgames.model.play.rounds import Mark, Round, TimeoutNotice
from wordgames.services.daily import puzzles
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.play import rounds

# So that a new bot's archive is full.
DAYS_ALWAYS_THERE = 90


class NotInArchive(Enum):
    FUTURE = auto()
    TODAY = auto()
    # Yesterday's, in the hour that is left to finish it.
    NOT_CLOSED = auto()
    TOO_OLD = auto()


@dataclass(frozen=True)
class Page:
    """A month of the calendar. `earlier` and `later` are the nearest months that have a date."""

    month: date
    marks: dict[date, Mark]
    earlier: date | None
    later: date | None


async def _days(turn: Turn, month: date) -> set[date]:
    """Some of the archive's dates: all of that month and of the newest, and the nearest to both."""
    still_open = turn.player.calendar.oldest_open(turn.now)
    days = {still_open - DAY * back for back in range(1, DAYS_ALWAYS_THERE + 1)}
    if month < still_open:
        days |= await dailies.days_drawn(turn.db, month, month_after(month))
    return {day for day in days if day < still_open}


async def page(turn: Turn, wanted: date | None = None, kind: str | None = None) -> Page:
    """The newest month, unless the archive has the one that is wanted. Writes nothing.

    The marks are those of this kind, or of each date's ranked one, in the language that was played first.
    """
    days = sorted(await _days(turn, wanted or date.max))
    months = {*map(month_of, days)}
    month = wanted if wanted and wanted in months else max(months)
    shown = [day for day in days if month_of(day) == month]
    played = await rounds.marks(turn.db, turn.player.id, shown[0], shown[-1])
    marks = {it.day: played[it] for it in reversed(played) if it.kind == (kind or ranked_kind(it.day))}
    return Page(
        month,
        {day: marks.get(day, Mark.UNPLAYED) for day in shown},
        earlier=max((it for it in months if it < month), default=None),
        later=min((it for it in months if it > month), default=None),
    )


async def obstacle(turn: Turn, day: date) -> NotInArchive | None:
    if day >= turn.own_today:
        return NotInArchive.TODAY if day == turn.own_today else NotInArchive.FUTURE
    if day >= turn.player.calendar.oldest_open(turn.now):
        return NotInArchive.NOT_CLOSED
    return None if day in await _days(turn, month_of(day)) else NotInArchive.TOO_OLD


async def open_day(
    turn: Turn, day: date, kind: str | None = None, language: str | None = None
) -> Round | SlotTaken | NotInArchive:
    """That date's round of this kind, or its ranked one: new, open or finished.

    One whose time ran out goes on where it stopped. With no language named, it is the one played first.
    """
    puzzle = Puzzle(day, kind or ranked_kind(day), language or turn.player.puzzle_language)
    played = await puzzles.played_of(turn, puzzle)
    if played and played[0].counts and not played[0].ended:
        return played[0]
    if played and not language:
        puzzle = replace(puzzle, language=played[0].language)
    last = next((it for it in reversed(played) if it.puzzle == puzzle), None)
    if last and not last.concealed:
        return last
    if missing := await obstacle(turn, day):
        return missing
    opened = await puzzles.open_for_nothing(turn, puzzle, last.game if last else None)
    if last and isinstance(opened, Round):
        puzzles.tell(turn, last, TimeoutNotice.TIME_RAN_OUT)
    return opened


async def reveal(turn: Turn, round_: Round) -> Round:
    """Lift the cover from a `concealed` Daily, which then cannot be played on.

    If it has been played on already, this is the round in the archive instead, which may still be open.
    """
    assert round_.puzzle
    played = await puzzles.played_of(turn, round_.puzzle)
    played_on = next((it for it in played if it.puzzle == round_.puzzle and not it.counts), None)
    return played_on or puzzles.tell(turn, round_, TimeoutNotice.SOLUTION)
