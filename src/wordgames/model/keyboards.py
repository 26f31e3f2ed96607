"""Telling one button from another: by its place and by what it does, not by its label.

A layout is a keyboard as text, with a line for each button that can be tapped. The database searches it.
"""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

# The layout of a message that is still to be made, and may have any button.
ANY_BUTTON = "*"

# What each button of each row carries. None is for one that sends nothing, such as a link.
Actions = Sequence[Sequence[str | None]]


def actions_of(keyboard: Any) -> Actions:
    """Takes rows of Telegram's buttons, and skips whatever has another shape."""
    return [
        [data if type(it) is dict and type(data := it.get("callback_data")) is str else None for it in row]
        for row in keyboard or ()
        if row and isinstance(row, list | tuple)
    ]


def layout_of(actions: Actions, earlier: Actions = ()) -> str:
    """Less the buttons that the earlier keyboard had in the same place."""
    height, lines = len(actions), []
    for y, row in enumerate(actions):
        old = earlier[y] if len(earlier) == height and len(earlier[y]) == len(row) else [None] * len(row)
        if row != old:
            lines += [_line(actions, y, x) for x, it in enumerate(row) if it not in (None, old[x])]
    return "".join(lines)


def added(layout: str, earlier: str) -> str:
    """The buttons that the earlier layout did not have."""
    known = set(earlier.splitlines(keepends=True))
    return "".join(line for line in layout.splitlines(keepends=True) if line not in known)


def find(actions: Actions, data: str) -> str:
    """What to search layouts for. If the button has no single place here, any will do."""
    places = [
        (y, x) for y, row in enumerate(actions) if data in row for x, it in enumerate(row) if it == data
    ]
    return _line(actions, *places[0]) if len(places) == 1 else _digest(data)


def _line(actions: Actions, y: int, x: int) -> str:
    return f"@{y}/{len(actions)},{x}/{len(actions[y])}{_digest(actions[y][x] or '')}"


def _digest(data: str) -> str:
    return f"={crc32(data.encode(errors='replace')):x}\n"
