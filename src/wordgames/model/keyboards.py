"""Telling one button from another: by its place and by what it does, not by its label.

A layout is a keyboard as text, with a line for each button that can be tapped. The database searches it.
"""

from functools import lru_cache
from typing import Any
from zlib import crc32

# The layout of a message that is still to be made, and may have any button.
ANY_BUTTON = "*"


def layout_of(keyboard: Any) -> str:
    """Takes rows of Telegram's buttons, and skips whatever has another shape."""
    rows = [row for row in keyboard or () if row and isinstance(row, list | tuple)]
    carried = (
        [
            data if isinstance(it, dict) and isinstance(data := it.get("callback_data"), str) else None
            for it in row
        ]
        for row in rows
    )
    return "".join(_row(y, len(rows), *row) for y, row in enumerate(carried))


def added(layout: str, earlier: str) -> str:
    """The buttons that the earlier layout did not have."""
    if layout == earlier:
        return ""
    known = set(earlier.splitlines(keepends=True))
    return "".join(line for line in layout.splitlines(keepends=True) if line not in known)


def find(layout: str, data: str) -> str:
    """What to search other layouts for. If this one gives the button no single place, any will do."""
    action = _action(data)
    lines = [line for line in layout.splitlines(keepends=True) if line.endswith(action)]
    return lines[0] if len(lines) == 1 else action


# A tap meets each of its board's rows three times: coming in, in the reply and going out.
@lru_cache(maxsize=2048)
def _row(y: int, height: int, *row: str | None) -> str:
    return "".join(f"@{y}/{height},{x}/{len(row)}{_action(it)}" for x, it in enumerate(row) if it is not None)


def _action(data: str) -> str:
    return f"={crc32(data.encode(errors='replace')):x}\n"
