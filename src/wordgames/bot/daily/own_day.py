"""/timezone."""

from datetime import date, timedelta

from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.dates import read_date
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.bot.typed.zones import read_clock, read_zone
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import plain
from wordgames.engine.daily import day_of, zone_named
from wordgames.services.daily import own_day, reminders
from wordgames.services.play.turn import Turn
from wordgames.views.daily import own_day as views
from wordgames.views.daily.buttons import ClockShows, DayStartsAt, OtherClocks

router = Routes(__name__)


@router.command("timezone")
@router.answer(views.PROMPT)
async def timezone(turn: Turn, argument: str) -> View:
    if not argument:
        return views.ask(turn)
    if plain(argument).strip(".! ") == views.OFF or read_yes_or_no(argument) is False:
        return await _move(turn, None)
    match read_zone(argument, turn.now):
        case str(name):
            return await _move(turn, name)
        case list(zones):
            return views.clocks_of(zones, turn.now)
        case int(minutes) if read_clock(argument.strip(".! ")):
            return await _by_clock(turn, minutes)
        case int(minutes):
            return await _move(turn, reminders.offset_name(minutes))
    return views.ask(turn, unread=True)


@router.button(OtherClocks)
async def other_clocks(turn: Turn, callback_data: OtherClocks) -> Answer:
    return Reply(edit=views.ask(turn, callback_data.part_hours))


@router.button(ClockShows)
async def tapped_clock(turn: Turn, callback_data: ClockShows) -> Answer:
    return Reply(edit=await _by_clock(turn, callback_data.minutes))


@router.button(DayStartsAt)
async def tapped_date(turn: Turn, callback_data: DayStartsAt) -> Answer:
    return Reply(edit=await _move(turn, reminders.offset_name(callback_data.minutes)))


@router.answer(views.DATE_PROMPT)
async def typed_date(turn: Turn, argument: str, about: str) -> Answer:
    choices = _dates(turn, own_day.zones_showing(turn, int(about)))
    day = read_date(argument, max(choices))
    # Both sides would call it "today".
    if day in choices and day == read_date(argument, max(choices) + timedelta(days=1)):
        return await _move(turn, reminders.offset_name(choices[day]))
    return views.ask_date(choices)


def _dates(turn: Turn, zones: list[str]) -> dict[date, int]:
    """The date in each zone, with its minutes ahead of UTC."""
    clocks = map(zone_named, zones)
    return {day_of(turn.now, it): reminders.minutes_ahead(it, turn.now) for it in clocks}


async def _by_clock(turn: Turn, minutes: int) -> View:
    zones = own_day.zones_showing(turn, minutes)
    return await _move(turn, zones[0]) if len(zones) == 1 else views.ask_date(_dates(turn, zones))


async def _move(turn: Turn, zone: str | None) -> View:
    left = turn.own_today
    await own_day.move(turn, zone)
    return views.moved(turn, left)
