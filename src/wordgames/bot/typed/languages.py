"""Languages, as people type them."""

from collections.abc import Collection

from wordgames.engine.alphabets import plain
from wordgames.i18n import catalogued, language_name
from wordgames.services.play.turn import Turn


def read_language(turn: Turn, text: str, among: Collection[str]) -> str | None:
    """Takes a language's code, its own name, or its name in any language of the interface."""
    typed = plain(text).strip(".! ")
    if not typed or typed in among:
        return typed or None
    own = {plain(it.name): code for code, it in turn.dictionaries.known.items() if code in among}
    named = (code for spoken in catalogued() for code in among if plain(language_name(code, spoken)) == typed)
    return own.get(typed) or next(named, None)
