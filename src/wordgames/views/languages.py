"""Asking which language a word is in."""

from collections.abc import Callable, Sequence

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.play.screens import Sort
from wordgames.services.languages import Reading, as_typed
from wordgames.views import text
from wordgames.views.buttons import in_rows


def which_language(
    readings: Sequence[Reading],
    choice: Callable[[str, Reading], Json],
    sort: Sort,
    exits: Sequence[Json] = (),
) -> View:
    """`choice` makes a reading's button, from its label."""
    words = _("Which language is <b>{word}</b> in?").format(word=as_typed(readings).upper())
    buttons = [choice(text.language(it.language).capitalize(), it) for it in readings]
    return View(words, [*in_rows(buttons, 2), list(exits)], sort=sort)
