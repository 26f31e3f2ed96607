"""Our routers and their filters. Every filter is async: a plain one would run in a thread.

A handler names only the arguments that it uses: `turn`, `site`, `event`, `tapped`, `invocation`, `confirmed`,
and whatever its filter adds. It answers with a Reply, a View to send, or a sentence: a toast for a tap, else
a remark. None is for a message that turns out to be chatter.
"""

from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from typing import Any, TypeVar

from aiogram import Router
from aiogram.filters import Command, Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Message, TelegramObject

from wordgames.delivery.replies import Reply, View
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import Go, OnRound

Answer = Reply | View | str | None
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Answer]])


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
    def of_button(cls, data: str) -> "Invocation | None":
        prefix, _, rest = data.partition(":")
        name, _, argument = rest.partition(":")
        return cls(name, argument) if prefix == Go.__prefix__ else None


@dataclass
class Invoked(Filter):
    """Adds `argument`."""

    names: Container[str]

    async def __call__(self, _event: TelegramObject, invocation: Invocation | None) -> Any:
        return invocation and invocation.name in self.names and {"argument": invocation.argument}


@dataclass
class Prompted(Filter):
    """A text that answers the question of this name. Adds it as `argument`, and what was asked `about`."""

    name: str

    async def __call__(self, message: Message, turn: Turn, invocation: Invocation | None) -> Any:
        name, _, about = (turn.player.prompt or "").partition(" ")
        answers = name == self.name and message.text and not invocation
        return answers and {"argument": message.text, "about": about}


async def in_private(_event: TelegramObject, turn: Turn) -> bool:
    return turn.chat.private


async def in_group(_event: TelegramObject, turn: Turn) -> bool:
    return not turn.chat.private


async def _round_is_open(_event: TelegramObject, turn: Turn, callback_data: OnRound) -> Any:
    round_ = playing.find_open(turn, callback_data.round)
    return round_ and {"round_": round_}


class Routes(Router):
    """An aiogram router, with a decorator for each way that a player asks for something."""

    def __init__(self, name: str, only: Callable[..., Awaitable[bool]] | None = None) -> None:
        super().__init__(name=name)
        if only:
            for observer in (self.message, self.callback_query, self.my_chat_member):
                observer.filter(only)

    def command(self, names: str | Container[str]) -> Callable[[Handler], Handler]:
        """Typed, or tapped on a button that `go` made."""
        invoked = Invoked({names} if isinstance(names, str) else names)

        def register(handler: Handler) -> Handler:
            self.message.register(handler, invoked)
            self.callback_query.register(handler, invoked)
            return handler

        return register

    def button(self, *kinds: type[CallbackData], open_round: bool = False) -> Callable[[Handler], Handler]:
        """Adds `callback_data`. With `open_round`, the button's round must be open here: it adds `round_`."""
        conditions = [_round_is_open] if open_round else []

        def register(handler: Handler) -> Handler:
            for kind in kinds:
                self.callback_query.register(handler, kind.filter(), *conditions)
            return handler

        return register

    def answer(self, prompt: str) -> Callable[[Handler], Handler]:
        """Typed under a `Question`."""

        def register(handler: Handler) -> Handler:
            self.message.register(handler, Prompted(prompt))
            return handler

        return register
