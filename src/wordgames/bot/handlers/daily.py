"""/daily and /archive."""

from dataclasses import replace
from datetime import date

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot.handlers import words
from wordgames.bot.routing import Answer, routes
from wordgames.bot.times import read_date
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, oldest_playable
from wordgames.i18n import _
from wordgames.model.rounds import Purpose, Round, Told
from wordgames.services import archive, daily, play
from wordgames.services.archive import NotInArchive
from wordgames.services.play import SlotTaken
from wordgames.services.results import result_of
from wordgames.services.turn import Turn
from wordgames.views import archive as archive_views
from wordgames.views import boards, rounds, text
from wordgames.views import daily as views
from wordgames.views.buttons import ArchiveMonth, Blank, Reveal, SkipToToday, SwapDay, button
from wordgames.views.site import Site

ARCHIVE = "archive"


async def open_daily(_event: TelegramObject, turn: Turn, site: Site, argument: str = "") -> Answer:
    if argument:
        return await _open_date(turn, site, argument)
    missed = await daily.untold_timeout(turn)
    notices = [views.time_ran_out(daily.tell(turn, missed, Told.TIME_RAN_OUT))] if missed else []
    return Reply([*notices, await _todays(turn, site)])


async def _todays(turn: Turn, site: Site) -> View:
    round_ = await daily.open_daily(turn)
    if not round_:
        return views.attempt_used(turn.now)
    if round_.day and round_.day < turn.today:
        skip = button(_("Give it up and open today's"), SkipToToday(round=round_.id), "danger")
        return boards.board(turn, site, round_, views.overtime(round_.day, turn.now), skip)
    return await _show(turn, site, round_)


async def _show(turn: Turn, site: Site, round_: Round) -> View:
    if round_.ended:
        return boards.result(turn, site, await result_of(turn, round_))
    return boards.board(turn, site, play.focus(turn, round_))


async def skip_to_today(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: SkipToToday, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.DAILY or round_.day == turn.today:
        return rounds.out_of_date()
    if not confirmed:
        return rounds.confirm_give_up(turn, play.focus(turn, round_), callback_data)
    ending = boards.after_move(turn, site, await play.give_up(turn, round_))
    return ending.then(await _todays(turn, site))


async def reveal(_event: TelegramObject, turn: Turn, site: Site, callback_data: Reveal) -> Answer:
    round_ = await play.find(turn, callback_data.round)
    if not round_ or not round_.timed_out:
        return rounds.out_of_date()
    return await _show(turn, site, await archive.reveal(turn, round_))


async def _calendar(turn: Turn, month: date | None = None) -> View:
    play.invite(turn, ARCHIVE)
    turn.player = replace(turn.player, prompt=ARCHIVE)
    return archive_views.calendar(await archive.page(turn, month))


async def show_archive(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    return await _open_date(turn, site, argument) if argument else await _calendar(turn)


async def turn_month(_event: TelegramObject, turn: Turn, callback_data: ArchiveMonth) -> Answer:
    return Reply(edit=await _calendar(turn, date(callback_data.year, callback_data.month, 1)))


async def blank(_event: TelegramObject) -> Answer:
    return _("Tap a date.")


async def typed_at_calendar(message: Message, turn: Turn, site: Site, argument: str) -> Answer:
    if read_date(argument, turn.today) or any(map(str.isdigit, argument)):
        return await _open_date(turn, site, argument)
    return await words.typed(message.text or "", turn, site)


async def _open_date(turn: Turn, site: Site, typed: str) -> View:
    day = read_date(typed, turn.today)
    return (
        await _open_day(turn, site, day) if day else archive_views.unreadable(oldest_playable(turn.now) - DAY)
    )


async def _open_day(turn: Turn, site: Site, day: date) -> View:
    opened = await archive.open_day(turn, day)
    if isinstance(opened, NotInArchive):
        return archive_views.not_there(day, opened, turn.now)
    if not isinstance(opened, SlotTaken):
        return await _show(turn, site, opened)
    label = _("Give up and open {date}").format(date=text.day(day))
    offer = button(label, SwapDay(round=opened.round.id, day=day.toordinal()), "danger")
    return boards.board(turn, site, opened.round, rounds.still_open(), offer)


async def swap_day(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: SwapDay, confirmed: bool
) -> Answer:
    day = date.fromordinal(callback_data.day)
    if round_.purpose is not Purpose.ARCHIVE or day == round_.day or await archive.obstacle(turn, day):
        return rounds.out_of_date()
    if not confirmed:
        return rounds.confirm_give_up(turn, play.focus(turn, round_), callback_data)
    ending = boards.after_move(turn, site, await play.give_up(turn, round_))
    return ending.then(await _open_day(turn, site, day))


def router() -> Router:
    return routes(
        commands={"daily": open_daily, ARCHIVE: show_archive},
        buttons={Reveal: reveal, ArchiveMonth: turn_month, Blank: blank},
        round_buttons={SkipToToday: skip_to_today, SwapDay: swap_day},
        prompts={ARCHIVE: typed_at_calendar},
    )
