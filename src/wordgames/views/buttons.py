"""What buttons carry. Anyone can forge it, so handlers check it against the database.

The buttons of open games, cards, reminders and invitations keep their form from release to release. Any other
may change: an old one then says that it is out of date.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, Self

from aiogram.filters.callback_data import CallbackData
from pydantic import Field, TypeAdapter, ValidationError

from wordgames.delivery.telegram import Json
from wordgames.engine.game import Move
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level

Id = Annotated[int, Field(ge=0, lt=2**63)]
# With {1,20}, pydantic would compile all of Unicode's letters twenty times over, and take megabytes.
Word = Annotated[str, Field(pattern=r"^[\p{Ll}\p{Lo}\p{Lm}]+$", max_length=20)]
Token = Annotated[str, Field(pattern=r"^[0-9a-f]{1,40}$")]

_ID = TypeAdapter[int](Id)


class Readable(CallbackData, prefix=""):
    @classmethod
    def read(cls, data: str | None) -> Self | None:
        """None unless the data is such a button's."""
        try:
            return cls.unpack(data) if data and data.startswith(f"{cls.__prefix__}:") else None
        except (TypeError, ValueError):
            return None


class Go(CallbackData, prefix="go"):
    """The same as typing the command."""

    command: str
    argument: str | None = None


class YesOrNo(Readable, prefix="a"):
    """The answer to the chat's open confirmation."""

    question: Id
    yes: bool


class OnRound(Readable, prefix=""):
    round: Id


class Resume(OnRound, prefix="resume"):
    pass


class GiveUp(OnRound, prefix="ask"):
    pass


class ShowAnswer(OnRound, prefix="gr"):
    """Giving up, in a group where nobody who has moved can move again."""


class Replace(OnRound, prefix="replace"):
    level: Level


class ReplaceWithThemed(Replace, prefix="themed"):
    pass


class Rules(OnRound, prefix="rules"):
    pass


class PlayWord(OnRound, prefix="play"):
    word: Word


class Reveal(OnRound, prefix="reveal"):
    pass


class SkipToToday(OnRound, prefix="skip"):
    pass


class SwapChallenge(OnRound, prefix="swap"):
    token: Token


class ReviewRound(OnRound, prefix="review"):
    pass


class Suggest(CallbackData, prefix="sg"):
    language: str
    word: Word


class StartWith(CallbackData, prefix="first"):
    """A new game, with this as its first move."""

    kind: str
    word: Word


class Top(CallbackData, prefix="top"):
    last_month: bool


class DailyTop(Top, prefix="topd"):
    pass


class Switch(CallbackData, prefix="sw"):
    """Carries the new value, so that a double tap does not switch back."""

    setting: Literal["strict", "high_contrast", "anonymous"]
    on: bool


class Speak(CallbackData, prefix="lang"):
    language: str


class Remind(CallbackData, prefix="rem"):
    action: Literal["choose", "set", "back", "clock", "minutes"]
    hour: Annotated[int, Field(ge=0, lt=24)] | None = None


class Offset(CallbackData, prefix="utc"):
    """How far the player's clock is ahead of UTC."""

    minutes: Annotated[int, Field(ge=-12 * 60, le=14 * 60, multiple_of=15)]


class InZone(CallbackData, prefix="zone"):
    """The player's clock is that of the zone of this name."""

    name: str


class SolverStep(CallbackData, prefix="s"):
    action: Literal["done", "undo", "advise"]
    step: Id
    word: Word | None = None


class Join(CallbackData, prefix="join"):
    token: Token


CircleId = Annotated[int, Field(gt=-(2**63), lt=2**63)]
OwnersAction = Literal["members", "remove", "relink"]


class OnCircle(CallbackData, prefix="l"):
    """`number` is a page, or a switch's new value. "open" and "mute" leave the tapped message as it is."""

    action: Literal["show", "open", "week", "month", "last", "invite", "leave", "finale", "mute"]
    circle: CircleId
    number: Id = 0


class Manage(CallbackData, prefix="l"):
    """For a league's owner. `number` is a page, or the seat of the member to remove."""

    action: OwnersAction
    circle: CircleId
    number: Id = 0


def button(text: str, data: CallbackData, style: str | None = None) -> Json:
    return _carrying(text, data.pack(), style)


def _carrying(text: str, data: str, style: str | None) -> Json:
    plain = {"text": text, "callback_data": data}
    return plain | {"style": style} if style else plain


def go(text: str, command: str, argument: str | None = None, style: str | None = None) -> Json:
    return _carrying(text, _packed(command, argument), style)


@lru_cache
def _packed(command: str, argument: str | None) -> str:
    return Go(command=command, argument=argument).pack()


def on_round(text: str, kind: type[OnRound], round_id: int) -> Json:
    """The same as `button`, for every move's board: packing a model takes several times as long."""
    return {"text": text, "callback_data": f"{kind.__prefix__}:{round_id}"}


def move_button(text: str, round_id: int, move: Move) -> Json:
    return {"text": text, "callback_data": ":".join(map(str, (move.name, round_id, *vars(move).values())))}


@dataclass(frozen=True)
class MoveOnRound:
    round: int
    move: Move


def round_of(data: str) -> int | None:
    """The round of any button that is `OnRound`."""
    kinds: tuple[type[OnRound], ...] = (*OnRound.__subclasses__(), ReplaceWithThemed)
    return next((found.round for kind in kinds if (found := kind.read(data))), None)


def read_move(data: str) -> MoveOnRound | None:
    """None unless `move_button` could have made it."""
    name, *values = data.split(":")
    for kind in KINDS.values():
        for move in kind.rules.moves:
            if move.name == name and len(values) == 1 + len(names := [it.name for it in fields(move)]):
                with suppress(ValidationError):
                    given = dict(zip(names, values[1:], strict=True))
                    return MoveOnRound(_ID.validate_python(values[0]), _reader(move).validate_python(given))
    return None


@cache
def _reader(move: Any) -> TypeAdapter[Move]:
    return TypeAdapter(move)


def link(text: str, url: str) -> Json:
    return {"text": text, "url": url}


def in_rows(buttons: Sequence[Json], width: int) -> list[Sequence[Json]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
