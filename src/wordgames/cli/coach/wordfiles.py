"""Word files as published, in any alphabet: lines or rows of words, a table, JSON, a script or Hunspell."""

import json
import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from wordgames.cli.coach.wordscripts import lists_in
from wordgames.errors import SetupError
from wordgames.solver.spelling import is_word, spell

MAX_BYTES = 16_000_000
MAX_LINES = 1_000_000

# What a spreadsheet or a program puts around a word.
_PADDING = " \t\"',;[](){}“”«»‘’`"
_TITLES = {"word", "words", "answer", "answers", "guesses", "слово", "слова", "ответы", "λεξη", "λεξεισ"}
_TOTALS = {"total", "итого", "всего"}
_COMMENT = ("#", "//")
# Markdown's, around a list that was copied from a page.
_FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
_ASSIGNMENT = re.compile(r"=\s*[\[({]")
# Hunspell's line: a word, its flags after a slash, then perhaps fields such as po:noun.
_STEM = re.compile(r"(?P<word>[^/\s]++)(?P<flags>/\S++)?(?:\s++\w\w:.*|\t\d+)?")
# "# Answers", "[guesses]" or "allowed:", by itself on a line.
_SECTION = re.compile(r"(?:\#+|//)\s*([\w -]{1,40}):?|\[([\w -]{1,40})\]|([\w -]{1,40}):")
_LIST_NAME = re.compile(r"answer|solution|target|guess|allowed|valid|ответ|допустим")
_CELL = re.compile(r"[^,;:|\t]+")
_WORD = re.compile(r"[^,;|\s]+")
# A count, share, rank or date that stands by itself.
_NUMBER = re.compile(r"""(?<![^\s,;:|"'(\[])[-+]?\d[\d.,/e%+)-]*+(?![^\s,;:|"'\]])""")
# The first lines tell how a file is laid out.
_SAMPLE = 1000
_HEADINGS = 10
# A line with more words than this is no title and no row of a table.
_CELLS = 8

# A text that may be a word, after the number of its line.
_Entry = tuple[int, str]


@dataclass(frozen=True)
class WordFile:
    """The words are in the file's order, each once."""

    words: tuple[str, ...]
    notices: tuple[str, ...]


def read_words(path: Path, length: int | None = None) -> WordFile:
    """The words of one length, by default the commonest. Notices count what was left out.

    Raises SetupError for a file that is missing, too large, not text or without such words.
    """
    notices: list[str] = []
    text = _FENCE.sub("", _text(path))
    if (texts := _json_entries(text, path)) is not None:
        entries, unit = [(number, spell(it)) for number, it in enumerate(texts, 1)], "item"
    else:
        lines = text.splitlines(keepends=True)
        if len(lines) > MAX_LINES:
            raise SetupError(f"{path} is too large: a word file may have {MAX_LINES:,} lines.")
        entries = _script_entries(lines, path) or _stems(lines, path, notices)
        entries, unit = entries or _line_entries(lines, path, notices), "line"
    words = dict.fromkeys(word for _, word in entries if is_word(word))
    if not words:
        raise SetupError(f"No valid word found in the file {path}. It needs one word a line, letters only.")
    length = length or Counter(map(len, words)).most_common(1)[0][0]
    chosen = tuple(word for word in words if len(word) == length)
    if not chosen:
        raise SetupError(f"{path} has no word of {length} letters.")
    skipped = {
        "not one word of letters": [entry for entry in entries if entry[1] not in words],
        f"not {length} letters long": [it for it in entries if len(it[1]) != length and it[1] in words],
    }
    name = unit if len(entries) == len({number for number, _ in entries}) else "item"
    for reason, found in skipped.items():
        if found:
            count = f"1 {name} that is" if len(found) == 1 else f"{len(found):,} {name}s that are"
            notices.append(f"{path}: skipped {count} {reason} ({unit} {found[0][0]}: {found[0][1][:40]!r}).")
    return WordFile(chosen, tuple(notices))


def _json_entries(text: str, path: Path) -> list[str] | None:
    """From a list of words, of rows or of records, or from an object of words and counts. None if no JSON."""
    try:
        data = json.loads(text) if text.lstrip().startswith(("[", "{")) else None
    except (ValueError, RecursionError):
        return None
    while isinstance(data, dict):
        lists = [name for name, value in data.items() if isinstance(value, list)]
        _refuse_several(lists, path)
        if lists:
            data = data[lists[0]]
        elif len(data) == 1 and isinstance(inner := next(iter(data.values())), dict):
            data = inner
        else:
            data = [key if is_word(key) else value for key, value in data.items()]
    if data and all(map(_is_json_list, data)):
        _refuse_several([it[0] for it in data], path)
        data = data[0]
    return None if data is None else [_json_word(item) for item in data]


def _refuse_several(lists: Sequence[str], path: Path) -> None:
    """Answers merged with guesses would make every guess a possible answer, and the advice wrong."""
    if len(lists) > 1:
        names = " and ".join(repr(name[:20]) for name in lists[:2])
        raise SetupError(f"{path} holds several lists, such as {names}. Give a file with one of them.")


def _is_json_list(item: Any) -> bool:
    """Many words, or a few of one length. A row of a table has a number or a meaning beside its word."""
    if not isinstance(item, list) or not all(isinstance(it, str) for it in item):
        return False
    return len(item) > _CELLS or (len(item) > 1 and len(set(map(len, item))) == 1 and all(map(is_word, item)))


def _json_word(item: Any) -> str:
    if isinstance(item, dict):
        item = [value for key, value in item.items() if spell(key) in _TITLES] or list(item.values())
    parts = item if isinstance(item, list) else [item]
    return next((part for part in parts if isinstance(part, str) and not _NUMBER.fullmatch(part)), "")


def _script_entries(lines: list[str], path: Path) -> list[_Entry]:
    lists = lists_in("".join(lines))
    _refuse_several([it.name for it in lists], path)
    ends = list(accumulate(map(len, lines)))
    return [(bisect(ends, place) + 1, spell(text)) for it in lists for place, text in it.entries]


def _stems(all_lines: list[str], path: Path, notices: list[str]) -> list[_Entry]:
    """Hunspell's .dic file, in which most words have flags, or some do under a count. Else nothing."""
    lines = [(number, it.strip()) for number, it in enumerate(all_lines, 1) if it.strip()]
    has_count = (
        bool(lines) and lines[0][1].split()[0].isdecimal() and len(_parts(lines[0][1].split("#")[0])) == 1
    )
    lines = lines[has_count:]
    flagged = [bool((stem := _STEM.fullmatch(line)) and stem["flags"]) for _, line in lines[:_SAMPLE]]
    if not any(flagged) or not (has_count or 2 * sum(flagged) > len(flagged)):
        return []
    notices.append(f"{path}: read as a Hunspell list. Forms that its flags stand for are not added.")
    return [(number, spell(stem["word"] if (stem := _STEM.fullmatch(it)) else it)) for number, it in lines]


def _sections(lines: list[str]) -> list[str]:
    """The headings, such as "# Answers" or YAML's "words:", that have a list under them."""
    found, heading = [], None
    for line in filter(None, map(str.strip, lines)):
        if match := _SECTION.fullmatch(line):
            heading = match[match.lastindex or 0]
        elif heading and not line.startswith(_COMMENT):
            if _LIST_NAME.search(heading.lower()) or line.startswith("- "):
                found.append(heading)
            heading = None
    return found


def _line_entries(all_lines: list[str], path: Path, notices: list[str]) -> list[_Entry]:
    """What most lines look like decides, so that ICE CREAM among single words does not add CREAM."""
    _refuse_several(_sections(all_lines), path)
    lines = [(number, line) for number, it in enumerate(all_lines, 1) if (line := spell(it).strip(_PADDING))]
    comments = [entry for entry in lines if entry[1].startswith(_COMMENT)]
    lines = [entry for entry in lines if not entry[1].startswith(_COMMENT)]
    sample = [line for _, line in lines[:_SAMPLE]]
    table = 2 * sum(map(_is_table_row, sample)) > len(sample)
    in_a_row = 2 * sum(len(_parts(line)) > 1 for line in sample) >= len(sample)

    # Only a table has more than one line of headings.
    heads = range(min(len(sample) - 1, _HEADINGS if table else 1))
    titles = max(
        (index + 1 for index in heads if _is_title(sample[index], sample[index + 1], table)), default=0
    )
    notices += (
        f"{path}: skipped the title {line[:40]!r} on line {number}." for number, line in lines[:titles]
    )
    if sample and not table and len(columns := _CELL.findall(sample[0])) <= _CELLS:
        _refuse_several([it for it in columns if _LIST_NAME.search(it)], path)
    lines = lines[titles:]
    if table and len(lines) > 1 and _parts(lines[-1][1])[0] in _TOTALS:
        notices.append(f"{path}: skipped the total on line {lines.pop()[0]}.")
    if table:
        return comments + _column(lines)
    return comments + (
        [(number, word) for number, line in lines for word in _parts(line)] if in_a_row else lines
    )


def _parts(line: str) -> list[str]:
    """A list in a program's source starts after its name."""
    parts = _WORD.findall(_ASSIGNMENT.split(line, maxsplit=1)[-1])
    return [word for part in parts if (word := part.strip(_PADDING + ".:"))] or [line]


def _is_title(line: str, following: str, table: bool) -> bool:
    """WORDS by itself is one, and so is "Five-letter words". Neither "words, world" nor "words,2050" is."""
    parts = _parts(line)
    if len(parts) > _CELLS or (table and _NUMBER.search(line)):
        return False
    if table and _is_table_row(line):
        # "To put in other words" is a meaning, and no heading.
        return any(
            _TITLES.intersection(cell.split()) for cell in _CELL.findall(line) if len(cell.split()) <= 2
        )
    if len(set(map(len, parts))) > 1:
        rows_of_words = len(_parts(following)) > 1 and len(set(map(len, _parts(following)))) == 1
        return rows_of_words or not _TITLES.isdisjoint(parts) or (table and len(_CELL.findall(line)) == 1)
    return (table or len(parts) == 1) and not _TITLES.isdisjoint(parts)


def _is_table_row(line: str) -> bool:
    """A word with a number beside it, or with a phrase such as its meaning."""
    if _NUMBER.search(line):
        return sum(map(is_word, _parts(line))) <= _CELLS
    cells = _CELL.findall(line)
    return len(cells) > 1 and is_word(cells[0].strip(_PADDING)) and " " in cells[1].strip()


def _column(lines: list[_Entry]) -> list[_Entry]:
    """Of the cells that are no numbers, the column with the most different words."""

    def cells(line: str) -> list[str]:
        return [cell for part in _CELL.findall(_NUMBER.sub(",", line)) if (cell := part.strip(_PADDING))]

    sample = {cell for _, line in lines[:_SAMPLE] for cell in enumerate(cells(line))}
    variety = Counter(at for at, cell in sample if is_word(cell))
    column = max(sorted(variety), key=variety.__getitem__, default=0)
    return [(number, row[column] if column < len(row := cells(line)) else line) for number, line in lines]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise SetupError(f"{path} is too large: a word file may have {MAX_BYTES // 10**6} MB.")
        text = content.decode("utf-8-sig")
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Provide an existing word file.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8, one word a line.") from None
    if "\0" in text:
        raise SetupError(f"{path} is a binary file, not UTF-8 text. Save it as UTF-8, one word a line.")
    return text
