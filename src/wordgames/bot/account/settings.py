"""/settings, /language and /deleteme."""

from dataclasses import replace

from aiogram.types import ChatMemberUpdated

from wordgames.bot.menu import show_menu
from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.languages import read_language
from wordgames.delivery.replies import Reply
from wordgames.i18n import interface_languages, speaking
from wordgames.services.account import erasure
from wordgames.services.friends import duels
from wordgames.services.play.turn import Turn, set_reachable
from wordgames.views import menu
from wordgames.views.account import settings as views
from wordgames.views.buttons import Speak, Switch
from wordgames.views.friends import leagues
from wordgames.views.play import rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("settings")
async def show(turn: Turn) -> Answer:
    return views.settings(turn.player)


@router.button(Switch)
async def switch(turn: Turn, callback_data: Switch) -> Answer:
    match callback_data.setting:
        case "strict":
            turn.player = replace(turn.player, strict=callback_data.on)
        case "high_contrast":
            turn.player = replace(turn.player, high_contrast=callback_data.on)
        case "anonymous":
            await duels.set_anonymous(turn, callback_data.on)
    return Reply(edit=views.settings(turn.player))


@router.button(Speak)
async def speak(turn: Turn, callback_data: Speak) -> Answer:
    if callback_data.language not in interface_languages(turn.player.offered):
        return rounds.out_of_date()
    turn.player = replace(turn.player, language=callback_data.language)
    with speaking(callback_data.language):
        return Reply(edit=views.settings(turn.player), toast=views.language_changed(turn.player))


@router.command("language")
@router.answer(views.LANGUAGE_PROMPT)
async def language(turn: Turn, site: Site, argument: str) -> Answer:
    if not (code := read_language(turn, argument, interface_languages(turn.player.offered))):
        return views.languages(turn.player, unknown=bool(argument))
    turn.player = replace(turn.player, language=code)
    with speaking(code):
        note = views.language_changed(turn.player)
        return menu.carry_on(turn, note) if turn.focused else await show_menu(turn, site, note)


@router.command("deleteme")
async def erase(turn: Turn, confirmed: bool) -> Answer:
    if not confirmed:
        return views.confirm_erasure(turn)
    handovers = await erasure.erase(turn)
    return Reply([views.erased()], notify=[leagues.new_owner(handover) for handover in handovers])


@router.my_chat_member()
async def blocked_or_back(event: ChatMemberUpdated, turn: Turn) -> Answer:
    if not turn.is_new:
        set_reachable(turn, event.new_chat_member.status == "member")
    return Reply()
