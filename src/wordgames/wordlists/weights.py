"""Reads `weights.tsv`, which only the solver uses."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from wordgames.engine.alphabets import ALPHABETS
from wordgames.engine.weights import TOP_WEIGHT, Weights
from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.wordlists.files import lines

_NAME = "weights.tsv"
_ROW = re.compile(r"(\S+)\s+([0-9]{1,9})(\s+avoid)?", re.IGNORECASE)


def load_weights(language: str, directory: Path = DICTIONARIES) -> defaultdict[int, Weights]:
    """By word length. A folder without the file gets the shipped one. Raises SetupError for a broken file."""
    path = directory / language / _NAME
    return _read(path, language) if directory != DICTIONARIES and path.exists() else _shipped(language)


@cache
def _shipped(language: str) -> defaultdict[int, Weights]:
    return _read(DICTIONARIES / language / _NAME, language)


def _read(path: Path, language: str) -> defaultdict[int, Weights]:
    tables: defaultdict[int, Weights] = defaultdict(Weights)
    for index, line in enumerate(lines(path)):
        row = _ROW.fullmatch(line.text)
        if row and 1 <= int(row[2]) <= TOP_WEIGHT:
            word = line.word(row[1], ALPHABETS[language])
            tables[len(word)].add(word, int(row[2]), avoid=bool(row[3]))
        elif index or line.text.lower().split()[0] not in ("word", "слово"):
            raise SetupError(
                f"{line}: expected a word, a tab and a weight from 1 to {TOP_WEIGHT}, "
                "then perhaps a tab and 'avoid'. Correct or remove it."
            )
    return tables
