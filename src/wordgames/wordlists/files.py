"""The lines of a word list or table, as people and spreadsheets save them."""

import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from wordgames.engine.alphabets import Alphabet, plain
from wordgames.engine.games import KINDS
from wordgames.errors import SetupError

MAX_MEGABYTES = 20
MAX_LINE = 300

# What people write above a list. None of them would be chosen as a secret word.
_TITLES = {"words", "answers", "nouns", "wordlist", *KINDS, "слова", "ответы", "филворд"}
# What they write above the last column that a table must have.
_COLUMNS = {"words", "definition", "definitions", "meaning", "слова", "определение", "значение"}
_PLURAL = re.compile(r"([^s]s|[ыи])$")
_CONTROL = re.compile(r"[\x00-\x1f]")
_SPREADSHEET_CELL = re.compile(r'"((?:[^"]|"")*)"')


@dataclass(slots=True)
class Line:
    path: Path
    number: int
    text: str

    def __str__(self) -> str:
        return f"{self.path}, line {self.number}"

    def word(self, text: str, alphabet: Alphabet, lengths: Collection[int] | None = None) -> str:
        """Some text of this line as a word. Raises SetupError if it is none, or has another length."""
        word = text if alphabet.spells(text) else alphabet.fold(text)
        if not alphabet.spells(word):
            letters = str(alphabet).lower().replace("–", "-")
            raise SetupError(
                f"{self}: {text[:40]!r} is not one word of the letters {letters}. Correct or remove it."
            )
        if lengths and len(word) not in lengths:
            raise SetupError(
                f"{self}: {word[:40]!r} has {len(word)} letters, and this list takes "
                f"{', '.join(map(str, lengths))}. Remove it."
            )
        # Most words stand in several lists.
        return sys.intern(word)


def lines(path: Path) -> Iterator[Line]:
    """Those that are not blank. Raises SetupError for a file that is missing, too large or not UTF-8."""
    with _opened(path) as file:
        for number, text in enumerate(map(str.strip, file), 1):
            if text:
                yield Line(path, number, text)


def whole_text(path: Path) -> str:
    """Raises SetupError as `lines` does."""
    with _opened(path) as file:
        return file.read()


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise SetupError(
                f"{path} is larger than {MAX_MEGABYTES} MB. Keep only the words of 4 to 8 letters."
            )
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check DICTIONARY_DIR.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def rows(path: Path, expected: str, needed: int = 2, optional: int = 0) -> Iterator[tuple[Line, list[str]]]:
    """The cells of each line of an optional table, without a row of column names.

    A line has the `needed` cells and then the `optional` ones, which are empty where it leaves them out.
    """
    width = needed + optional
    for index, line in enumerate(lines(path) if path.exists() else ()):
        cells = [_unquote(" ".join(cell.split())) for cell in line.text.split("\t", width)]
        if not needed <= len(cells) <= width or not all(cells[:needed]):
            raise SetupError(f"{line}: expected {expected}.")
        if control := _CONTROL.search("".join(cells)):
            raise SetupError(f"{line} holds the control character {control[0]!r}. Remove it.")
        if index or plain(cells[needed - 1]) not in _COLUMNS:
            yield line, cells + [""] * (width - len(cells))


def check_definition(line: Line) -> None:
    """Raises SetupError for a line with a definition too long for the screens."""
    if len(line.text) > MAX_LINE:
        raise SetupError(f"{line} is longer than {MAX_LINE} characters. Shorten the definition.")


def is_title(first: str, others: Collection[str]) -> bool:
    """Whether a list's first line names the list: a usual title, or a plural in capitals of its own."""
    stands_out = any(style(first) and not any(map(style, others)) for style in (str.istitle, str.isupper))
    word = plain(first)
    return bool(others) and (word in _TITLES or (stands_out and bool(_PLURAL.search(word))))


def _unquote(cell: str) -> str:
    """A spreadsheet quotes a whole cell and doubles the quotes in it. Any other quotes are the author's."""
    quoted = _SPREADSHEET_CELL.fullmatch(cell)
    return quoted[1].replace('""', '"').strip() if quoted else cell
