"""Setting the reminder: first what the player's clock shows, unless that is known, then the hour."""

from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.bot.typed.zones import read_clock, read_zone
from wordgames.delivery.replies import Reply, View
from wordgames.services.daily import reminders
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.account import settings
from wordgames.views.buttons import InZone, Offset, Remind
from wordgames.views.daily import reminders as views

router = Routes(__name__)


@router.command("remind")
async def choose(turn: Turn) -> View:
    return views.hours(turn.player, turn.now) if turn.player.zone else views.clocks(turn.now)


@router.button(Remind)
async def step(turn: Turn, callback_data: Remind) -> Answer:
    action = callback_data.action
    if action == "choose":
        return Reply(edit=await choose(turn))
    if action in ("clock", "minutes"):
        return Reply(edit=views.clocks(turn.now, part_hours=action == "minutes"))
    if action == "back":
        return Reply(edit=settings.settings(turn.player))
    reminders.set_hour(turn, callback_data.hour)
    return Reply(edit=settings.settings(turn.player), toast=views.confirmation(turn.player))


@router.button(Offset)
async def tapped_clock(turn: Turn, callback_data: Offset) -> Answer:
    reminders.set_offset(turn, callback_data.minutes)
    return Reply(edit=views.hours(turn.player, turn.now))


@router.button(InZone)
async def tapped_zone(turn: Turn, callback_data: InZone) -> Answer:
    reminders.set_zone(turn, callback_data.name)
    return Reply(edit=await choose(turn))


@router.answer(views.CLOCK_PROMPT)
async def typed_clock(turn: Turn, argument: str) -> Answer:
    match read_zone(argument, turn.now):
        case str(name):
            reminders.set_zone(turn, name)
        case int(minutes):
            reminders.set_offset(turn, minutes)
        case list(zones):
            return views.clocks_of(zones, turn.now)
        case None:
            return views.clocks(turn.now, unread=True)
    return views.hours(turn.player, turn.now)


@router.answer(views.HOUR_PROMPT)
async def typed_hour(turn: Turn, argument: str) -> Answer:
    if time := read_clock(argument):
        reminders.set_hour(turn, time.hour, time.minute)
    elif read_yes_or_no(argument) is False:
        reminders.set_hour(turn, None)
    else:
        return views.hours(turn.player, turn.now, unread=True)
    return menu.carry_on(turn, views.confirmation(turn.player))
