"""Longer texts that people write to each other through the bot."""

import re

# Telegram takes 4,096 in a message, and the bot puts a few lines of its own around the text.
MAX_LENGTH = 3500

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def cleaned(text: str) -> str:
    """Capitals and line breaks stay."""
    return _UNPRINTABLE.sub("", text).strip()


def length(text: str) -> int:
    """As Telegram counts it: most emoji take two."""
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
