"""/daily and /archive."""

from datetime import date

from wordgames.bot.play import words
from wordgames.bot.play.rounds import give_up
from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.dates import read_date
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, oldest_playable
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose, Round, TimeoutNotice
from wordgames.services.daily import archive, puzzles
from wordgames.services.daily.archive import NotInArchive
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.results import result_of
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import ArchiveMonth, Blank, Reveal, SkipToToday, SwapDay, button
from wordgames.views.daily import archive as archive_views
from wordgames.views.daily import puzzles as views
from wordgames.views.play import boards, rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("daily")
async def open_daily(turn: Turn, site: Site, argument: str = "") -> Answer:
    if argument:
        return await _open_date(turn, site, argument)
    missed = await puzzles.untold_timeout(turn)
    notices = [views.time_ran_out(puzzles.tell(turn, missed, TimeoutNotice.TIME_RAN_OUT))] if missed else []
    return Reply([*notices, await _todays(turn, site)])


async def _todays(turn: Turn, site: Site) -> View:
    round_ = await puzzles.open_daily(turn)
    if not round_:
        return views.attempt_used(turn.now)
    if round_.day and round_.day < turn.today:
        skip = button(_("Give it up and open today's"), SkipToToday(round=round_.id), "danger")
        return boards.board(turn, site, round_, views.overtime(round_.day, turn.now), skip)
    return await _show(turn, site, round_)


async def _show(turn: Turn, site: Site, round_: Round) -> View:
    if round_.ended:
        return boards.result(turn, site, await result_of(turn, round_))
    return boards.board(turn, site, round_)


@router.button(SkipToToday, open_round=True)
async def skip_to_today(
    turn: Turn, site: Site, round_: Round, callback_data: SkipToToday, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.DAILY or round_.day == turn.today:
        return rounds.out_of_date()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _todays(turn, site)) if isinstance(ending, Reply) else ending


@router.button(Reveal)
async def reveal(turn: Turn, site: Site, callback_data: Reveal) -> Answer:
    round_ = await playing.find(turn, callback_data.round)
    if not round_ or not round_.timed_out:
        return rounds.out_of_date()
    return await _show(turn, site, await archive.reveal(turn, round_))


async def _calendar(turn: Turn, month: date | None = None) -> View:
    return archive_views.calendar(await archive.page(turn, month))


@router.command("archive")
async def show_archive(turn: Turn, site: Site, argument: str) -> Answer:
    return await _open_date(turn, site, argument) if argument else await _calendar(turn)


@router.button(ArchiveMonth)
async def turn_month(turn: Turn, callback_data: ArchiveMonth) -> Answer:
    return Reply(edit=await _calendar(turn, date(callback_data.year, callback_data.month, 1)))


@router.button(Blank)
async def blank() -> Answer:
    return _("Tap a date.")


@router.answer(archive_views.PROMPT)
async def typed_at_calendar(turn: Turn, site: Site, argument: str) -> Answer:
    question = None if read_date(argument, turn.today) else words.which_game(turn, argument)
    return question or await _open_date(turn, site, argument)


async def _open_date(turn: Turn, site: Site, typed: str) -> View:
    day = read_date(typed, turn.today)
    if day == turn.today:
        return await _todays(turn, site)
    return (
        await _open_day(turn, site, day) if day else archive_views.unreadable(oldest_playable(turn.now) - DAY)
    )


async def _open_day(turn: Turn, site: Site, day: date) -> View:
    opened = await archive.open_day(turn, day)
    if isinstance(opened, NotInArchive):
        return archive_views.not_there(day, opened, turn.now)
    if not isinstance(opened, SlotTaken):
        return await _show(turn, site, opened)
    return archive_views.another_is_open(opened.round, day)


@router.button(SwapDay, open_round=True)
async def swap_day(turn: Turn, site: Site, round_: Round, callback_data: SwapDay, confirmed: bool) -> Answer:
    day = date.fromordinal(callback_data.day)
    if round_.purpose is not Purpose.ARCHIVE or day == round_.day or await archive.obstacle(turn, day):
        return rounds.out_of_date()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _open_day(turn, site, day)) if isinstance(ending, Reply) else ending
