"""/privacy and /export, and the switch for announcements."""

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply
from wordgames.services import announcements, export
from wordgames.services.turn import Turn
from wordgames.views import privacy as views
from wordgames.views.announcements import switch


async def show(_event: TelegramObject) -> Answer:
    return views.privacy()


async def send_export(_event: TelegramObject, turn: Turn) -> Answer:
    return views.export(await export.export(turn), turn.today)


async def switch_announcements(event: TelegramObject, turn: Turn, argument: str) -> Answer:
    """The button under an announcement says `mute`, as it must not write over its message."""
    if argument in ("on", "off", "mute"):
        await announcements.switch(turn, argument == "on")
    view = switch(await announcements.are_on(turn))
    return Reply(edit=view) if isinstance(event, CallbackQuery) and argument in ("on", "off") else view


def router() -> Router:
    return routes(commands={"privacy": show, "export": send_export, "announcements": switch_announcements})
