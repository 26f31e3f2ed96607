"""/settings, /language and /deleteme."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply
from wordgames.engine.alphabets import ALPHABETS
from wordgames.i18n import language_name, speaking
from wordgames.services import erasure
from wordgames.services.turn import Turn
from wordgames.views import leagues, menu, rounds
from wordgames.views import settings as views
from wordgames.views.buttons import Erase, Speak, Switch
from wordgames.views.site import Site


async def show(_event: TelegramObject, turn: Turn) -> Answer:
    return views.settings(turn.player)


async def switch(_event: TelegramObject, turn: Turn, callback_data: Switch) -> Answer:
    match callback_data.setting:
        case "strict":
            turn.player = replace(turn.player, strict=callback_data.on)
        case "high_contrast":
            turn.player = replace(turn.player, high_contrast=callback_data.on)
        case "anonymous":
            turn.player = replace(turn.player, anonymous=callback_data.on)
    return Reply(edit=views.settings(turn.player))


async def speak(_event: TelegramObject, turn: Turn, callback_data: Speak) -> Answer:
    if callback_data.language not in ALPHABETS:
        return rounds.out_of_date()
    turn.player = replace(turn.player, language=callback_data.language)
    with speaking(callback_data.language):
        return Reply(edit=views.settings(turn.player), toast=views.language_changed())


async def language(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    """Takes a language's code, or its name in any language of ours."""
    named = {language_name(code, spoken).lower(): code for code in ALPHABETS for spoken in ALPHABETS}
    code = named.get(argument, argument)
    if code not in ALPHABETS:
        return views.languages(unknown=bool(argument))
    turn.player = replace(turn.player, language=code)
    with speaking(code):
        return menu.menu(turn, site, views.language_changed())


async def erase(_event: TelegramObject, turn: Turn, confirmed: bool) -> Answer:
    if not confirmed:
        return views.confirm_erasure(turn)
    handovers = await erasure.erase(turn)
    return Reply([views.erased()], notify=[leagues.new_owner(handover) for handover in handovers])


def router() -> Router:
    return routes(
        commands={"settings": show, "language": language, "deleteme": erase},
        buttons={Switch: switch, Speak: speak, Erase: erase},
    )
