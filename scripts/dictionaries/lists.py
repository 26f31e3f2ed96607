"""One language's finished lists, the editorial files that steer them, and writing them out."""

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

EDITORIAL = Path(__file__).parent / "editorial"

GUESS_LENGTHS = range(4, 9)
ANSWER_LENGTHS = range(4, 7)
DAILY_LENGTH = 5
MAX_DEFINITION = 120


@dataclass(frozen=True)
class WordLists:
    """Words are in lower case and folded as the game folds them, except in the keys of `definitions`.

    Themes and riddles go by title, and a theme's own definitions by title and word.
    """

    guesses: Set[str]
    answers: Set[str]
    daily: Set[str]
    fillword: Set[str]
    blocked: Set[str]
    definitions: Mapping[str, str]
    themes: Mapping[str, Collection[str]] = field(default_factory=dict)
    riddles: Mapping[str, str] = field(default_factory=dict)
    theme_definitions: Mapping[tuple[str, str], str] = field(default_factory=dict)


def editorial(language: str, name: str) -> frozenset[str]:
    """The words of `editorial/<language>/<name>.txt`, any number to a line. `#` starts a comment."""
    lines = (EDITORIAL / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def editorial_table(language: str, name: str) -> dict[str, str]:
    """The `word<TAB>value` lines of `editorial/<language>/<name>.tsv`."""
    return dict(_rows(language, name))


def editorial_themes(language: str, fold: Callable[[str], str] = str) -> dict[str, frozenset[str]]:
    """Each theme's words by its title. `fold` spells a word as the game does: актер for актёр."""
    return {title: frozenset(map(fold, words.split())) for title, words, *_ in _rows(language, "themes")}


def editorial_riddles(language: str) -> dict[str, str]:
    """The third cell of each theme that has one, by its title."""
    return {title: riddle[0] for title, _, *riddle in _rows(language, "themes") if riddle}


def editorial_theme_definitions(
    language: str, fold: Callable[[str], str] = str
) -> dict[tuple[str, str], str]:
    """The `title<TAB>word<TAB>definition` lines of `theme-definitions.tsv`, by title and folded word."""
    return {(title, fold(word)): text for title, word, text in _rows(language, "theme-definitions")}


def _rows(language: str, name: str) -> list[list[str]]:
    """The cells of each line of an editorial table, if the language has it. `#` starts a comment line."""
    path = EDITORIAL / language / f"{name}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def write(lists: WordLists, folder: Path) -> None:
    """Lines are sorted, so the same lists always give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "guesses.txt", lists.guesses)
    _write(folder / "answers.txt", lists.answers)
    _write(folder / "daily.txt", lists.daily)
    _write(folder / "fillword.txt", lists.fillword)
    _write(folder / "blocked.txt", lists.blocked)
    _write(folder / "definitions.tsv", map("\t".join, lists.definitions.items()))
    themes = (
        f"{title}\t{' '.join(sorted(words))}\t{lists.riddles.get(title, '')}".rstrip()
        for title, words in lists.themes.items()
    )
    _write(folder / "themes.tsv", themes)
    senses = (f"{title}\t{word}\t{text}" for (title, word), text in lists.theme_definitions.items())
    _write(folder / "theme-definitions.tsv", senses)


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")
