"""Setting the reminder: first what the player's clock shows, unless that is known, then the hour."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot.handlers import words
from wordgames.bot.routing import Answer, routes
from wordgames.bot.times import read_offset
from wordgames.delivery.replies import Reply, View
from wordgames.services import reminders
from wordgames.services.turn import Turn
from wordgames.views import reminders as views
from wordgames.views import settings
from wordgames.views.buttons import Offset, Remind
from wordgames.views.site import Site

PROMPT = "clock"


def _ask_the_time(turn: Turn, part_hours: bool = False) -> View:
    turn.player = replace(turn.player, prompt=PROMPT)
    return views.clocks(turn.now, part_hours)


def _ask_the_hour(turn: Turn, offset: int) -> View:
    reminders.set_offset(turn, offset)
    turn.player = replace(turn.player, prompt=None)
    return views.hours(turn.player, turn.now)


async def choose(_event: TelegramObject, turn: Turn) -> View:
    return views.hours(turn.player, turn.now) if turn.player.zone else _ask_the_time(turn)


async def step(event: TelegramObject, turn: Turn, callback_data: Remind) -> Answer:
    action = callback_data.action
    if action == "choose":
        return Reply(edit=await choose(event, turn))
    if action in ("clock", "minutes"):
        return Reply(edit=_ask_the_time(turn, part_hours=action == "minutes"))
    if turn.player.prompt == PROMPT:
        turn.player = replace(turn.player, prompt=None)
    if action == "back":
        return Reply(edit=settings.settings(turn.player))
    reminders.set_hour(turn, callback_data.hour)
    return Reply(edit=settings.settings(turn.player), toast=views.confirmation(turn.player))


async def tapped_time(_event: TelegramObject, turn: Turn, callback_data: Offset) -> Answer:
    return Reply(edit=_ask_the_hour(turn, callback_data.minutes))


async def typed_time(message: Message, turn: Turn, site: Site, argument: str) -> Answer:
    if (offset := read_offset(argument, turn.now)) is not None:
        return _ask_the_hour(turn, offset)
    return (
        _ask_the_time(turn)
        if any(map(str.isdigit, argument))
        else await words.typed(message.text or "", turn, site)
    )


def router() -> Router:
    return routes(
        commands={"remind": choose}, buttons={Remind: step, Offset: tapped_time}, prompts={PROMPT: typed_time}
    )
