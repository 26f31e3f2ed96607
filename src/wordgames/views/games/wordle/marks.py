"""Wordle's colours, rows and chart, as text."""

from collections.abc import Mapping

from wordgames.engine.wordle import MAX_GUESSES, Clue, Colour, Row
from wordgames.i18n import _
from wordgames.views.text import lines, spaced

BAR_WIDTH = 10

_MARKS = {False: "⬜🟨🟩", True: "⬜🔵🔶"}


def mark(colour: Colour, high_contrast: bool) -> str:
    return _MARKS[high_contrast][colour]


def squares(clue: Clue, high_contrast: bool) -> str:
    return "".join(map(_MARKS[high_contrast].__getitem__, clue))


def row(guess: Row, high_contrast: bool) -> str:
    """Squares come first, so that they line up in any font."""
    return f"{squares(guess[1], high_contrast)} <code>{spaced(guess[0])}</code>"


def guess_chart(wins: Mapping[int, int], own: int | None = None) -> str:
    """A bar for each number of guesses, with an arrow at the player's own."""
    most = max(wins.values(), default=0) or 1
    bars = [_("Wins by number of guesses:")]
    for guesses in range(1, MAX_GUESSES + 1):
        count = wins.get(guesses, 0)
        bar = "█" * -(-BAR_WIDTH * count // most) or "▏"
        bars.append(f"<code>{guesses} {bar} {count}</code>" + (" 👈" if guesses == own else ""))
    return lines(*bars)
