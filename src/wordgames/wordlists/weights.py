"""Reads `weights.tsv`, which only the solver uses."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from wordgames.engine.alphabets import Alphabet
from wordgames.engine.weights import TOP_WEIGHT, Weights
from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.wordlists.files import lines
from wordgames.wordlists.languages import read_language

_NAME = "weights.tsv"
_ROW = re.compile(r"(\S+)\s+([0-9]{1,9})(\s+avoid)?", re.IGNORECASE)


def load_weights(language: str, directory: Path = DICTIONARIES) -> defaultdict[int, Weights]:
    """By word length. A folder without the file gets the shipped one, if there is one.

    Raises SetupError for a broken file.
    """
    path = directory / language / _NAME
    if directory != DICTIONARIES and path.exists():
        return _read(path, read_language(language, directory).alphabet)
    return _shipped(language)


@cache
def _shipped(language: str) -> defaultdict[int, Weights]:
    path = DICTIONARIES / language / _NAME
    return _read(path, read_language(language).alphabet) if path.exists() else defaultdict(Weights)


def _read(path: Path, alphabet: Alphabet) -> defaultdict[int, Weights]:
    tables: defaultdict[int, Weights] = defaultdict(Weights)
    for index, line in enumerate(lines(path)):
        row = _ROW.fullmatch(line.text)
        if row and 1 <= int(row[2]) <= TOP_WEIGHT:
            word = line.word(row[1], alphabet)
            tables[len(word)].add(word, int(row[2]), avoid=bool(row[3]))
        elif index or line.text.lower().split()[0] not in ("word", "слово"):
            raise SetupError(
                f"{line}: expected a word, a tab and a weight from 1 to {TOP_WEIGHT}, "
                "then perhaps a tab and 'avoid'. Correct or remove it."
            )
    return tables
