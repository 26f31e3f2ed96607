"""Colours and rows as people type them, and as games and messengers share them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from wordgames.engine.wordle import Clue, Colour
from wordgames.solver.spelling import is_word

# The Russian letters are the initials of серый, жёлтый and зелёный.
_MARKS = {
    **dict.fromkeys("b-._с⬜", Colour.GREY),
    **dict.fromkeys("yж🟨", Colour.YELLOW),
    **dict.fromkeys("gз🟩", Colour.GREEN),
}
# High-contrast themes show green as orange, and yellow as blue.
_SQUARES = {
    **dict.fromkeys(("black", "white", "grey", "gray"), "⬜"),
    **dict.fromkeys(("yellow", "blue"), "🟨"),
    **dict.fromkeys(("green", "orange"), "🟩"),
}
_SHAPES = {"square", "circle", "diamond", "heart"}

_SYMBOL = re.compile(r":[a-z_]{1,40}:|[^\w\s\x00-\x7f]")
# Phones turn two dashes into one long one, and three dots into one sign.
_RETYPED = str.maketrans({"—": "--", "–": "-", "…": "...", "\ufe0e": None, "\ufe0f": None})
_CAPTION = re.compile(r"[\dxх] ?/ ?\d|://|www\.|#")
_NUMBERING = re.compile(r"(?<!\S)\d[.):]?(?!\S)")
_TOKEN = re.compile(r"[⬜🟨🟩]+|[^⬜🟨🟩\s,;:=|/→>()\"'«»`*]+")


@dataclass(frozen=True)
class Entry:
    """The words and the clues of a text, each in their order. The first word has the first clue."""

    words: tuple[str, ...]
    clues: tuple[Clue, ...]


def read_clue(text: str) -> Clue | None:
    """One mark a letter: b, y or g in either case, a dash or dot for grey, or coloured squares."""
    marks = "".join(_plain(text).split())
    if marks and all(mark in _MARKS for mark in marks):
        return tuple(_MARKS[mark] for mark in marks)
    return None


def read_entry(text: str, length: int, fold: Callable[[str], str] = str) -> Entry | None:
    """Words and clues of this length, in any layout. None if there is no clue, or anything else besides.

    A word is as long as it is after `fold`: Größe has six letters.
    """
    lines = (line for line in _plain(text).splitlines() if not is_caption(line))
    pieces = []
    for line in lines:
        if (more := _pieces([*map(fold, _TOKEN.findall(_NUMBERING.sub(" ", line)))], length)) is None:
            return None
        pieces += more
    clues = tuple(clue for piece in pieces if (clue := read_clue(piece)))
    words = tuple(piece for piece in pieces if not read_clue(piece))
    return Entry(words, clues) if clues and all(map(is_word, words)) else None


def _plain(text: str) -> str:
    """In lower case, with one kind of square for each colour and no invisible signs."""
    text = (
        unicodedata.normalize("NFC", text)
        .lower()
        .translate(_RETYPED)
        .replace("\N{COMBINING ACUTE ACCENT}", "")
    )
    return _SYMBOL.sub(_square, text)


def _square(symbol: re.Match[str]) -> str:
    """An emoji's Unicode name and its code in a messenger, such as :green_square:, both name its colour."""
    text = symbol[0]
    if len(text) == 1 and unicodedata.category(text) == "Cf":
        return ""
    name = re.findall("[a-z]+", text if len(text) > 1 else unicodedata.name(text, "").lower())
    squares = [_SQUARES[part] for part in name if part in _SQUARES]
    return squares[0] if squares and _SHAPES.intersection(name) else text


def is_caption(line: str) -> bool:
    """What a game shares besides the rows: a score such as 4/6, a link or a tag."""
    return bool(_CAPTION.search(line)) and not re.search("[⬜🟨🟩]{2}", line)


def _pieces(tokens: list[str], length: int) -> list[str] | None:
    """Joins what is spaced out, such as C R A N E, and cuts a run of squares into rows."""
    pieces, started = [], ""
    for token in tokens:
        if len(token) == length + 1 and token[-1] in ".!":
            token = token[:-1]
        if len(token) % length == 0 and (len(token) == length or token[0] in "⬜🟨🟩"):
            # A dash may stand between a word and its colours.
            if started.strip("-"):
                return None
            pieces += [token[at : at + length] for at in range(0, len(token), length)]
            started = ""
        elif len(token) > 1 and not read_clue(token):
            return None
        elif len(started := started + token) == length:
            pieces.append(started)
            started = ""
    return None if started.strip(".") else pieces
