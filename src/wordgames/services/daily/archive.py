"""The archive: past Dailies, played for no points and no streak."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from wordgames.engine.daily import DAY, month_after, month_of, oldest_playable
from wordgames.model.play.rounds import Mark, Purpose, Round, TimeoutNotice
from wordgames.services.daily import puzzles
from wordgames.services.play import playing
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
    still_open = oldest_playable(turn.now)
    days = {still_open - DAY * back for back in range(1, DAYS_ALWAYS_THERE + 1)}
    if month < still_open:
        days |= await dailies.days_drawn(turn.db, month, month_after(month))
    return {day for day in days if day < still_open}


async def page(turn: Turn, wanted: date | None = None) -> Page:
    """The newest month, unless the archive has the one that is wanted. Writes nothing."""
    days = sorted(await _days(turn, wanted or date.max))
    months = {*map(month_of, days)}
    month = wanted if wanted and wanted in months else max(months)
    shown = [day for day in days if month_of(day) == month]
    marks = await rounds.marks(turn.db, turn.player.id, shown[0], shown[-1])
    return Page(
        month,
        {day: marks.get(day, Mark.UNPLAYED) for day in shown},
        earlier=max((it for it in months if it < month), default=None),
        later=min((it for it in months if it > month), default=None),
    )


async def obstacle(turn: Turn, day: date) -> NotInArchive | None:
    if day >= turn.today:
        return NotInArchive.TODAY if day == turn.today else NotInArchive.FUTURE
    if day >= oldest_playable(turn.now):
        return NotInArchive.NOT_CLOSED
    return None if day in await _days(turn, month_of(day)) else NotInArchive.TOO_OLD


async def open_day(turn: Turn, day: date) -> Round | SlotTaken | NotInArchive:
    """That date's round: new, open or finished. A Daily whose time ran out goes on where it stopped."""
    if missing := await obstacle(turn, day):
        return missing
    if played := await rounds.from_archive(turn.db, turn.player.id, day):
        return played
    playing.close_overdue(turn)
    live = await rounds.daily_of(turn.db, turn.player.id, day)
    if live and not live.concealed:
        return live
    if other := turn.rounds.get(Purpose.ARCHIVE):
        return SlotTaken(other)
    if live:
        puzzles.tell(turn, live, TimeoutNotice.TIME_RAN_OUT)
        return playing.add(turn, Round(Purpose.ARCHIVE, live.language, live.game, day))
    return playing.add(
        turn, Round(Purpose.ARCHIVE, turn.player.language, await puzzles.puzzle(turn, day), day)
    )


async def reveal(turn: Turn, round_: Round) -> Round:
    """Lift the cover from a `concealed` Daily, which then cannot be played on.

    If it has been played on already, this is the round in the archive instead, which may still be open.
    """
    assert round_.day
    played_on = await rounds.from_archive(turn.db, turn.player.id, round_.day)
    return played_on or puzzles.tell(turn, round_, TimeoutNotice.SOLUTION)
