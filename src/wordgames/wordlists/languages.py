"""Finds the languages of a directory, and reads each one's `language.toml`."""

import logging
import re
import tomllib
import unicodedata
from math import ceil
from pathlib import Path
from textwrap import wrap
from typing import Any

from wordgames.engine.alphabets import DEFAULT_LANGUAGE, Alphabet, standard_form
from wordgames.engine.levels import Level
from wordgames.errors import SetupError
from wordgames.model.languages import Language, Lesson
from wordgames.paths import DICTIONARIES
from wordgames.wordlists.files import whole_text

FILE = "language.toml"
MAX_NAME = 30
MAX_KEYS_A_ROW = 13

log = logging.getLogger(__name__)

# The folders of releases 1.0 and 1.1 have no file, and get the shipped one.
_NEED_NO_FILE = ("en", "ru")
_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{2})?")
_TEXT, _SWITCH, _LIST, _TABLE = "text in quotes", "true or false", "a list in [ ]", "a table in { }"
_TYPES = {_TEXT: str, _SWITCH: bool, _LIST: list, _TABLE: dict}
_KEYS = {
    **dict.fromkeys(("name", "letters", "fine_in_names", "practice_words"), _TEXT),
    **dict.fromkeys(("keeps_case", "screens_all_names"), _SWITCH),
    **dict.fromkeys(("keyboard", "credits", "lessons"), _LIST),
    "folds": _TABLE,
}


def read_languages(directory: Path = DICTIONARIES) -> dict[str, Language]:
    """By code, English first. Raises SetupError if there is none, or for a broken file."""
    try:
        folders = sorted(directory.iterdir(), key=lambda it: (it.name != DEFAULT_LANGUAGE, it.name))
        codes = [folder.name for folder in folders if _is_language(folder)]
    except OSError as error:
        raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Check DICTIONARY_DIR.") from None
    if not codes:
        raise SetupError(f"{directory} has no language's folder, such as en/. Check DICTIONARY_DIR.")
    return {code: read_language(code, directory) for code in codes}


def _is_language(folder: Path) -> bool:
    if not _CODE.fullmatch(folder.name):
        cure = "its name is not a language's code, such as it or pt-br"
    elif (folder.name in _NEED_NO_FILE and folder.is_dir()) or (folder / FILE).exists():
        return True
    else:
        cure = f"it has no {FILE}"
    if any(folder.glob("answers.txt")):
        log.warning("%s is skipped, as %s.", folder, cure)
    return False


def read_language(code: str, directory: Path = DICTIONARIES) -> Language:
    """Raises SetupError, naming the file and what to change."""
    path = directory / code / FILE
    if code in _NEED_NO_FILE and not path.exists():
        path = DICTIONARIES / code / FILE
    try:
        return _language(directory / code, tomllib.loads(unicodedata.normalize("NFC", whole_text(path))))
    except ValueError as error:
        raise SetupError(f"{path}: {error}.") from None


def _language(folder: Path, given: dict[str, Any]) -> Language:
    for key, value in given.items():
        if key not in _KEYS:
            raise ValueError(f"there is no setting {key!r}. There are {', '.join(_KEYS)}")
        if not isinstance(value, _TYPES[_KEYS[key]]):
            raise ValueError(f"{key} must be {_KEYS[key]}")
    name = " ".join(given.get("name", "").split())
    if not 0 < len(name) <= MAX_NAME or re.search(r"[<>&{}]", name):
        raise ValueError(f'it needs a name of up to {MAX_NAME} plain characters, such as name = "Italiano"')
    alphabet = _alphabet(folder.name, given)
    words = tuple(sorted({*map(alphabet.fold, given.get("practice_words", "").split())}))
    return Language(
        folder,
        name,
        alphabet,
        keeps_case=given.get("keeps_case", False),
        screens_all_names=given.get("screens_all_names", False),
        fine_in_names=frozenset(map(alphabet.fold, given.get("fine_in_names", "").split())),
        credits=tuple(map(str, given.get("credits", ()))),
        practice_words=words,
        lessons=_lessons(given.get("lessons", []), words, alphabet),
    )


def _alphabet(code: str, given: dict[str, Any]) -> Alphabet:
    letters = _letters(given.get("letters", ""))
    if not letters:
        raise ValueError('it needs its letters, such as letters = "abcdefghilmnopqrstuvz"')
    for letter in letters:
        if not letter.isalpha() or len(letter.upper()) > 1:
            raise ValueError(f"{letter!r} cannot be a tile's letter. Remove it, or put it in folds")
        if letters.count(letter) > 1:
            raise ValueError(f"letters has {letter!r} twice")
    folds = {_letters(typed): _letters(meant) for typed, meant in given.get("folds", {}).items()}
    for typed, meant in folds.items():
        if len(typed) != 1 or typed in letters or not Alphabet(code, letters).spells(meant):
            raise ValueError(f"folds must turn one character that is not in letters into letters: {typed!r}")
    rows = [*map(_letters, given.get("keyboard", ()))]
    if rows and (sorted("".join(rows)) != sorted(letters) or max(map(len, rows)) > MAX_KEYS_A_ROW):
        raise ValueError(f"keyboard must have each of the letters once, and at most {MAX_KEYS_A_ROW} a row")
    in_order = wrap(letters, min(ceil(len(letters) / 3) + 1, MAX_KEYS_A_ROW))
    return Alphabet(code, letters, folds, tuple(rows or in_order))


def _letters(value: object) -> str:
    return re.sub(r"[\s,]", "", standard_form(str(value)))


def _lessons(given: list[Any], words: tuple[str, ...], alphabet: Alphabet) -> tuple[Lesson, ...]:
    if not (given or words):
        return ()
    for word in words:
        if not alphabet.spells(word) or len(word) != Level.MEDIUM.size:
            raise ValueError(f"{word!r} in practice_words is not a word of {Level.MEDIUM.size} letters")
    if len(given) != 2 or any(not isinstance(it, dict) or it.keys() != set(Lesson._fields) for it in given):
        raise ValueError("practice_words need two lessons, each with an answer, a guess and a letter")
    lessons = tuple(Lesson(**{key: alphabet.fold(str(text)) for key, text in it.items()}) for it in given)
    for second, (answer, guess, letter) in enumerate(lessons):
        if answer not in words or guess not in words:
            raise ValueError(f"a lesson's {answer!r} and {guess!r} must both be in practice_words")
        in_place = [at == answer.find(letter) for at, it in enumerate(guess) if it == letter]
        if in_place != [False, bool(second)] or answer.count(letter) != 1:
            place = "the later one" if second else "neither"
            raise ValueError(
                f"{answer!r} must have {letter!r} once, and {guess!r} twice, {place} in its place"
            )
    return lessons
