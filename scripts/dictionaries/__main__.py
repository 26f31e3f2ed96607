"""Rebuilds the word lists of one language, or of all."""

from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from scripts.dictionaries.lists import write

DICTIONARIES = Path(__file__).parents[2] / "dictionaries"
# Imported by name, because each language loads large libraries that the others do not need.
BUILDERS = {
    "de": "scripts.dictionaries.german",
    "en": "scripts.dictionaries.english",
    "es": "scripts.dictionaries.spanish",
    "ru": "scripts.dictionaries.russian",
}


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.dictionaries", description=__doc__)
    parser.add_argument("language", nargs="?", choices=BUILDERS)
    chosen = parser.parse_args().language
    for language in [chosen] if chosen else BUILDERS:
        lists = import_module(BUILDERS[language]).build()
        write(lists, DICTIONARIES / language)
        print(f"{language}:", ", ".join(f"{len(words):,} {name}" for name, words in vars(lists).items()))


if __name__ == "__main__":
    main()
