"""Languages, and how typed text becomes a word. Words are lower case everywhere but on the screen."""

import re
import unicodedata
from dataclasses import dataclass
from string import whitespace

from wordgames.engine.refusals import NotLetters, OtherAlphabet, Refusal, SeveralWords, TooLong

MAX_TYPED = 100

_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_PUNCTUATION = ".,!?。\"'«»„“”‘’"


@dataclass(frozen=True)
class Alphabet:
    language: str
    letters: str

    def spells(self, word: str) -> bool:
        return bool(word) and not word.strip(self.letters)


ALPHABETS = {
    alphabet.language: alphabet
    for alphabet in (
        Alphabet("en", "abcdefghijklmnopqrstuvwxyz"),
        Alphabet("ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    )
}
DEFAULT_LANGUAGE = "en"


def standard_form(text: str) -> str:
    """One spelling for any letter case and Unicode form, without stress marks. Ё stays."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{COMBINING ACUTE ACCENT}", "")
    if text.isalpha():
        return text
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def normalise(text: str) -> str:
    """Also, Ё is Е; Й is not И. Ñ and Ä stay, since the solver takes lists in any language."""
    return standard_form(text).replace("ё", "е")


def plain(text: str) -> str:
    """As the games spell it: normalised, and without accents on Latin letters."""
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", normalise(text))))


def read_word(text: str, alphabet: Alphabet) -> str | Refusal:
    """The one word that a player typed, without the punctuation that phones put around it."""
    if len(text.strip()) > MAX_TYPED:
        return TooLong()
    word = plain(text).strip(_PUNCTUATION + whitespace)
    if len(word.split()) > 1:
        return SeveralWords()
    if not word.isalpha():
        return NotLetters()
    if not alphabet.spells(word):
        return OtherAlphabet(alphabet.language, mixed=any(char in alphabet.letters for char in word))
    return word


def alphabet_of(text: str, preferred: Alphabet) -> Alphabet:
    """The alphabet that has most of the text's letters."""
    letters = plain(text)
    return max(
        (preferred, *ALPHABETS.values()),
        key=lambda alphabet: sum(char in alphabet.letters for char in letters),
    )
