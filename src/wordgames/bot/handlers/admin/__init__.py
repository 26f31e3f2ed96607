"""/admin. For anyone but ADMIN_IDS there is no such command."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message, TelegramObject

from wordgames.bot.handlers.admin import announcements, feedback, players, usage, words
from wordgames.bot.handlers.admin.orders import PROMPT, first_word
from wordgames.bot.routing import Answer, Invocation, routes
from wordgames.delivery.replies import Reply, View
from wordgames.services.turn import Turn
from wordgames.views import menu
from wordgames.views.site import Site

_ORDERS = usage.ORDERS | players.ORDERS | words.ORDERS | feedback.ORDERS | announcements.ORDERS


async def command(event: TelegramObject, turn: Turn, site: Site, invocation: Invocation) -> Answer:
    """A tap changes the screen in place. Only a bare /admin is on messages that must stay."""
    answer = await obey(turn, site, invocation.as_typed)
    in_place = isinstance(event, CallbackQuery) and invocation.as_typed and turn.player.id in site.admins
    return Reply(edit=answer) if in_place and isinstance(answer, View) else answer


async def _is_prompted(message: Message, turn: Turn) -> bool:
    return bool(message.text) and (turn.player.prompt or "").startswith(PROMPT)


async def prompted(message: Message, turn: Turn, site: Site) -> Answer:
    """The prompt holds the beginning of an order, and the message ends it."""
    beginning = (turn.player.prompt or "").removeprefix(PROMPT)
    turn.player = replace(turn.player, prompt=None)
    return await obey(turn, site, f"{beginning} {message.text}")


async def obey(turn: Turn, site: Site, order: str) -> Answer:
    """Every command, button and prompt comes through here."""
    if turn.player.id not in site.admins:
        return menu.unknown_command()
    verb, rest = first_word(order)
    return await _ORDERS.get(verb, usage.unknown)(turn, rest)


def router() -> Router:
    admin = routes(commands={"admin": command})
    admin.message.register(prompted, _is_prompted)
    return admin
