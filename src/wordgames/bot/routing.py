"""Tables of handlers, made into aiogram routers. Every filter is async: a plain one would run in a thread."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from aiogram import Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message, TelegramObject

from wordgames.delivery.replies import Reply, View
from wordgames.delivery.updates import Incoming
from wordgames.model.players import Tap
from wordgames.model.rounds import Told
from wordgames.services import daily, play
from wordgames.services.turn import Turn
from wordgames.views import rounds
from wordgames.views.buttons import Go, OnRound
from wordgames.views.daily import time_ran_out

Answer = Reply | View | str
Handler = Callable[..., Awaitable[Answer]]


@dataclass(frozen=True)
class Invocation:
    """A command, typed or tapped. `argument` is in lower case, and `as_typed` is not."""

    name: str
    as_typed: str = ""
    addressee: str = ""

    @property
    def argument(self) -> str:
        return self.as_typed.lower()

    @classmethod
    def of_text(cls, text: str) -> "Invocation | None":
        if not text.lstrip().startswith("/"):
            return None
        command = Command.extract_command(text.strip())
        return cls(command.command.lower(), command.args or "", (command.mention or "").lower())

    @classmethod
    def of(cls, update: Incoming) -> "Invocation | None":
        if update.button is None:
            return cls.of_text(update.text or "")
        prefix, _, rest = update.button.partition(":")
        name, _, argument = rest.partition(":")
        return cls(name, argument) if prefix == Go.__prefix__ else None


def as_reply(answer: Answer, update: Incoming) -> Reply:
    if isinstance(answer, str):
        return Reply(toast=answer) if update.query_id else Reply([View(answer)])
    return Reply([answer]) if isinstance(answer, View) else answer


def obeyed(button: str, reply: Reply, now: datetime) -> Tap:
    changed = bool(reply.send or (reply.edit and not reply.steady))
    return Tap(button=button, at=now.timestamp(), changed_screen=changed, toast=reply.toast)


def routes(
    commands: Mapping[str, Handler] = {},
    buttons: Mapping[type[CallbackData], Handler] = {},
    round_buttons: Mapping[type[OnRound], Handler] = {},
    prompts: Mapping[str, Handler] = {},
) -> Router:
    """A handler takes the event and, by name, any of `turn`, `site`, `argument`, `invocation`,
    `callback_data` and `confirmed`.

    One of `round_buttons` runs only while the round is open and the player's own, and takes it as `round_`.
    """
    router = Router()
    for on_round, handler in round_buttons.items():
        router.callback_query.register(handler, on_round.filter(), _round_is_open)
        router.callback_query.register(_round_is_over, on_round.filter())
    for data, handler in buttons.items():
        router.callback_query.register(handler, data.filter())
    for name, handler in commands.items():
        router.message.register(handler, _invoked(name))
        router.callback_query.register(handler, _invoked(name))
    for name, handler in prompts.items():
        router.message.register(handler, _prompted(name))
    return router


async def _round_is_open(_query: CallbackQuery, turn: Turn, callback_data: OnRound) -> Any:
    round_ = play.find_open(turn, callback_data.round)
    return round_ and {"round_": round_}


async def _round_is_over(_query: CallbackQuery, turn: Turn, callback_data: OnRound) -> Answer:
    round_ = await play.find(turn, callback_data.round)
    if round_ and round_.timed_out and not round_.told:
        return time_ran_out(daily.tell(turn, round_, Told.TIME_RAN_OUT))
    return rounds.already_over(round_)


def _invoked(name: str) -> Callable[..., Awaitable[Any]]:
    async def matches(_event: TelegramObject, invocation: Invocation | None) -> Any:
        return invocation and invocation.name == name and {"argument": invocation.argument}

    return matches


def _prompted(name: str) -> Callable[..., Awaitable[Any]]:
    async def matches(message: Message, turn: Turn) -> Any:
        return turn.player.prompt == name and message.text and {"argument": message.text}

    return matches
