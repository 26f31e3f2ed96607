"""Russian lists: OpenCorpora's common nouns, ranked by wordfreq and defined by Wiktionary or a model."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from os.path import commonprefix

from pymorphy3 import MorphAnalyzer
from wordfreq import get_frequency_dict

from scripts.dictionaries import russian_wiktionary as wiktionary
from scripts.dictionaries.lists import (
    ANSWER_LENGTHS,
    DAILY_LENGTH,
    GUESS_LENGTHS,
    WordLists,
    editorial,
    editorial_riddles,
    editorial_table,
    editorial_theme_definitions,
    editorial_themes,
)
from scripts.dictionaries.sources import fetch

# Uses in a million words, summed over all forms of the noun.
ANSWER_FREQUENCY = 2
FILLWORD_FREQUENCY = 5
DAILY_FREQUENCY = 8
# The nominative itself must be in use: сливка would otherwise live on сливки.
NOMINATIVE_FREQUENCY = 0.3
# How often a spelling must mean the noun, if it is also another part of speech as стать and перед are.
NOUN_SHARE = 0.3

# OpenCorpora's tags for names, abbreviations and misspellings, and for nouns that make poor answers.
_NOT_WORDS = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"})
_NOT_ANSWERS = _NOT_WORDS | {"plur", "Pltm", "Slng", "Infr", "Arch"}
# Forms that a new word does not take over from its pattern: colloquialisms, participles and comparisons.
_NOT_FORMS = _NOT_WORDS | {"Infr", "PRTF", "PRTS", "COMP", "Supr"}

_CYRILLIC = re.compile("[а-я]+")
_ADJECTIVE_ENDINGS = ("ый", "ий", "ой", "ая", "яя", "ое", "ее")


def build() -> WordLists:
    morph = MorphAnalyzer()
    headwords = _plain(_hunspell())
    senses = wiktionary.senses()
    blocked = editorial("ru", "blocked")

    spellings = _spelling_frequencies()
    frequency = _noun_frequencies(morph, spellings)
    automatic = {
        word
        for word in headwords
        if frequency[word] >= ANSWER_FREQUENCY
        and spellings[word] >= NOMINATIVE_FREQUENCY
        and _reads_as_noun(morph, word)
    }
    keep = editorial("ru", "keep")
    playable = (automatic | keep) - editorial("ru", "not-answers") - blocked
    answers = {word for word in playable if len(word) in ANSWER_LENGTHS}
    daily = {word for word in answers if len(word) == DAILY_LENGTH and frequency[word] >= DAILY_FREQUENCY}
    fillword = {word for word in playable if frequency[word] >= FILLWORD_FREQUENCY or word in keep}
    fillword -= editorial("ru", "not-fillword")
    themes = editorial_themes("ru", _fold)
    themed = set[str]().union(*themes.values())

    known = _plain([*_opencorpora(morph), *_new_words(morph), *senses, *editorial("ru", "additions")])
    return WordLists(
        guesses=known | headwords | playable | themed,
        answers=answers,
        daily=daily - editorial("ru", "not-daily"),
        fillword=fillword,
        blocked=blocked,
        definitions=_definitions(answers | fillword | themed, senses),
        themes=themes,
        riddles=editorial_riddles("ru"),
        theme_definitions=editorial_theme_definitions("ru", _fold),
    )


def _fold(word: str) -> str:
    return word.replace("ё", "е")


def _plain(words: Iterable[str]) -> set[str]:
    """Words of a playable length. Capitalised words are names, and are left out."""
    return {word for word in map(_fold, words) if len(word) in GUESS_LENGTHS and _CYRILLIC.fullmatch(word)}


def _hunspell() -> list[str]:
    entries = (fetch("hunspell-ru") / "usr/share/hunspell/ru_RU.dic").read_text(encoding="utf-8").split()
    return [entry.partition("/")[0] for entry in entries]


def _opencorpora(morph: MorphAnalyzer) -> Iterator[str]:
    """Every form of a Wordle length, and longer base forms, which only serve as Fillword extras.

    The dictionary is walked, because parsing invents readings for words it does not know.
    """
    dictionary = morph.dictionary
    for word, (paradigm, index) in dictionary.words.iteritems():
        wanted = len(word) in ANSWER_LENGTHS or index == 0
        if wanted and not _NOT_WORDS & dictionary.build_tag_info(paradigm, index).grammemes:
            yield word


def _new_words(morph: MorphAnalyzer) -> Iterator[str]:
    """The same forms for words that OpenCorpora lacks. Each takes the endings of a word that it has."""
    for pattern, words in editorial_table("ru", "new-words").items():
        reading = next(reading for reading in morph.parse(pattern) if reading.normal_form == pattern)
        forms = [form.word for form in reading.lexeme if not _NOT_FORMS & form.tag.grammemes]
        stem = commonprefix(forms)  # noqa: RUF071 (these are words, not paths)
        for word in words.split():
            yield word
            new_stem = word.removesuffix(pattern.removeprefix(stem))
            inflected = (new_stem + form.removeprefix(stem) for form in forms)
            yield from (form for form in inflected if len(form) in ANSWER_LENGTHS)


def _spelling_frequencies() -> defaultdict[str, float]:
    frequencies: defaultdict[str, float] = defaultdict(float)
    for word, share in get_frequency_dict("ru").items():
        frequencies[_fold(word)] += share * 1e6
    return frequencies


def _noun_frequencies(morph: MorphAnalyzer, spellings: Mapping[str, float]) -> defaultdict[str, float]:
    """Each spelling is shared out among its readings, so that быль does not live on были."""
    frequencies: defaultdict[str, float] = defaultdict(float)
    for word, frequency in spellings.items():
        if morph.word_is_known(word):
            for reading in morph.parse(word):
                if reading.tag.POS == "NOUN" and not _NOT_WORDS & reading.tag.grammemes:
                    frequencies[_fold(reading.normal_form)] += frequency * reading.score
    return frequencies


def _reads_as_noun(morph: MorphAnalyzer, word: str) -> bool:
    """A standard noun in the nominative singular, and not chiefly an adjective or a verb."""
    readings = morph.parse(word)
    nouns = [reading for reading in readings if reading.tag.POS == "NOUN"]
    others = {reading.tag.POS for reading in readings} - {"NOUN"}
    if word.endswith(_ADJECTIVE_ENDINGS) and others & {"ADJF", "PRTF"}:
        return False
    if others and sum(noun.score for noun in nouns) < NOUN_SHARE:
        return False
    return any(_fold(noun.normal_form) == word and not _NOT_ANSWERS & noun.tag.grammemes for noun in nouns)


def _definitions(words: Set[str], senses: Mapping[str, Mapping[int, str]]) -> dict[str, str]:
    """A definition for every word, under the word's spelling with Ё.

    A word without an editorial definition gets Wiktionary's first usable sense, unless a list picks another.
    """
    written = editorial_table("ru", "definitions")
    chosen = editorial_table("ru", "senses")
    definitions = {spelling: text for spelling, text in written.items() if _fold(spelling) in words}
    # Of a pair such as небо and нёбо, the one with Е comes last and stays.
    spellings = {_fold(headword): headword for headword in sorted(senses, reverse=True) if senses[headword]}
    unwritten = words - set(map(_fold, written))
    if missing := unwritten - spellings.keys():
        raise ValueError(f"editorial/ru/definitions.tsv must define: {' '.join(sorted(missing))}")
    for word in unwritten:
        options = senses[spellings[word]]
        definitions[spellings[word]] = options[int(chosen.get(word, min(options)))]
    return definitions
