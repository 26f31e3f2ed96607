"""The private chat: its routers, and what happens around every handler."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from aiogram import Dispatcher
from aiogram.types import CallbackQuery, Message, TelegramObject

from wordgames.backend import Backend
from wordgames.bot.handlers import (
    admin,
    challenges,
    daily,
    fallback,
    feedback,
    fillword,
    leagues,
    menu,
    play,
    privacy,
    reminders,
    settings,
    solver,
    standings,
    words,
)
from wordgames.bot.routing import Answer, Invocation, as_reply
from wordgames.delivery.replies import Reply
from wordgames.i18n import _, closest_language, speaking
from wordgames.model.players import Tap
from wordgames.services import solving, taps
from wordgames.services.play import invite
from wordgames.services.taps import Standing
from wordgames.services.turn import Turn, arrive, look, set_reachable
from wordgames.views import questions
from wordgames.views.buttons import Answered

Next = Callable[[TelegramObject, dict[str, Any]], Awaitable[Answer]]


def build_dispatcher(backend: Backend) -> Dispatcher:
    """Feed it updates with `db` and `now`. It returns a Reply and calls no API."""
    dispatcher = Dispatcher(disable_fsm=True, backend=backend, site=backend.site, confirmed=False)
    dispatcher.message.outer_middleware(_take_turn)
    dispatcher.callback_query.outer_middleware(_take_turn)
    # Guesses and taps on a grid are most of the traffic, so they are tried first.
    dispatcher.message.register(words.typed, words.is_for_a_game)
    modules = (
        *(fillword, play, words, daily, menu, standings, settings, reminders, solver, challenges, leagues),
        *(feedback, privacy, admin, fallback),
    )
    dispatcher.include_routers(*(module.router() for module in modules))
    return dispatcher


async def _take_turn(handler: Next, event: TelegramObject, data: dict[str, Any]) -> Reply:
    """Read the player's state, and answer in their language."""
    assert isinstance(event, Message | CallbackQuery)
    user = event.from_user
    assert user
    backend: Backend = data["backend"]
    language = closest_language(user.language_code)
    turn = await look(data["db"], data["now"], backend.dictionaries, user.id, language)
    with speaking(turn.player.language):
        if isinstance(event, CallbackQuery) and turn.is_new:
            # A stray tap must not bring back a player who has just erased their data.
            return Reply(toast=_("Send /start to begin."))
        arrive(turn, user.full_name)
        set_reachable(turn, True)
        if isinstance(event, Message):
            reply = await _handle(handler, event, turn, data)
            taps.remember(turn, None)
            return reply
        if (first := turn.player.tap) and taps.is_echo(first, event.data or "", turn.now):
            return Reply(toast=first["toast"])
        reply = await _handle_tap(handler, event, turn, data)
    changed = bool(reply.send or (reply.edit and not reply.steady))
    at = backend.clock().timestamp()
    taps.remember(turn, Tap(button=event.data or "", at=at, changed_screen=changed, toast=reply.toast))
    return reply


async def _handle_tap(handler: Next, tap: CallbackQuery, turn: Turn, data: dict[str, Any]) -> Reply:
    """An answer to a question acts as the button that it stands for. A Yes that comes too late asks again."""
    if not (answered := Answered.read(tap.data)):
        return await _handle(handler, tap, turn, data)
    standing, button = taps.answer(turn, answered.question, answered.yes)
    if not button:
        return Reply(toast=questions.too_soon() if standing is Standing.TOO_SOON else questions.closed())
    confirmed = answered.yes and standing is Standing.OPEN
    return await _handle(
        handler, tap.model_copy(update={"data": button}), turn, data | {"confirmed": confirmed}
    )


async def _handle(handler: Next, event: Message | CallbackQuery, turn: Turn, data: dict[str, Any]) -> Reply:
    invocation = Invocation.of(event)
    if invocation and invocation.name == "cancel":
        turn.player = replace(turn.player, invited_to=None)
    elif solving.PROMPT in (turn.player.prompt, invocation and invocation.name):
        invite(turn, solving.PROMPT)
    if invocation and turn.player.prompt:
        turn.player = replace(turn.player, prompt=None)
    return as_reply(await handler(event, data | {"turn": turn, "invocation": invocation}), event)
