"""The shipped languages, and folders of an operator's own."""

import shutil
from dataclasses import replace
from random import Random

from wordgames.paths import DICTIONARIES
from wordgames.wordlists.languages import read_languages

SHIPPED = read_languages()

TOY_LETTERS = "αβγδεζηθικλμνξοπρστυφχψω"
TOY_FILE = f"""
name = "Toyish"
letters = "{TOY_LETTERS}"
folds = {{ "ς" = "σ", "ϗ" = "και" }}
"""


def practice_words(language):
    return list(SHIPPED[language].practice_words)


def add_toy(directory):
    """A made-up language, with only the files that one must have. ΚΑΙΡΟΣ is one of its answers."""
    random, folder = Random(1), directory / "toy"
    words = ["".join(random.choices(TOY_LETTERS, k=length)) for length in range(4, 9) for _ in range(60)]
    files = {
        "language.toml": [TOY_FILE],
        "guesses.txt": words,
        "answers.txt": ["καιρός", *(it for it in words if len(it) <= 6)],
        "daily.txt": [it for it in words if len(it) == 5],
        "fillword.txt": words,
        "blocked.txt": [],
    }
    folder.mkdir(parents=True)
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
    return directory


def add_as_released(directory, *codes):
    """As 1.0 and 1.1 had them: with no file for the language. Themes and weights would only take time."""
    for code in codes:
        left_out = shutil.ignore_patterns("language.toml", "theme*", "weights.tsv")
        shutil.copytree(DICTIONARIES / code, directory / code, ignore=left_out)
    return directory


async def switch_lists(world, dictionaries):
    """The deals stay seeded."""
    world.dictionaries = replace(dictionaries, random=world.dictionaries.random)
    await world.restart()
