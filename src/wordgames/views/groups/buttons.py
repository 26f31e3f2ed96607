"""What only a group's buttons carry. Its boards have those of the private chat."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from wordgames.views.buttons import Id


class OnCard(CallbackData, prefix="gc"):
    """`day` is the ordinal of the card's date."""

    join: bool
    day: Id


class GroupTop(CallbackData, prefix="gt"):
    table: Literal["month", "last", "daily"]


class Setting(CallbackData, prefix="gs"):
    """Carries the new value, so that a double tap does not switch back."""

    name: Literal["show", "language", "plain", "hours", "hour"]
    language: str | None = None
    on: bool = False
    hour: Annotated[int, Field(ge=0, lt=24)] | None = None
