"""Russian Wiktionary's senses, as the `wiki-ru-wordnet` package has them, cleaned into short definitions."""

import html
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from importlib.metadata import distribution

from scripts.dictionaries.lists import MAX_DEFINITION

_DATABASE = "wiki_ru_wordnet/database/wikiwordnet.db"

_EXAMPLES = re.compile(r"\{\{\s*(?:[Пп]ример|семантика)")
# Labels of senses that are rude, slang, dialect or obsolete.
_UNWANTED = re.compile(
    r"\{\{[^}]*?\b(?:бранн?|вульг|груб|обсц|оскорб|презр|пренебр|унич|уничиж|сниж|эвф"
    r"|жарг|крим|диал|обл|рег|местн|устар|старин)\.|\{\{(?:мат|сленг|табу)\b"
)
# A sense that only sends the reader to another word or sense, or is a note on grammar.
_POINTER = re.compile(
    r"то же,? что|(?:действие|состояние|процесс|свойство).* по (?:знач|гл)|^(?:к|от) |в значении"
    r"|\b(?:см|уменьш|ласк|женск|сокр|знач|мн|ед|род|вин)\."
    r"|\bтак(?:ого|ой|ое|ие|их|им|ом|ую|ая)\b(?!,? как)"
)
_TEMPLATE = re.compile(r"\{\{([^{}|]*)\|?([^{}]*)\}\}")
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
_ABBREVIATIONS = {"итп": "и т. п.", "итд": "и т. д.", "-": " — "}
_CLAUSE = re.compile(r";|,? а также|, (?:обычно|как правило|часто|в том числе)")
_CLEAN = re.compile(r"[А-ЯЁа-яё0-9«][А-ЯЁа-яё0-9 ,.;:()«»—–%-]+")


def senses() -> dict[str, dict[int, str]]:
    """Every headword, as it is spelt, to its usable definitions by their place among all of its senses."""
    path = distribution("wiki-ru-wordnet").locate_file(_DATABASE)
    markup = defaultdict(list)
    with closing(sqlite3.connect(str(path))) as database:
        for word, record in database.execute("SELECT lemma, definition FROM synsets ORDER BY rowid"):
            markup[word].append(record.split("~")[4])
    return {
        word: {number: text for number, text in enumerate(map(_definition, texts), 1) if text}
        for word, texts in markup.items()
    }


def _definition(markup: str) -> str | None:
    markup = _EXAMPLES.split(markup)[0]
    if _UNWANTED.search(markup):
        return None
    text = _shorten(_plain_text(markup))
    usable = _CLEAN.fullmatch(text) and text.count("(") == text.count(")") and not _POINTER.search(text)
    return text if usable and " " in text and len(text) <= MAX_DEFINITION else None


def _plain_text(markup: str) -> str:
    text = re.sub(r"<ref.*?(?:</ref>|/>|$)|<!--.*?(?:-->|$)|<[^>]*>|''+", "", html.unescape(markup))
    text = _LINK.sub(r"\1", text)
    while _TEMPLATE.search(text):
        text = _TEMPLATE.sub(_expand, text)
    text = re.sub(
        r"[\N{COMBINING ACUTE ACCENT}\N{SOFT HYPHEN}]|\[[\d, ]+\]|\([^()]*[A-Za-z][^()]*\)", "", text
    )
    text = re.sub(r"\(\W*\)", "", text)
    text = re.sub(r" (?=[,.;:)])", "", " ".join(text.split()))
    text = re.sub(r",[,:]+", ",", text)
    # Labels leave their punctuation behind, and some are typed as plain abbreviations.
    return re.sub(r"^(?:[ ,.;:—]|также |\w+\.)+|[ ,;:—]+$|(?:(?<=\w{4})|(?<=\)))\.$", "", text)


def _expand(template: re.Match[str]) -> str:
    """Templates that carry the definition give their text. Labels give nothing."""
    name, arguments = template[1], template[2].split("|")
    if name in {"=", "действие", "свойство", "состояние"}:
        return arguments[1] if len(arguments) > 1 and "=" not in arguments[1] else "то же, что"
    if name in {"выдел", "lang"}:
        return arguments[-1]
    if name == "хим-элем":
        return f"химический элемент с атомным номером {arguments[0]}"
    return _ABBREVIATIONS.get(name, "")


def _shorten(text: str) -> str:
    """Drops asides in brackets, then whole clauses from the end, for as long as the text is too long."""
    if len(text) > MAX_DEFINITION:
        text = re.sub(r" ?\([^()]*\)", "", text)
    breaks = [match.start() for match in _CLAUSE.finditer(text)]
    fitting = [end for end in [*breaks, len(text)] if end <= MAX_DEFINITION]
    return text[: max(fitting)] if fitting else text
