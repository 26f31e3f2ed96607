"""An order is what follows /admin: a verb, and the rest as it was typed."""

from collections.abc import Awaitable, Callable

from wordgames.bot.routing import Answer
from wordgames.services.admin.moderation import read_id
from wordgames.services.play.turn import Turn

LAST_PAGE = 10_000

Orders = dict[str, Callable[[Turn, str], Awaitable[Answer]]]


def first_word(text: str) -> tuple[str, str]:
    """In lower case, and what comes after it."""
    first, rest, *_ = *text.split(maxsplit=1), "", ""
    return first.lower(), rest.rstrip()


def leading_id(text: str) -> tuple[int, str]:
    """0, which is nobody's, if the text does not begin with one."""
    first, rest = first_word(text)
    return read_id(first) or 0, rest


def page_in(text: str) -> int:
    return min(leading_id(text)[0], LAST_PAGE)
