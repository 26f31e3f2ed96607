"""Translation. English is written in the source; every other language is a folder of catalogues."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from wordgames.engine.alphabets import DEFAULT_LANGUAGE

LOCALES = Path(__file__).parent / "locales"

_spoken = ContextVar("language", default=DEFAULT_LANGUAGE)
_own_names: dict[str, str] = {}


@cache
def catalogued() -> tuple[str, ...]:
    """English, and the languages that have a catalogue."""
    return (DEFAULT_LANGUAGE, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")}))


def interface_languages(offered: Container[str]) -> list[str]:
    """English, and those of the `offered` word languages that have a catalogue."""
    return [code for code in catalogued() if code == DEFAULT_LANGUAGE or code in offered]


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


def closest_language(tag: str | None, offered: Container[str]) -> str:
    """The interface's language for a tag such as `ru-RU`."""
    return negotiate_locale([(tag or "").lower()], interface_languages(offered), sep="-") or DEFAULT_LANGUAGE


def learn_names(names: Mapping[str, str]) -> None:
    """What languages call themselves, by code: for those that Unicode's CLDR has no name for."""
    _own_names.update(names)


def language_name(language: str, spoken_in: str) -> str:
    return _name_in_cldr(language, spoken_in) or _own_names.get(language, language)


@lru_cache
def _name_in_cldr(language: str, spoken_in: str) -> str | None:
    return Locale(spoken_in).languages.get(language)
