"""Telling one button from another: by its place and by what it does, not by its label.

A layout is a keyboard as text, with a line for each button that can be tapped. The database searches it.
"""

from typing import Any
from zlib import crc32

# The layout of a message that is still to be made, and may have any button.
ANY_BUTTON = "*"


def layout_of(keyboard: Any) -> str:
    """Takes rows of Telegram's buttons, and skips whatever has another shape."""
    rows = [row for row in keyboard or () if row and isinstance(row, list | tuple)]
    return "".join(
        f"@{y}/{len(rows)},{x}/{len(row)}{_action(button['callback_data'])}"
        for y, row in enumerate(rows)
        for x, button in enumerate(row)
        if isinstance(button, dict) and isinstance(button.get("callback_data"), str)
    )


def added(layout: str, earlier: str) -> str:
    """The buttons that the earlier layout did not have."""
    known = set(earlier.splitlines(keepends=True))
    return "".join(line for line in layout.splitlines(keepends=True) if line not in known)


def find(layout: str, data: str) -> str:
    """What to search other layouts for. If this one gives the button no single place, any will do."""
    lines = [line for line in layout.splitlines(keepends=True) if line.endswith(_action(data))]
    return lines[0] if len(lines) == 1 else _action(data)


def _action(data: str) -> str:
    return f"={crc32(data.encode(errors='replace')):x}\n"
