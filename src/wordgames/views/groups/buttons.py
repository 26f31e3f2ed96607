"""What only a group's buttons carry. Its boards have those of the private chat."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from wordgames.views.buttons import Id


class OnCard(CallbackData, prefix="gc"):
    """`day` is not read. Cards that were sent before there was one live card have it."""

    join: bool
    day: Id = 0


class JoinCard(CallbackData, prefix="gj"):
    """Under a message that is no card."""


class CardPage(CallbackData, prefix="gp"):
    page: Literal["today", "week", "month"]


class GroupTop(CallbackData, prefix="gt"):
    """This month's /top, last month's, this week's table alone, or last week's."""

    table: Literal["month", "last", "daily", "week"]


class Setting(CallbackData, prefix="gs"):
    """Carries the new value, so that a double tap does not switch back."""

    name: Literal["show", "language", "plain", "results", "finale", "hours", "hour"]
    language: str | None = None
    on: bool = False
    hour: Annotated[int, Field(ge=0, lt=24)] | None = None
