"""Asking before something that cannot be undone."""

from aiogram.filters.callback_data import CallbackData

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.account import Confirmation
from wordgames.model.play.screens import Question
from wordgames.services.play import taps
from wordgames.services.play.screens import CONFIRM
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import YesOrNo, button


def confirm(
    turn: Turn,
    words: str,
    yes: tuple[str, CallbackData],
    no: tuple[str, CallbackData],
) -> View:
    """Takes each answer's label and the button that it stands for. Yes reaches its handler as `confirmed`."""
    return _asking(words, taps.ask(turn, yes[1].pack(), no[1].pack(), [yes[0], no[0]]))


def point_to_buttons(asked: Confirmation, said_yes: bool) -> View:
    """For a typed answer."""
    return _asking(
        tap_a_button() if said_yes else _("Please answer my question first. Tap one of these:"), asked
    )


def tap_a_button() -> str:
    return _("This cannot be undone, so please answer with a button.")


def _asking(words: str, asked: Confirmation) -> View:
    yes, no = asked["labels"]
    answers = [
        button(yes, YesOrNo(question=asked["id"], yes=True), "danger"),
        button(no, YesOrNo(question=asked["id"], yes=False)),
    ]
    return View(words, [answers], sort=Question(CONFIRM))


def too_soon() -> str:
    return _("That was quick! Read the question, then tap again.")


def closed() -> str:
    return _("That question is closed, so this button changes nothing.")
