"""English lists: SCOWL's common base words, ranked by wordfreq and defined by WordNet."""

import json
import re
import unicodedata
from collections.abc import Iterable, Set

from lemminflect import getAllLemmas
from wordfreq import zipf_frequency

from scripts.dictionaries import wordnet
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

# SCOWL's levels grow with rarity: 35 is a small dictionary, 80 has the words of word games.
COMMON_LEVEL = 35
GUESS_LEVEL = 80

# Zipf frequencies: 3 is once in a million words, 4 is ten times.
ANSWER_ZIPF = 2.8
FILLWORD_ZIPF = 3.3
DAILY_ZIPF = 3.75


def build() -> WordLists:
    senses = wordnet.senses()
    blocked = editorial("en", "blocked")
    known = _scowl("*", GUESS_LEVEL)
    common = _scowl("english", COMMON_LEVEL) | _scowl("american", COMMON_LEVEL)
    flagged = _flagged()
    automatic = {
        word
        for word in _frequent(common, ANSWER_ZIPF)
        if word in senses and word not in flagged and not _inflected(word, known)
    }
    playable = (automatic | editorial("en", "keep")) - editorial("en", "not-answers") - blocked

    answers = {word for word in playable if len(word) in ANSWER_LENGTHS}
    daily = {word for word in _frequent(answers, DAILY_ZIPF) if len(word) == DAILY_LENGTH}
    fillword = {word for word in _frequent(playable, FILLWORD_ZIPF) if not _is_adverb(word, senses)}
    fillword -= editorial("en", "not-fillword")
    themes = editorial_themes("en")
    themed = {word for words in themes.values() for word in words}
    more = _plain((fetch("word-list") / "words.txt").read_text(encoding="utf-8").split())
    return WordLists(
        guesses=known | more | playable | themed | _plain(editorial("en", "additions") | blocked),
        answers=answers,
        daily=daily - editorial("en", "not-daily"),
        fillword=fillword,
        blocked=blocked,
        definitions=_definitions(answers | fillword | themed, senses),
        themes=themes,
        riddles=editorial_riddles("en"),
        theme_definitions=editorial_theme_definitions("en"),
    )


def _scowl(spelling: str, level: int) -> set[str]:
    paths = (fetch("scowl") / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
    texts = (path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= level)
    return _plain(word for text in texts for word in text.split())


def _plain(words: Iterable[str]) -> set[str]:
    """Words of a playable length, with accents removed. Capitalised words are names, and are left out."""
    bare = (unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() for word in words)
    return {word for word in bare if len(word) in GUESS_LENGTHS and word.isalpha() and word.islower()}


def _frequent(words: Iterable[str], zipf: float) -> set[str]:
    return {word for word in words if zipf_frequency(word, "en") >= zipf}


def _flagged() -> set[str]:
    """Words that may be rude. Both sources flag innocent ones too, which `keep.txt` restores."""
    naughty = json.loads((fetch("naughty-words") / "en.json").read_text(encoding="utf-8"))
    cuss = (fetch("cuss") / "index.js").read_text(encoding="utf-8")
    return {*naughty, *re.findall(r"^  (\w+): [12]", cuss, re.MULTILINE)}


def _inflected(word: str, known: Set[str]) -> bool:
    """A plural, verb form or comparative. One that is irregular and also a base word (wound) passes."""
    lemmas = {lemma for group in getAllLemmas(word).values() for lemma in group}
    regular = re.search(r"(?<![sui])s$|(?<!e)ed$|ing$", word)
    if lemmas:
        return word not in lemmas or bool(regular and lemmas != {word})
    return bool(regular) and not known.isdisjoint({word[:-1], word[:-2]})


def _is_adverb(word: str, senses: wordnet.Senses) -> bool:
    """Adverbs in -ly make dull finds on a grid."""
    return word.endswith("ly") and next(iter(senses[word])).startswith("r")


def _definitions(words: Iterable[str], senses: wordnet.Senses) -> dict[str, str]:
    written = editorial_table("en", "definitions")
    chosen = editorial_table("en", "senses")
    return {
        word: written.get(word) or senses[word][chosen.get(word) or next(iter(senses[word]))]
        for word in words
    }
