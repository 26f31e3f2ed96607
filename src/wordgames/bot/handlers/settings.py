"""/settings, /language and /deleteme."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply
from wordgames.engine.alphabets import ALPHABETS
from wordgames.i18n import speaking
from wordgames.services import erasure, play, reminders
from wordgames.services.turn import Turn
from wordgames.views import leagues, menu, rounds
from wordgames.views import settings as views
from wordgames.views.buttons import Erase, Remind, Speak, Switch
from wordgames.views.site import Site

ERASE_WITHIN_SECONDS = 600


async def show(_event: TelegramObject, turn: Turn) -> Answer:
    return views.settings(turn.player)


async def switch(_event: TelegramObject, turn: Turn, callback_data: Switch) -> Answer:
    await turn.change(**{callback_data.setting: callback_data.on})
    return Reply(edit=views.settings(turn.player))


async def remind(_event: TelegramObject, turn: Turn, callback_data: Remind) -> Answer:
    if callback_data.action == "choose":
        return Reply(edit=views.hours(turn.now))
    if callback_data.action == "set":
        await reminders.set_hour(turn, callback_data.hour)
    return Reply(edit=views.settings(turn.player))


async def speak(_event: TelegramObject, turn: Turn, callback_data: Speak) -> Answer:
    if callback_data.language not in ALPHABETS:
        return rounds.out_of_date()
    await turn.change(language=callback_data.language)
    with speaking(callback_data.language):
        return Reply(edit=views.settings(turn.player), toast=views.language_changed())


async def language(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    if argument not in ALPHABETS:
        return views.languages()
    await turn.change(language=argument)
    with speaking(argument):
        return menu.menu(site, (await play.open_rounds(turn)).values(), views.language_changed())


async def ask_to_erase(_event: TelegramObject, turn: Turn) -> Answer:
    return views.confirm_erasure(turn.now)


async def erase(_event: TelegramObject, turn: Turn, callback_data: Erase) -> Answer:
    """A button that was left behind in the chat asks again, rather than erasing at a stray tap."""
    if turn.now.timestamp() - callback_data.asked_at > ERASE_WITHIN_SECONDS:
        return views.confirm_erasure(turn.now)
    handovers = await erasure.erase(turn)
    return Reply([views.erased()], notify=[leagues.new_owner(handover) for handover in handovers])


def router() -> Router:
    return routes(
        commands={"settings": show, "language": language, "deleteme": ask_to_erase},
        buttons={Switch: switch, Remind: remind, Speak: speak, Erase: erase},
    )
