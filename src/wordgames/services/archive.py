"""The archive: past Dailies, played for no points and no streak."""

from datetime import date
from enum import Enum, auto

from wordgames.engine.daily import DAY, oldest_playable
from wordgames.model.rounds import Mark, Purpose, Round, Told
from wordgames.services import daily, play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn
from wordgames.storage import dailies, rounds

# So that a new bot's archive is full.
DAYS_ALWAYS_THERE = 90


class NotInArchive(Enum):
    FUTURE = auto()
    TODAY = auto()
    # Yesterday's, in the hour that is left to finish it.
    NOT_CLOSED = auto()
    TOO_OLD = auto()


async def _days(turn: Turn) -> set[date]:
    still_open = oldest_playable(turn.now)
    recent = {still_open - DAY * back for back in range(1, DAYS_ALWAYS_THERE + 1)}
    return recent | await dailies.days_drawn(turn.db, before=still_open)


async def calendar(turn: Turn) -> dict[date, Mark]:
    """Every date of the archive, oldest first. Writes nothing."""
    marks = await rounds.marks(turn.db, turn.player.id)
    return {day: marks.get(day, Mark.UNPLAYED) for day in sorted(await _days(turn))}


async def obstacle(turn: Turn, day: date) -> NotInArchive | None:
    if day >= turn.today:
        return NotInArchive.TODAY if day == turn.today else NotInArchive.FUTURE
    if day >= oldest_playable(turn.now):
        return NotInArchive.NOT_CLOSED
    return None if day in await _days(turn) else NotInArchive.TOO_OLD


async def open_day(turn: Turn, day: date) -> Round | SlotTaken | NotInArchive:
    """That date's round: new, open or finished. A Daily whose time ran out goes on where it stopped."""
    if missing := await obstacle(turn, day):
        return missing
    if played := await rounds.from_archive(turn.db, turn.player.id, day):
        return played if played.ended else play.focus(turn, played)
    play.close_overdue(turn)
    live = await rounds.daily_of(turn.db, turn.player.id, day)
    if live and not live.concealed:
        return live
    if other := turn.rounds.get(Purpose.ARCHIVE):
        return SlotTaken(play.focus(turn, other))
    if live:
        daily.tell(turn, live, Told.TIME_RAN_OUT)
        return play.add(turn, Round(Purpose.ARCHIVE, live.language, live.game, day))
    return play.add(turn, Round(Purpose.ARCHIVE, turn.player.language, await daily.puzzle(turn, day), day))


async def reveal(turn: Turn, round_: Round) -> Round:
    """Lift the cover from a `concealed` Daily, which then cannot be played on.

    If it has been played on already, this is the round in the archive instead, which may still be open.
    """
    assert round_.day
    played_on = await rounds.from_archive(turn.db, turn.player.id, round_.day)
    return played_on or daily.tell(turn, round_, Told.SOLUTION)
