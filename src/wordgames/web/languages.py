"""Each language's keyboard, practice words and lessons, from languages.toml."""

import tomllib
from functools import cache
from math import ceil
from pathlib import Path
from textwrap import wrap
from typing import Any, NamedTuple

from wordgames.engine.alphabets import ALPHABETS


class Lesson(NamedTuple):
    answer: str
    guess: str
    letter: str


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def keyboard(language: str) -> list[str]:
    letters = ALPHABETS[language].letters
    rows: list[str] | None = _tables().get(language, {}).get("keyboard")
    return rows or wrap(letters, ceil(len(letters) / 3) + 1)


def practised() -> list[str]:
    """The languages that have a practice page."""
    return [language for language, table in _tables().items() if "words" in table]


def practice_words(language: str) -> list[str]:
    return sorted(_tables()[language]["words"].split())


def lessons(language: str) -> list[Lesson]:
    return [Lesson(**it) for it in _tables()[language]["lessons"]]
