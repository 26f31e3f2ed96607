"""Answers for whatever no other handler wants."""

from aiogram.types import CallbackQuery, Message

from wordgames.bot.play.rounds import round_is_over
from wordgames.bot.routing import Answer, Invocation, Routes, in_group
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import _
from wordgames.model.play.screens import Information
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.buttons import round_of
from wordgames.views.groups import settings
from wordgames.views.play import rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.message(in_group)
async def private_command(site: Site) -> Answer:
    return settings.in_private(site)


async def _allows_writing(message: Message) -> bool:
    return message.write_access_allowed is not None


@router.message(_allows_writing)
async def may_write() -> Answer:
    """Like any turn that a player takes, this one has marked them as within reach."""
    return Reply()


@router.message()
async def other_message(turn: Turn, invocation: Invocation | None) -> Answer:
    if invocation:
        return menu.unknown_command()
    if turn.focused or turn.player.prompt:
        return _("I can only read text. Please type it as an ordinary message.")
    return View(
        _("I can only read text. How about a game?"), rounds.new_games(), sort=Information(offer="start")
    )


@router.callback_query()
async def other_button(event: CallbackQuery, turn: Turn) -> Answer:
    """One of a round that is no longer open, or of an earlier release."""
    if (round_id := round_of(event.data or "")) is not None:
        return await round_is_over(turn, round_id)
    return rounds.out_of_date()
