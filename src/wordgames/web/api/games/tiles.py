"""A Wordle as both pages draw it."""

from wordgames.delivery.telegram import Json
from wordgames.engine.wordle import Row, Wordle, tracker
from wordgames.i18n import _


def drawn_row(row: Row) -> Json:
    word, clue = row
    return {"word": word, "colours": [shown.name.lower() for shown in clue]}


def drawn_keys(game: Wordle) -> dict[str, str]:
    return {letter: shown.name.lower() for letter, shown in tracker(game.rows).items()}


def wording() -> dict[str, str]:
    """Of the board and the keyboard. Colours go by their meaning, since high contrast changes them."""
    return {
        "board": _("Your guesses"),
        "row": _("Guess {n}"),
        "empty": _("empty"),
        "green": _("right place"),
        "yellow": _("elsewhere in the word"),
        "grey": _("no match"),
        "keyboard": _("Keyboard"),
        "type": _("Type a word"),
        "enter": _("Enter"),
        "erase": _("Delete a letter"),
        "too_short": _("Not enough letters."),
        "checking": _("Checking…"),
    }
