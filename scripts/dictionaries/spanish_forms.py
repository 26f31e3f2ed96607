"""The forms of Spanish words, by rule. Words come in with their accents, and forms go out folded."""

import re
from collections.abc import Iterator, Mapping

_UNMARKED = str.maketrans("áéíóúü", "aeiouu")

# The present's endings that leave the stress on the stem, and so change it: pienso, but pensamos.
_STRESSED = {"ar": "o as a an e es en", "er": "o es e en a as an", "ir": "o es e en a as an"}
# These take the forms of vos too: pensás, pensá.
_UNSTRESSED = {
    "ar": "amos ais as a ad emos eis aba abas abamos abais aban e aste o asteis aron ando",
    "er": "emos eis es e ed ia ias iamos iais ian i iste imos isteis",
    "ir": "imos is id ia ias iamos iais ian i iste isteis",
}
# Before these a verb in -ir closes its vowel: pidió, durmamos.
_CLOSING = "amos ais io ieron iendo"
_PAST_SUBJUNCTIVE = "ra ras ramos rais ran se ses semos seis sen re res remos reis ren"
_FUTURE = "e as a emos eis an ia ias iamos iais ian"
_PRONOUNS = re.compile("(?:se|te|os)?(?:me|nos)?(?:l[aeo]s?)?")

# Where a stem meets its ending: saqué, llegué, crucé; nazco, venzo, cojo, sigo; leyó, huyo, gruñó.
_SPELLING = {
    "ar": [(r"c\+e", "que"), (r"g\+e", "gue"), (r"z\+e", "ce")],
    "er": [
        (r"(?<=[aeiou])(?<!cue)(?<!\bme)c\+(?=[ao])", "zc"),
        (r"c\+(?=[ao])", "z"),
        (r"g\+(?=[ao])", "j"),
        (r"(?<=g)u\+(?=[ao])", ""),
        (r"(?:(?<=[aeo])|(?<=[^gq]u))\+i(?=[eo])", "y"),
        (r"(?<=[^gq]u)\+(?=[aeo])", "y"),
        (r"(?:(?<=[ñi])|(?<=ll))\+i(?=[eo])", ""),
    ],
}


def fold(word: str) -> str:
    """Vowels lose their marks. Ñ is a letter of its own."""
    return word.translate(_UNMARKED)


def plural(word: str) -> str:
    """Lunes and tórax are their own plurals."""
    if word.endswith("z"):
        return fold(word[:-1]) + "ces"
    if word.endswith(("s", "x")):
        stressed_last = re.search("[áéíóú].$", word) or len(re.findall("[aeiouáéíóú]+", word)) == 1
        return fold(word) + ("es" if stressed_last else "")
    return fold(word) + ("es" if word[-1] in "djlnry" else "s")


def participles(verb: str) -> list[str]:
    stem = fold(verb[:-2]) + ("ad" if verb.endswith("ar") else "id")
    return [stem + ending for ending in ("o", "a", "os", "as")]


def conjugated(verb: str, stem_changes: Mapping[str, str]) -> Iterator[str]:
    """Every simple tense. `stem_changes` says what a verb's last stem vowel becomes: ie, ue or i."""
    change = stem_changes.get(verb)
    verb = fold(verb)
    stem, kind = verb[:-2], verb[-2:]
    stressed = closed = stem
    if change and (vowel := re.search("[eiou](?=[^aeiou]*(?:(?<=[gq])u)?$)", stem)):
        before, after = stem[: vowel.start()], stem[vowel.end() :]
        stressed = before + change + after
        closed = before + change[0] + after if kind == "ir" else stem

    past = [("a" if kind == "ar" else "ie") + ending for ending in _PAST_SUBJUNCTIVE.split()]
    for start, endings in (
        (stressed, _STRESSED[kind].split()),
        (stem, _UNSTRESSED[kind].split()),
        (closed, past if kind == "ar" else past + _CLOSING.split()),
    ):
        yield from (_joined(start, ending, kind) for ending in endings)
    yield from (verb + ending for ending in _FUTURE.split())
    yield from participles(verb)


def without_pronouns(word: str) -> Iterator[str]:
    """What may be the verb in a word such as dámelo."""
    return (word[:end] for end in range(2, len(word)) if _PRONOUNS.fullmatch(word, end))


def _joined(stem: str, ending: str, kind: str) -> str:
    form = f"{stem}+{ending}"
    for seam, spelling in _SPELLING["ar" if kind == "ar" else "er"]:
        form = re.sub(seam, spelling, form)
    return form.replace("+", "")
