"""The aiogram dispatcher, and what happens around every handler."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Dispatcher
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message, TelegramObject

from wordgames.bot.handlers import (
    admin,
    challenges,
    daily,
    fallback,
    fillword,
    leagues,
    menu,
    play,
    settings,
    solver,
    standings,
)
from wordgames.bot.routing import Answer, Invocation
from wordgames.delivery.inbox import Trouble
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.updates import Origin
from wordgames.i18n import _, closest_language, speaking
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.turn import begin
from wordgames.storage import players
from wordgames.storage.database import Transaction
from wordgames.views import menu as menu_views
from wordgames.views.site import Site


def build_dispatcher(dictionaries: Dictionaries, site: Site) -> Dispatcher:
    """Feed it updates with `db`, an open transaction, and `now`. It returns a Reply and calls no API."""
    dispatcher = Dispatcher(disable_fsm=True, dictionaries=dictionaries, site=site)
    dispatcher.message.outer_middleware(_take_turn)
    dispatcher.callback_query.outer_middleware(_take_turn)
    dispatcher.my_chat_member.register(_membership_changed)
    # Guesses and taps on a grid are most of the traffic, so they are tried first.
    dispatcher.message.register(play.typed, play.is_for_a_game)
    modules = (fillword, play, daily, menu, standings, settings, solver, challenges, leagues, admin, fallback)
    dispatcher.include_routers(*(module.router() for module in modules))
    return dispatcher


async def _take_turn(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Answer]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Reply:
    """Lock the player and answer in their language."""
    assert isinstance(event, Message | CallbackQuery)
    user, chat, invocation = event.from_user, data.get("event_chat"), Invocation.of(event)
    language = closest_language(user.language_code if user else None)
    if not user or (chat and chat.type != "private"):
        with speaking(language):
            return _in_group(event, invocation, data["site"])
    turn = await begin(data["db"], data["now"], data["dictionaries"], user.id, user.full_name, language)
    if invocation:
        await turn.change(prompt=None)
    with speaking(turn.player.language):
        answer = await handler(event, data | {"turn": turn, "invocation": invocation})
    if isinstance(answer, str):
        return Reply(toast=answer) if isinstance(event, CallbackQuery) else Reply([View(answer)])
    return Reply([answer]) if isinstance(answer, View) else answer


def _in_group(event: Message | CallbackQuery, invocation: Invocation | None, site: Site) -> Reply:
    ours = invocation and invocation.addressee in ("", site.username.lower())
    if isinstance(event, Message) and invocation and ours and invocation.name in menu_views.commands():
        return Reply([menu_views.come_to_private_chat(site)])
    return Reply()


async def _membership_changed(event: ChatMemberUpdated, db: Transaction) -> None:
    if event.chat.type == "private" and event.new_chat_member.status == "kicked":
        await players.change(db, event.chat.id, remind_at=None)


async def notice(db: Transaction, origin: Origin, trouble: Trouble) -> Reply:
    """What a player is told of an update that was no move."""
    player = await players.get(db, origin.user_id) if origin.user_id else None
    with speaking(player.language if player else closest_language(origin.language)):
        if trouble is Trouble.FLOOD:
            text = _(
                "That is too fast for me, so I am skipping your messages. Pause for ten seconds, then go on."
            )
        else:
            text = _("Sorry, something went wrong on my side. Nothing has changed: please try again.")
    return Reply([View(text)])
