"""One language's finished lists, the editorial files that steer them, and writing them out."""

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

EDITORIAL = Path(__file__).parent / "editorial"

GUESS_LENGTHS = range(4, 9)
ANSWER_LENGTHS = range(4, 7)
DAILY_LENGTH = 5
MAX_DEFINITION = 120


@dataclass(frozen=True)
class WordLists:
    """Lower-case words, with Е for Ё except in the keys of `definitions`. Each field is one file."""

    guesses: Set[str]
    answers: Set[str]
    daily: Set[str]
    fillword: Set[str]
    blocked: Set[str]
    definitions: Mapping[str, str]
    themes: Mapping[str, Collection[str]] = field(default_factory=dict)


def editorial(language: str, name: str) -> frozenset[str]:
    """The words of `editorial/<language>/<name>.txt`, any number to a line. `#` starts a comment."""
    lines = (EDITORIAL / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def editorial_table(language: str, name: str) -> dict[str, str]:
    """The `word<TAB>value` lines of `editorial/<language>/<name>.tsv`. `#` starts a comment line."""
    lines = (EDITORIAL / language / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines if line and not line.startswith("#"))


def editorial_themes(language: str) -> dict[str, frozenset[str]]:
    """Each theme's words by its title, with Е for Ё."""
    table = editorial_table(language, "themes")
    return {title: frozenset(words.replace("ё", "е").split()) for title, words in table.items()}


def write(lists: WordLists, folder: Path) -> None:
    """Lines are sorted, so the same lists always give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "guesses.txt", lists.guesses)
    _write(folder / "answers.txt", lists.answers)
    _write(folder / "daily.txt", lists.daily)
    _write(folder / "fillword.txt", lists.fillword)
    _write(folder / "blocked.txt", lists.blocked)
    _write(folder / "definitions.tsv", map("\t".join, lists.definitions.items()))
    themes = (f"{title}\t{' '.join(sorted(words))}" for title, words in lists.themes.items())
    _write(folder / "themes.tsv", themes)


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")
