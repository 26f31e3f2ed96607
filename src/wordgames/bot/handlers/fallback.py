"""Answers for whatever no other handler wants."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from wordgames.bot.routing import Answer, Invocation
from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.services.turn import Turn
from wordgames.views import menu, rounds


async def other_message(_message: Message, turn: Turn, invocation: Invocation | None) -> Answer:
    if invocation:
        return menu.unknown_command()
    if turn.focused or turn.player.prompt:
        return _("I can only read text. Please type it as an ordinary message.")
    return View(_("I can only read text. How about a game?"), rounds.new_games())


async def other_button(_query: CallbackQuery) -> Answer:
    return rounds.out_of_date()


def router() -> Router:
    fallback = Router()
    fallback.message.register(other_message)
    fallback.callback_query.register(other_button)
    return fallback
