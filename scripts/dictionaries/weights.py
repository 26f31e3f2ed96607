"""Rebuilds weights.tsv: how likely each accepted word is to be the answer of someone else's Wordle.

Whoever makes such a game picks familiar words in their base form. The figures here say that in numbers.
They are estimates, and are fitted to no game's list. Run this after the word lists are built.
"""

import math
import re
from argparse import ArgumentParser
from collections.abc import Iterator, Set
from pathlib import Path
from typing import NamedTuple

from scripts.dictionaries.lists import ANSWER_LENGTHS
from scripts.dictionaries.sources import fetch, frequencies

DICTIONARIES = Path(__file__).parents[2] / "dictionaries"
TOP = 1000

# At this Zipf frequency a word is as often known as not, and each step of the second changes the odds by e.
HALF_KNOWN_ZIPF = 2.3
ZIPF_STEP = 0.35

# SCOWL's levels grow with rarity. They tell rare words from the names and typos that share their spelling.
BY_LEVEL = {35: 1, 40: 0.7, 50: 0.4, 60: 0.15, 70: 0.04, 95: 0.01}
# A word of a small dictionary is known even if it is seldom written.
SELDOM_WRITTEN = 0.2
PLURAL_OR_PAST = 0.03
OTHER_FORM = 0.6
NOT_AMERICAN = 0.3

NOT_A_NOUN = 0.02
NOT_IN_HUNSPELL = 0.1
INFORMAL = 0.3
_NAMES_AND_SLIPS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}

# Spanish games take headwords, and mind a feminine less than a plural or a verb's form.
FEMININE = 0.4
NOT_A_HEADWORD = 0.03
# German games take headwords too, but are thought to let more plurals and verbs' forms in.
GERMAN_FORM = 0.1


class Entry(NamedTuple):
    """`chance` is from 0 to 1. A word is `safe` if other games accept it."""

    word: str
    chance: float
    safe: bool


def english(words: Set[str]) -> Iterator[Entry]:
    from wordfreq import zipf_frequency

    levels, american = _scowl_levels("*"), _scowl_levels("english") | _scowl_levels("american")
    of_word_games = set((fetch("word-list") / "words.txt").read_text(encoding="utf-8").split())
    for word in words:
        level = levels.get(word, max(BY_LEVEL))
        chance = next(share for limit, share in BY_LEVEL.items() if level <= limit)
        chance *= SELDOM_WRITTEN + (1 - SELDOM_WRITTEN) * _known(zipf_frequency(word, "en"))
        chance *= _english_form(word, levels.keys())
        chance *= NOT_AMERICAN if word in levels and word not in american else 1
        yield Entry(word, chance, safe=word in of_word_games or level <= 35)


def _scowl_levels(spelling: str) -> dict[str, int]:
    paths = (fetch("scowl") / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
    rarest_first = sorted(((int(path.suffix[1:]), path) for path in paths), reverse=True)
    return {word: level for level, path in rarest_first for word in path.read_text(encoding="utf-8").split()}


def _english_form(word: str, known: Set[str]) -> float:
    """Games avoid plurals in -s and past forms in -ed, and mind WROTE, WISER or GOING much less."""
    from lemminflect import getAllLemmas

    lemmas = {lemma for group in getAllLemmas(word).values() for lemma in group}
    if not re.search(r"(?<!s)s$|ed$", word):
        return OTHER_FORM if lemmas and word not in lemmas else 1
    if lemmas == {word} or (word in lemmas and re.search(r"[ui]s$|eed$", word)):
        return 1
    has_stem = word[:-1] in known or (word[-2] == "e" and word[:-2] in known)
    return PLURAL_OR_PAST if lemmas or has_stem else 1


def russian(words: Set[str]) -> Iterator[Entry]:
    """Russian games take only common nouns in the nominative singular."""
    from pymorphy3 import MorphAnalyzer
    from wordfreq import word_frequency

    morph = MorphAnalyzer()
    hunspell = (fetch("hunspell-ru") / "usr/share/hunspell/ru_RU.dic").read_text(encoding="utf-8")
    headwords = {entry.partition("/")[0] for entry in hunspell.replace("ё", "е").split()}
    for word in words:
        # The analyser invents readings for words that it does not know.
        readings = morph.parse(word) if morph.word_is_known(word) else []
        nouns = [
            reading
            for reading in readings
            if {"NOUN", "nomn", "sing"} in reading.tag and not _NAMES_AND_SLIPS & reading.tag.grammemes
        ]
        uses = sum(word_frequency(spelling, "ru") for spelling in {word, *(it.word for it in readings)})
        if not nouns:
            yield Entry(word, NOT_A_NOUN * _known(_zipf(uses) - 1), safe=False)
            continue
        # СТАТЬ is a noun too, but nearly all of its uses are the verb's.
        share = sum(
            it.score for it in readings if it.normal_form == nouns[0].normal_form and it.tag.POS == "NOUN"
        )
        chance = _known(_zipf(uses * share)) * min(1, 0.1 + 3 * share)
        chance *= 1 if word in headwords else NOT_IN_HUNSPELL
        chance *= INFORMAL if all({"Slng", "Infr", "Arch"} & noun.tag.grammemes for noun in nouns) else 1
        yield Entry(word, chance, safe=True)


def spanish(words: Set[str]) -> Iterator[Entry]:
    """Some Spanish games accept only headwords."""
    from scripts.dictionaries.spanish import headwords
    from scripts.dictionaries.spanish_forms import fold

    uses = frequencies("es", fold)
    listed = set(map(fold, headwords()))
    for word in words:
        chance = _known(_zipf(uses.get(word, 0) / 1e6))
        if word not in listed:
            chance *= NOT_A_HEADWORD
        elif word.endswith("a") and uses.get(word[:-1] + "o", 0) > uses.get(word, 0):
            chance *= FEMININE
        yield Entry(word, chance, safe=word in listed)


def german(words: Set[str]) -> Iterator[Entry]:
    """Some German games accept only headwords, and many have no keys for umlauts."""
    from scripts.dictionaries.german import fold, headwords

    uses, listed = frequencies("de", fold), headwords()
    for word in words:
        chance = _known(_zipf(uses.get(word, 0) / 1e6)) * (1 if word in listed else GERMAN_FORM)
        yield Entry(word, chance, safe=word in listed and word.isascii())


def _zipf(share: float) -> float:
    """3 is once in a million words, and 4 ten times."""
    return math.log10(max(1, share * 1e9))


def _known(zipf: float) -> float:
    return 1 / (1 + math.exp((HALF_KNOWN_ZIPF - zipf) / ZIPF_STEP))


def _lines(entries: Iterator[Entry], common: Set[str]) -> Iterator[str]:
    """Leaves out what the solver assumes anyway: that a word it finds no weight for is rare and unsafe."""
    for word, chance, safe in entries:
        weight = max(1, round(TOP * chance))
        if safe:
            yield f"{word}\t{weight}\n"
        elif weight > 1 or word in common:
            yield f"{word}\t{weight}\tavoid\n"


def _read(folder: Path, *names: str) -> set[str]:
    """The lists hold folded words. A weigher folds its own sources in the same way."""
    texts = ((folder / f"{name}.txt").read_text(encoding="utf-8") for name in names)
    return {word for text in texts for word in text.split() if len(word) in ANSWER_LENGTHS}


def main() -> None:
    weighers = {"de": german, "en": english, "es": spanish, "ru": russian}
    parser = ArgumentParser(prog="python -m scripts.dictionaries.weights", description=__doc__)
    parser.add_argument("language", nargs="?", choices=weighers)
    chosen = parser.parse_args().language
    for language in [chosen] if chosen else weighers:
        folder = DICTIONARIES / language
        common = _read(folder, "answers", "fillword")
        lines = sorted(_lines(weighers[language](_read(folder, "guesses") | common), common))
        (folder / "weights.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")
        print(f"{language}: {len(lines):,} weights")


if __name__ == "__main__":
    main()
