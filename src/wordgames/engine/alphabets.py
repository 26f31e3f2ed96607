"""Alphabets, and how typed text becomes a word. Words are lower case everywhere but on the screen."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from string import whitespace

from wordgames.engine.refusals import NotLetters, OtherAlphabet, Refusal, SeveralWords, TooLong

DEFAULT_LANGUAGE = "en"
MAX_TYPED = 100

_MARKS = re.compile(r"[\u0300-\u036f]+")
_LATIN_MARKS = re.compile(rf"(?<=[a-z]){_MARKS.pattern}")
_PUNCTUATION = ".,!?¡¿。\"'«»„“”‘’"


@dataclass(frozen=True)
class Alphabet:
    """`folds` has what a typed letter stands for, such as ss for ß. `keyboard` has the rows of keys."""

    language: str
    letters: str
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    keyboard: tuple[str, ...] = ()

    def spells(self, word: str) -> bool:
        return bool(word) and not word.strip(self.letters)

    def fold(self, text: str) -> str:
        """As the games spell it. Any other letter loses its accents, if that makes it one of these."""
        text = standard_form(text)
        return text if self.spells(text) else "".join(map(self._fold, unicodedata.normalize("NFC", text)))

    def _fold(self, char: str) -> str:
        if char in self.letters or char in self.folds:
            return self.folds.get(char, char)
        bare = _MARKS.sub("", unicodedata.normalize("NFD", char))
        return bare if bare in self.letters else char

    def __str__(self) -> str:
        """Such as A–Z, Ñ."""
        numbered = enumerate(sorted(self.letters))
        runs = ([it for _, it in run] for _, run in groupby(numbered, lambda it: ord(it[1]) - it[0]))
        return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs).upper()


def standard_form(text: str) -> str:
    """One spelling for any letter case and Unicode form, without stress marks. Accents stay."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{COMBINING ACUTE ACCENT}", "")
    if text.isalpha():
        return text
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def plain(text: str) -> str:
    """For matching a name, title or command however it was typed. A game's words need `Alphabet.fold`."""
    text = standard_form(text).replace("ё", "е").replace("ß", "ss")
    return unicodedata.normalize("NFC", _LATIN_MARKS.sub("", unicodedata.normalize("NFD", text)))


def read_word(text: str, alphabet: Alphabet) -> str | Refusal:
    """The one word that a player typed, without the punctuation that phones put around it."""
    if len(text.strip()) > MAX_TYPED:
        return TooLong()
    word = alphabet.fold(text).strip(_PUNCTUATION + whitespace)
    if len(word.split()) > 1:
        return SeveralWords()
    if not word.isalpha():
        return NotLetters()
    if not alphabet.spells(word):
        return OtherAlphabet(str(alphabet), mixed=any(char in alphabet.letters for char in word))
    return word
