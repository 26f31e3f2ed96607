"""What the solver's buttons carry, besides `SolverStep`. `step` dates each of them."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from wordgames.engine.wordle import Colour
from wordgames.views.buttons import Id, Word


class Paint(CallbackData, prefix="sp"):
    """Carries the new colour, so that a second tap changes nothing."""

    step: Id
    word: Word
    position: Id
    colour: Colour
    # Whether the word is advice, which decides the buttons below the colours.
    advised: bool


class OnRow(CallbackData, prefix="sr"):
    action: Literal["choose", "correct", "remove"]
    step: Id
    row: Id = 0


class NotAccepted(CallbackData, prefix="sx"):
    """The player's game does not accept the word."""

    step: Id
    word: Word
