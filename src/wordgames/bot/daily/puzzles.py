"""/today, /daily and /archive."""

from datetime import date

from wordgames.bot.play import words
from wordgames.bot.play.rounds import give_up
from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.puzzles import Wish, read_wish
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, LEVELS, ranked_kind
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose, Round, TimeoutNotice
from wordgames.services.daily import archive, overview, puzzles
from wordgames.services.daily.archive import NotInArchive
from wordgames.services.daily.puzzles import AttemptUsed
from wordgames.services.friends import others
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.results import result_of
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import Reveal, SkipToToday, button
from wordgames.views.daily import archive as archive_views
from wordgames.views.daily import puzzles as views
from wordgames.views.daily import today as today_views
from wordgames.views.daily.buttons import ArchiveMonth, Blank, SwapDay
from wordgames.views.friends.scoreboard import friends_today
from wordgames.views.play import boards, rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("today")
async def show_today(turn: Turn) -> Answer:
    friends = friends_today(await others.today(turn), turn.player.puzzle_language)
    return today_views.today(turn, await overview.today(turn), friends)


@router.command("daily")
async def open_daily(turn: Turn, site: Site, argument: str = "", about: str = "") -> Answer:
    """`about` is the kind that is meant unless the argument names one."""
    wish = read_wish(turn, argument)
    kind = wish.kind or about or None
    if wish.language and wish.language not in turn.dictionaries.languages:
        return archive_views.no_such_language(turn.dictionaries.languages, kind)
    if not wish.day:
        return archive_views.unreadable(turn.player.calendar.oldest_open(turn.now) - DAY, kind)
    missed = await puzzles.untold_timeouts(turn) if wish.day == turn.own_today else []
    shown = await _open(turn, site, wish.day, kind, wish.language)
    told = (puzzles.tell(turn, it, TimeoutNotice.TIME_RAN_OUT) for it in missed)
    return Reply([*(views.time_ran_out(it, turn.player) for it in told), shown])


async def _open(turn: Turn, site: Site, day: date, kind: str | None, language: str | None = None) -> View:
    opened: Round | SlotTaken | AttemptUsed | NotInArchive
    if day == turn.own_today:
        opened = await puzzles.open_today(turn, kind, language)
    else:
        opened = await archive.open_day(turn, day, kind, language)
    match opened:
        case NotInArchive():
            return archive_views.not_there(turn, day, kind, opened)
        case AttemptUsed(puzzle):
            return views.attempt_used(turn, puzzle.kind)
        case SlotTaken(earlier) if earlier.counts:
            skip = button(_("Give it up and open today's"), SkipToToday(round=earlier.id), "danger")
            return boards.board(turn, site, earlier, views.overtime(turn, earlier), skip)
        case SlotTaken(other):
            return archive_views.another_is_open(other, day, kind or ranked_kind(day), language)
    if language not in (None, opened.language):
        return boards.board(turn, site, opened, _("Finish this one first"))
    return await _show(turn, site, opened)


async def _show(turn: Turn, site: Site, round_: Round) -> View:
    if round_.ended:
        return boards.result(turn, site, await result_of(turn, round_))
    if round_.day == turn.own_today:
        return boards.board(turn, site, round_, "" if round_.counts else archive_views.for_fun())
    return boards.board(turn, site, round_, views.overtime(turn, round_) if round_.counts else "")


@router.button(SkipToToday, open_round=True)
async def skip_to_today(
    turn: Turn, site: Site, round_: Round, callback_data: SkipToToday, confirmed: bool
) -> Answer:
    if not round_.counts or round_.day == turn.own_today:
        return rounds.out_of_date()
    kind = None if round_.purpose is Purpose.DAILY else round_.game.kind
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _open(turn, site, turn.own_today, kind)) if isinstance(ending, Reply) else ending


@router.button(Reveal)
async def reveal(turn: Turn, site: Site, callback_data: Reveal) -> Answer:
    round_ = await playing.find(turn, callback_data.round)
    if not round_ or not (round_.counts and round_.timed_out):
        return rounds.out_of_date()
    return await _show(turn, site, await archive.reveal(turn, round_))


async def _calendar(turn: Turn, kind: str, month: date | None = None) -> View:
    return archive_views.calendar(await archive.page(turn, month, kind), kind)


async def _open_past(turn: Turn, site: Site, wish: Wish, argument: str, about: str = "") -> Answer:
    """The archive is just for fun, so it takes no attempt at today's puzzles."""
    if wish.day == turn.own_today:
        return archive_views.not_there(turn, wish.day, wish.kind or about or None, NotInArchive.TODAY)
    return await open_daily(turn, site, argument, about)


@router.command("archive")
async def show_archive(turn: Turn, site: Site, argument: str) -> Answer:
    wish = read_wish(turn, argument)
    if wish.dated:
        return await _open_past(turn, site, wish, argument)
    return await _calendar(turn, wish.kind or next(iter(LEVELS)))


@router.button(ArchiveMonth)
async def turn_month(turn: Turn, callback_data: ArchiveMonth) -> Answer:
    month = date(callback_data.year, callback_data.month, 1)
    return Reply(edit=await _calendar(turn, callback_data.kind, month))


@router.button(Blank)
async def blank() -> Answer:
    return _("Tap a date.")


@router.answer(archive_views.PROMPT)
async def typed_at_calendar(turn: Turn, site: Site, argument: str, about: str) -> Answer:
    wish = read_wish(turn, argument)
    if wish.kind and not wish.dated:
        return await _calendar(turn, wish.kind)
    if wish.dated and wish.day:
        return await _open_past(turn, site, wish, argument, about)
    example = turn.player.calendar.oldest_open(turn.now) - DAY
    return words.which_game(turn, argument) or archive_views.unreadable(example, about or None)


@router.button(SwapDay, open_round=True)
async def swap_day(turn: Turn, site: Site, round_: Round, callback_data: SwapDay, confirmed: bool) -> Answer:
    day, kind, language = date.fromordinal(callback_data.day), callback_data.kind, callback_data.language
    same = (day, kind, language or round_.language) == (round_.day, round_.game.kind, round_.language)
    missing = day != turn.own_today and await archive.obstacle(turn, day)
    if (
        round_.purpose is not Purpose.ARCHIVE
        or same
        or missing
        or language not in (None, *turn.dictionaries.languages)
    ):
        return rounds.out_of_date()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _open(turn, site, day, kind, language)) if isinstance(ending, Reply) else ending
