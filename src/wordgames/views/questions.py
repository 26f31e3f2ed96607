"""Asking before something that cannot be undone."""

from aiogram.filters.callback_data import CallbackData

from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.services import taps
from wordgames.services.turn import Turn
from wordgames.views.buttons import Answered, button


def answers(turn: Turn, yes: tuple[str, CallbackData], no: tuple[str, CallbackData]) -> list[Json]:
    """Takes each answer's label and the button that it stands for. Yes reaches its handler as `confirmed`."""
    question = taps.ask(turn, yes[1].pack(), no[1].pack())
    return [
        button(yes[0], Answered(question=question, yes=True), "danger"),
        button(no[0], Answered(question=question, yes=False)),
    ]


def too_soon() -> str:
    return _("That was quick! Read the question, then tap again.")


def closed() -> str:
    return _("That question is closed, so this button changes nothing.")
