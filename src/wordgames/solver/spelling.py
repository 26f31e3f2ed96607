"""Words of any alphabet, as the solver spells them."""

import unicodedata

from wordgames.engine.alphabets import standard_form

# Ё is Е. Greek is played in capitals, which have no accents and one sigma. A Turkish İ lowers to i and a dot.
_FOLDS = str.maketrans("ёάέήίόύώϊϋΐΰς", "еαεηιουωιυιυσ", "\N{COMBINING DOT ABOVE}")


def spell(text: str) -> str:
    return standard_form(text).translate(_FOLDS)


def is_word(word: str) -> bool:
    """Letters only, where the vowel signs of Indic scripts count as letters."""
    return word.isalpha() or (bool(word) and all(unicodedata.category(char)[0] in "LM" for char in word))


def scripts(word: str) -> set[str]:
    """Names such as LATIN and CYRILLIC."""
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in set(word)}


def capitals(word: str) -> str:
    """Upper case of the same length: ß does not become SS."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)
