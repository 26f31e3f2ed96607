"""Finding the lists of words in a program's source, whatever its language."""

import re
from dataclasses import dataclass

from wordgames.solver.spelling import is_word

_TOKEN = re.compile(
    r"""
      (?P<comment> (?://|\#).*+ | /\*(?s:.*?)(?:\*/|\Z) )
    | (?P<text> \"\"\"[^"]*+\"\"\" | '''[^']*+''' | `[^`]*+` | "[^"\n]*+" | '[^'\n]*+' )
    | (?P<name> \w++ )
    | (?P<gives> [=:] | <- )
    | (?P<opens> [\[({] )
    | (?P<closes> [\])}] )
    """,
    re.VERBOSE,
)
_HAS_LITERAL = re.compile(r"""[\[({=]\s*+(?:["'`\#]|/[/*])""")
_ASSIGNMENT = re.compile(r"""(?:=|<-)[^=<\n"'`]{0,60}?[\[({"'`]""")


@dataclass(frozen=True)
class WordList:
    """Each entry is a text, after the place in the source where it starts."""

    name: str
    entries: list[tuple[int, str]]


def lists_in(source: str) -> list[WordList]:
    """Brackets with only words in quotes, and strings of words to be split. Empty for any other file."""
    if not _HAS_LITERAL.search(source):
        return []
    found: list[WordList] = []
    # What has stood in the newest bracket, for as long as it may be a list.
    items: list[tuple[int, str]] | None = None
    name = last_name = ""
    previous, is_value, texts, names = None, False, 0, 0
    for token in _TOKEN.finditer(source):
        match token.lastgroup:
            case "comment":
                continue
            case "opens":
                items, is_value = [], previous == "gives" and token[0] != "("
            case "text":
                texts, last_name = texts + 1, token[0].strip("\"'`")
                if items is not None:
                    items.append((token.start(), last_name))
                elif previous == "gives" and _is_run_of_words(words := last_name.replace(",", " ").split()):
                    found.append(WordList(name, [(token.start(), word) for word in words]))
            case "closes":
                # One text in brackets is a call or an index, unless it is given a name.
                if items and (len(items) > 1 or is_value) and _are_words(items):
                    found.append(WordList(name or items[0][1], items))
                items = None
            case "gives":
                name, items = last_name, None
            case _:
                names, last_name, items = names + 1, token[0], None
        previous = token.lastgroup
    listed = sum(len(it.entries) for it in found)
    # A table may have such brackets too, in a cell here and there.
    return found if listed > names or (2 * listed > texts and _ASSIGNMENT.search(source)) else []


def _are_words(items: list[tuple[int, str]]) -> bool:
    return 2 * sum(is_word(text) for _, text in items) > len(items)


def _is_run_of_words(words: list[str]) -> bool:
    return len(words) > 1 and len(set(map(len, words))) == 1 and all(map(is_word, words))
