"""/admin. For anyone but ADMIN_IDS there is no such command."""

from wordgames.bot.admin import announcements, feedback, players, usage, words
from wordgames.bot.admin.orders import first_word
from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.admin import PROMPT
from wordgames.views.site import Site

_ORDERS = usage.ORDERS | players.ORDERS | words.ORDERS | feedback.ORDERS | announcements.ORDERS

router = Routes(__name__)


@router.command("admin")
async def command(turn: Turn, site: Site, invocation: Invocation) -> Answer:
    """A tap changes the screen in place. Only a bare /admin is on messages that must stay."""
    answer = await obey(turn, site, invocation.as_typed)
    in_place = invocation.as_typed and turn.player.id in site.admins
    return Reply(edit=answer) if in_place and isinstance(answer, View) else answer


@router.answer(PROMPT)
async def prompted(turn: Turn, site: Site, about: str, argument: str) -> Answer:
    """The question holds the beginning of an order, and the message ends it."""
    return await obey(turn, site, f"{about} {argument}")


async def obey(turn: Turn, site: Site, order: str) -> Answer:
    """Every command, button and prompt comes through here."""
    if turn.player.id not in site.admins:
        return menu.unknown_command()
    verb, rest = first_word(order)
    return await _ORDERS.get(verb, usage.unknown)(turn, rest)
