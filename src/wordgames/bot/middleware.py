"""What happens around every handler, from the outside in."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from wordgames.backend import Backend
from wordgames.bot.routing import Answer, Invocation
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.updates import Incoming
from wordgames.i18n import _, speaking
from wordgames.model.play.screens import INFORMATION, REMARK
from wordgames.services.play import screens, taps
from wordgames.services.play.turn import Turn, arrive, guard, look, set_reachable
from wordgames.views.buttons import YesOrNo
from wordgames.views.groups import boards
from wordgames.views.play import questions

Data = dict[str, Any]
Next = Callable[[TelegramObject, Data], Awaitable[Reply | None]]


async def take_turn(handler: Next, update: TelegramObject, data: Data) -> Reply | None:
    """Read the chat's state, answer in its language, and remember the newest screen."""
    backend: Backend = data["backend"]
    incoming: Incoming = data["incoming"]
    assert incoming.chat
    visitor, tapped = data["visitor"], bool(incoming.query_id)
    turn = await look(data["db"], incoming.moment, backend.dictionaries, incoming.chat, visitor, incoming.tap)
    with speaking(turn.player.language):
        # Old buttons outlive an erasure and a removal, and a stray tap must undo neither.
        if tapped and turn.chat.private and turn.is_new:
            return Reply(toast=_("Send /start to begin."))
        if tapped and not turn.chat.private and turn.snapshot.unreachable:
            return Reply(toast=_("I am no longer in this group."))
        if data["in_person"]:
            arrive(turn, visitor.name)
            set_reachable(turn, True)
        elif not turn.is_new:
            guard(turn)
        reply = await handler(update, data | {"turn": turn, "tapped": tapped, "confirmed": False})
    if reply and reply.newest:
        screens.show(turn, reply.newest.sort)
    return reply


async def read_message(handler: Next, message: TelegramObject, data: Data) -> Reply | None:
    assert isinstance(message, Message)
    turn: Turn = data["turn"]
    invocation = data["invocation"] = Invocation.of_text(message.text or "")
    if invocation or turn.player.prompt or screens.follows_long_text(turn):
        screens.note_text(turn, message.text or "")
    reply = await handler(message, data)
    if invocation and reply and reply.newest and reply.newest.sort is REMARK:
        # A command ends a question, even if a remark is all that it gets.
        screens.show(turn, INFORMATION)
    return reply


async def guard_taps(handler: Next, query: TelegramObject, data: Data) -> Reply | None:
    assert isinstance(query, CallbackQuery)
    turn: Turn = data["turn"]
    button = query.data or ""
    if first := taps.repeated(turn, button):
        return Reply(toast=first["toast"])
    if taps.unseen(turn):
        return Reply()
    reply = await handler(query, data)
    taps.remember(turn, button, reply.toast if reply else "", data["backend"].clock())
    return reply


async def read_button(handler: Next, query: TelegramObject, data: Data) -> Reply | None:
    """An answer to a confirmation acts as the button that it stands for. A late Yes asks again."""
    assert isinstance(query, CallbackQuery)
    turn: Turn = data["turn"]
    if not (answer := YesOrNo.read(query.data)):
        return await handler(query, data | {"invocation": Invocation.of_button(query.data or "")})
    asked = turn.player.confirmation
    if not asked or asked["id"] != answer.question:
        return Reply(toast=questions.closed())
    if answer.yes and taps.unread(turn):
        return Reply(toast=questions.too_soon())
    button = asked["yes"] if answer.yes else asked["no"]
    data["invocation"] = Invocation.of_button(button)
    data["confirmed"] = answer.yes and not taps.is_stale(turn, asked)
    reply = await handler(query.model_copy(update={"data": button}), data)
    # A mere toast is a refusal, and the question stays for whoever may answer it.
    if reply and reply.newest:
        taps.close(turn, asked)
    return reply


async def call_by_name(_next: Next, event: TelegramObject, data: Data) -> Reply | None:
    """The innermost. aiogram would hand every handler the event, which few of ours have a use for."""
    answer: Answer = await data["handler"].call(event=event, **data)
    turn, tapped = data["turn"], data["tapped"]
    if isinstance(answer, str):
        if tapped:
            return Reply(toast=answer)
        answer = (
            View(answer, sort=REMARK)
            if turn.chat.private
            else boards.note(turn, boards.addressed(turn, answer))
        )
    if isinstance(answer, View):
        return Reply([answer])
    if answer and answer.edit and not tapped:
        # What a button would change in place is a new message for whoever typed instead.
        return replace(answer, edit=None, send=[answer.edit, *answer.send])
    return answer
