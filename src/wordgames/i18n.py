"""Translation. English is written in the source; every other language is a folder of catalogues."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from wordgames.engine.alphabets import ALPHABETS, DEFAULT_LANGUAGE

LOCALES = Path(__file__).parent / "locales"

_spoken = ContextVar("language", default=DEFAULT_LANGUAGE)


@cache
def _translations(language: str) -> NullTranslations:
    """Compiling in memory takes milliseconds, and leaves no compiled file to go stale."""
    translations = NullTranslations()
    for path in sorted((LOCALES / language).glob("*.po")):
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(path.read_bytes())))
        compiled.seek(0)
        translations.add_fallback(GNUTranslations(compiled))
    return translations


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make `_` and `ngettext` answer in this language, within the block and this task."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def _(message: str) -> str:
    return _translations(_spoken.get()).gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _translations(_spoken.get()).ngettext(singular, plural, n)


def closest_language(tag: str | None) -> str:
    """Our language for a tag such as `ru-RU`."""
    return negotiate_locale([(tag or "").lower()], ALPHABETS, sep="-") or DEFAULT_LANGUAGE


@cache
def language_name(language: str, spoken_in: str) -> str:
    return Locale(language).get_language_name(spoken_in) or language
