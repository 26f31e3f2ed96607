"""Reads `<directory>/<language>/` into the engine's lexicons."""

import logging
import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import chain
from pathlib import Path

from wordgames.engine.alphabets import Alphabet, standard_form
from wordgames.engine.levels import SIZES, WORD_LENGTHS, Level
from wordgames.engine.lexicon import Lexicon, WordSet
from wordgames.errors import SetupError
from wordgames.model.languages import Language
from wordgames.paths import DICTIONARIES
from wordgames.wordlists.files import check_definition, is_title, lines, rows, whole_text
from wordgames.wordlists.languages import read_language, read_languages
from wordgames.wordlists.themes import read_riddles, read_theme_definitions, read_themes

log = logging.getLogger(__name__)


def load_lexicons(directory: Path = DICTIONARIES) -> dict[str, Lexicon]:
    return {language: load_lexicon(language, directory) for language in read_languages(directory)}


def load_lexicon(language: str, directory: Path = DICTIONARIES) -> Lexicon:
    return read_lexicon(read_language(language, directory))


def read_lexicon(language: Language) -> Lexicon:
    """Raises SetupError, naming the file and line, for a list that is missing, broken or too short."""
    folder, alphabet = language.folder, language.alphabet
    blocked = read_blocked(language)
    answers = _secret_words(folder / "answers.txt", alphabet, SIZES)
    daily = _secret_words(folder / "daily.txt", alphabet, [Level.MEDIUM.size])
    fillword = _secret_words(folder / "fillword.txt", alphabet, WORD_LENGTHS)
    themes = read_themes(folder, alphabet)
    guesses = _guesses(folder / "guesses.txt", alphabet)
    accepted = WordSet(chain(guesses, answers, daily, fillword, *themes.values()))
    definitions, spellings = _definitions(language)

    def pool(name: str, words: frozenset[str], length: int) -> tuple[str, ...]:
        chosen = sorted(word for word in words - blocked if len(word) == length)
        if not chosen:
            raise SetupError(f"{folder / name} has no unblocked word of {length} letters. Add at least one.")
        return tuple(chosen)

    return Lexicon(
        alphabet=alphabet,
        accepted=accepted,
        answers={size: pool("answers.txt", answers, size) for size in SIZES},
        daily=pool("daily.txt", daily, Level.MEDIUM.size),
        fillword=tuple(sorted(fillword - blocked)),
        blocked=blocked,
        definitions=definitions,
        themes=themes,
        spellings=spellings,
        riddles=read_riddles(folder),
        theme_definitions=read_theme_definitions(folder, alphabet, themes),
        keeps_case=language.keeps_case,
    )


def read_blocked(language: Language) -> frozenset[str]:
    return frozenset(it.word(it.text, language.alphabet) for it in lines(language.folder / "blocked.txt"))


def _guesses(path: Path, alphabet: Alphabet) -> Iterator[str]:
    """By far the longest list. A clean one needs no look at each line."""
    text = whole_text(path).strip()
    word = f"[{alphabet.letters}]{{{WORD_LENGTHS[0]},{WORD_LENGTHS[-1]}}}"
    if re.fullmatch(f"(?:{word}\n)*+{word}", text):
        return (found[0] for found in re.finditer(word, text))
    return _untidy_guesses(path, alphabet)


def _untidy_guesses(path: Path, alphabet: Alphabet) -> Iterator[str]:
    """General word lists have words of every length. Those that no game can use are left out."""
    first, skipped = None, 0
    for line in lines(path):
        if len(word := line.word(line.text, alphabet)) in WORD_LENGTHS:
            yield word
        else:
            first, skipped = first or line, skipped + 1
    if first:
        log.warning(
            "%s: %r is skipped, as it has not 4 to 8 letters. Such lines: %d.",
            first,
            first.text[:40],
            skipped,
        )


def _secret_words(path: Path, alphabet: Alphabet, lengths: Collection[int]) -> frozenset[str]:
    """A list that games draw from. A title above it would be drawn too, so it is left out."""
    found = lines(path)
    first = next(found, None)
    others = {line.text: line.word(line.text, alphabet, lengths) for line in found}
    if first and is_title(first.text, others):
        log.warning("%s: %r is skipped as a title. If it is a word, move it down.", first, first.text[:40])
    elif first:
        others[first.text] = first.word(first.text, alphabet, lengths)
    return frozenset(others.values())


def _definitions(language: Language) -> tuple[dict[str, str], dict[str, str]]:
    """Each word's definition, and the spellings of those that the table writes otherwise than the games."""
    folder, alphabet = language.folder, language.alphabet
    definitions, spellings = {}, {}
    for line, (head, definition) in rows(folder / "definitions.tsv", "a word, a tab and a definition"):
        check_definition(line)
        word = line.word(head, alphabet)
        definitions[word] = definition
        spelling = unicodedata.normalize("NFC", head) if language.keeps_case else standard_form(head)
        if spelling != word:
            spellings[word] = spelling
        else:
            spellings.pop(word, None)
    return definitions, spellings
