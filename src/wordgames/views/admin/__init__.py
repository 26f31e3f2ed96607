"""The operator's screens. Every button stands for an `/admin` command, so one check guards them all."""

from babel.numbers import format_decimal

from wordgames.delivery.telegram import Json
from wordgames.i18n import _, spoken
from wordgames.model.play.screens import Question
from wordgames.views import text
from wordgames.views.buttons import go

PROMPT = "admin"


def order(label: str, *words: object, style: str | None = None) -> Json:
    """A button that does `/admin` with these words."""
    return go(label, "admin", " ".join(map(str, words)), style)


def asking(*beginning: object) -> Question:
    """The admin's next message ends the order that begins so."""
    return Question(" ".join(map(str, (PROMPT, *beginning))))


def back(*words: object) -> list[Json]:
    return [order(_("◀️ Back"), *words or ["home"])]


def number(value: int) -> str:
    return format_decimal(value, locale=spoken())


def who(name: str, player_id: int) -> str:
    """The name as it is, also for a player who is anonymous to others."""
    return f"{text.inert(text.shortened(name)) or _('No name')} · ID <code>{player_id}</code>"
