"""What all questions share: a typed yes or no, /cancel, and an answer that Telegram has split in two."""

from aiogram.types import Message

from wordgames.bot.admin import reports
from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.i18n import _
from wordgames.services.admin.feedback import has_just_written
from wordgames.services.play import screens
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.play import questions
from wordgames.views.site import Site

router = Routes(__name__)


async def _is_rest(message: Message, turn: Turn, invocation: Invocation | None) -> bool:
    return bool(message.text) and not invocation and screens.follows_long_text(turn)


@router.message(_is_rest)
async def rest_of_long_text(event: Message, turn: Turn, site: Site) -> Answer:
    """By itself it answers nothing. If the operator has the first part, they get this one too."""
    if not turn.player.prompt and await has_just_written(turn, screens.BETWEEN_PARTS):
        return await reports.write(turn, site, event.text or "")
    return _("Telegram split your long message into parts. I have not used this one.")


@router.answer(screens.CONFIRM)
async def typed_confirmation(turn: Turn, argument: str) -> Answer:
    answer, asked = read_yes_or_no(argument), turn.player.confirmation
    if not asked or answer is False:
        return await cancel(turn)
    return questions.point_to_buttons(asked, said_yes=bool(answer))


@router.command("cancel")
async def cancel(turn: Turn) -> Answer:
    note = _("Cancelled.") if turn.player.prompt else _("There is nothing to cancel.")
    screens.back_to_board(turn)
    return menu.carry_on(turn, note)
