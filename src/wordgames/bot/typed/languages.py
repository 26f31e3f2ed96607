"""Languages, as people type them."""

from wordgames.engine.alphabets import ALPHABETS, plain
from wordgames.i18n import language_name


def read_language(text: str) -> str | None:
    """Takes a language's code, or its name in any language of ours."""
    named = {plain(language_name(code, spoken)): code for code in ALPHABETS for spoken in ALPHABETS}
    typed = plain(text).strip(".! ")
    return typed if typed in ALPHABETS else named.get(typed)
