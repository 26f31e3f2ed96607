"""Spanish lists: the headwords of wspanish and their forms, with answers chosen and defined by a model."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set

from scripts.dictionaries.defined import defined_lists
from scripts.dictionaries.lists import GUESS_LENGTHS, WordLists, editorial, editorial_table
from scripts.dictionaries.sources import fetch, frequencies
from scripts.dictionaries.spanish_forms import conjugated, fold, participles, plural, without_pronouns

# Uses in a million words, of the word and its plural.
FILLWORD_FREQUENCY = 1
DAILY_FREQUENCY = 6
# A form that a rule only suggests must be in use.
ATTESTED = 0.05

_INFINITIVE = re.compile("(.+[aeií]r)(?:se)?")
_LETTERS = re.compile("[a-zñ]+")


def build() -> WordLists:
    """No source says which words are common to every region, so only words with a definition are played."""
    uses = frequencies("es", fold)
    return defined_lists(
        "es",
        fold,
        _plain(_forms(headwords(), uses)) - editorial("es", "not-guesses"),
        lambda word: uses.get(fold(word), 0) + uses.get(plural(word), 0),
        fillword_uses=FILLWORD_FREQUENCY,
        daily_uses=DAILY_FREQUENCY,
    )


def headwords() -> set[str]:
    """Dictionary forms with their accents. Most feminines are among them."""
    listed = (fetch("wspanish") / "usr/share/dict/spanish").read_text(encoding="utf-8").split()
    return {*listed, *editorial("es", "new-words"), *editorial_table("es", "definitions")}


def _plain(words: Iterable[str]) -> set[str]:
    return {word for word in map(fold, words) if len(word) in GUESS_LENGTHS and _LETTERS.fullmatch(word)}


def _forms(words: Set[str], uses: Mapping[str, float]) -> Iterator[str]:
    yield from words
    yield from editorial("es", "additions")
    verbs = set(_verbs(words, uses))
    for word in words:
        if word.removesuffix("se") not in verbs or uses.get(plural(word), 0) >= ATTESTED:
            yield plural(word)

    classes = editorial_table("es", "verbs")
    changes = {verb: change for change in ("ie", "ue", "i") for verb in classes[change].split()}
    irregular = tuple(classes["irregular"].split())
    take_pronouns = set(map(fold, verbs))
    for verb in verbs:
        forms = set(conjugated(verb, changes))
        if verb.endswith(irregular):
            forms = {form for form in forms if uses.get(form, 0) >= ATTESTED}
        yield from forms
        yield verb
        take_pronouns |= {
            form for form in forms if form.endswith(("a", "e", "an", "en", "ad", "ed", "id", "ndo"))
        }
    for word, count in uses.items():
        if count >= ATTESTED and not take_pronouns.isdisjoint(without_pronouns(word)):
            yield word


def _verbs(words: Set[str], uses: Mapping[str, float]) -> Iterator[str]:
    """Mujer and lugar end like verbs, but are often written and never as participles."""
    for word in words:
        if (found := _INFINITIVE.fullmatch(word)) and not re.search("[áéíóú]", found[1][:-2]):
            verb = found[1]
            gerund = fold(verb[:-2]) + ("ando" if verb.endswith("ar") else "iendo")
            if fold(verb) not in uses or any(form in uses for form in (gerund, *participles(verb))):
                yield verb
