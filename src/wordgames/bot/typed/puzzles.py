"""Which puzzle of the day somebody asks for, as they type it."""

import re
from dataclasses import dataclass
from datetime import date

from wordgames.bot.typed.dates import own_fillers, read_date
from wordgames.bot.typed.languages import read_language
from wordgames.engine.alphabets import plain
from wordgames.engine.daily import LEVELS
from wordgames.i18n import catalogued, speaking
from wordgames.services.play.turn import Turn
from wordgames.views.games import view_of


@dataclass(frozen=True)
class Wish:
    """`day` is today unless the text is `dated`, and None if its date cannot be read.

    `language` may be a code that the bot has no words for.
    """

    kind: str | None
    language: str | None
    day: date | None
    dated: bool


def read_wish(turn: Turn, text: str) -> Wish:
    """A game, a language and a date, in any order. Each may be left out."""
    kinds = {kind: kind for kind in LEVELS}
    for spoken in catalogued():
        with speaking(spoken):
            kinds |= {plain(view_of(kind).name()): kind for kind in LEVELS}
    kind = language = None
    rest = []
    for word in text.split():
        if not kind and (kind := kinds.get(plain(word).strip(".,!"))):
            continue
        rest.append(word)
    # A language stands after the date or before it. German's code is also a word of "25 de diciembre".
    for at in (-1, 0) if rest else ():
        word = rest[at].strip(",")
        starts_the_date = at == 0 and plain(word) in own_fillers()
        if not starts_the_date and (language := read_language(turn, word, turn.dictionaries.languages)):
            del rest[at]
            break
    day = read_date(" ".join(rest), turn.own_today) if rest else turn.own_today
    if not (day or language) and re.fullmatch("[a-z]{2}", rest[-1]):
        language = rest[-1]
    return Wish(kind, language, day, bool(rest))
