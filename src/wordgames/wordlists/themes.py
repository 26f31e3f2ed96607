"""Reads `themes.tsv`, with its riddles, and `theme-definitions.tsv`."""

import logging
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from wordgames.engine.alphabets import Alphabet, plain
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.errors import SetupError
from wordgames.wordlists.files import Line, check_definition, rows

MAX_TITLE = 60
MAX_RIDDLE = 60

log = logging.getLogger(__name__)


def read_themes(folder: Path, alphabet: Alphabet) -> dict[str, tuple[str, ...]]:
    """Each theme's words by its title. Lines with one title are one theme."""
    themes: dict[str, set[str]] = {}
    for line, (title, text, _) in _theme_rows(folder):
        if len(title) > MAX_TITLE:
            raise SetupError(f"{line}: the title is longer than {MAX_TITLE} characters. Shorten it.")
        words = (line.word(word, alphabet, WORD_LENGTHS) for word in text.replace(",", " ").split())
        themes.setdefault(title, set()).update(words)
    return {title: tuple(sorted(themes[title])) for title in sorted(themes)}


def read_riddles(folder: Path) -> dict[str, str]:
    """By the theme's title. Any of a theme's lines may have its riddle."""
    riddles: dict[str, str] = {}
    for line, (title, _, riddle) in _theme_rows(folder):
        if len(riddle) > MAX_RIDDLE:
            raise SetupError(f"{line}: the riddle is longer than {MAX_RIDDLE} characters. Shorten it.")
        if riddle and riddles.setdefault(title, riddle) != riddle:
            raise SetupError(f"{line}: the theme {title!r} has another riddle further up. Keep one of them.")
    return riddles


def read_theme_definitions(
    folder: Path, alphabet: Alphabet, themes: Mapping[str, Collection[str]]
) -> dict[tuple[str, str], str]:
    """By title and word. Taking a word or a theme out of `themes.tsv` strands some, which only warns."""
    definitions, stranded = {}, []
    titles = {plain(title): title for title in themes}
    expected = "a theme's title, a tab, a word, a tab and a definition"
    for line, (written, head, definition) in rows(folder / "theme-definitions.tsv", expected, needed=3):
        check_definition(line)
        title = written if written in themes else titles.get(plain(written), written)
        if (word := line.word(head, alphabet)) in themes.get(title, ()):
            definitions[title, word] = definition
        else:
            stranded.append(f"{line} is skipped, as themes.tsv has no theme {title!r} with the word {word!r}")
    if stranded:
        log.warning("%s. Such lines: %d.", stranded[0], len(stranded))
    return definitions


def theme_place(folder: Path, title: str) -> str:
    """The file and line of a theme in a language's folder, for an error message."""
    return next(str(line) for line, (found, *_) in _theme_rows(folder) if found == title)


def _theme_rows(folder: Path) -> Iterator[tuple[Line, list[str]]]:
    expected = "a title, a tab and the theme's words apart by spaces, then perhaps a tab and a riddle"
    return rows(folder / "themes.tsv", expected, optional=1)
