"""What the buttons of the archive and of the player's own day carry."""

from datetime import date
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from wordgames.engine.daily import LEVELS
from wordgames.views.buttons import Offset, OnRound

Kind = Annotated[str, Field(pattern=f"^({'|'.join(LEVELS)})$")]


class ArchiveMonth(CallbackData, prefix="month"):
    year: Annotated[int, Field(ge=1, le=9999)]
    month: Annotated[int, Field(ge=1, le=12)]
    kind: Kind


class Blank(CallbackData, prefix="blank"):
    """Only holds a place in a calendar."""


class SwapDay(OnRound, prefix="day"):
    """`day` is an ordinal, as of `date.toordinal`."""

    day: Annotated[int, Field(ge=1, le=date.max.toordinal())]
    kind: Kind
    language: str | None = None


class ClockShows(Offset, prefix="tz"):
    """The player's day is to start by a clock that shows this time, whatever its date."""


class DayStartsAt(Offset, prefix="tzd"):
    """The player's day is to start by this very offset."""


class OtherClocks(CallbackData, prefix="tzo"):
    part_hours: bool
