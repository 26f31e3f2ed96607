"""The shipped Spanish lists, read as plain files, and the rules that inflect their words."""

import re
from collections import Counter
from functools import cache

import pytest

from scripts.dictionaries.lists import editorial_table
from scripts.dictionaries.spanish_forms import conjugated, fold, plural
from wordgames.paths import DICTIONARIES


@cache
def words(name):
    return frozenset((DICTIONARIES / "es" / f"{name}.txt").read_text(encoding="utf-8").split())


def rows(name):
    text = (DICTIONARIES / "es" / f"{name}.tsv").read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


@pytest.mark.parametrize(
    ("word", "expected"),
    [("avión", "aviones"), ("luz", "luces"), ("mes", "meses"), ("lunes", "lunes"), ("año", "años")],
)
def test_plurals(word, expected):
    assert plural(word) == expected


@pytest.mark.parametrize(
    ("verb", "change", "right", "wrong"),
    [
        ("jugar", "ue", "juego juegue jugamos jugue", "juege juegamos"),
        ("seguir", "i", "sigo siguio sigamos seguimos", "siguo seguio"),
        ("dormir", "ue", "duermo durmio dormimos", "dormo dormio"),
        ("conocer", None, "conozco conoces", "conoco conozo"),
        ("cocer", "ue", "cuezo cueces", "cuezco"),
        ("huir", None, "huyo huye huimos huyendo", "huo huiendo"),
        ("gruñir", None, "gruño gruñendo", "gruñio"),
    ],
)
def test_verbs_change_their_stem_and_spelling(verb, change, right, wrong):
    forms = set(conjugated(verb, {verb: change}))
    assert forms >= set(right.split())
    assert not forms & set(wrong.split())


def test_guesses_have_forms_and_recent_words_but_no_names():
    assert words("guesses") >= {"sueño", "avion", "tuve", "fueron", "damelo", "podes", "gatito", "tuitear"}
    assert not words("guesses") & {"madrid", "iphone", "rompido", "andaron"}
    assert all(re.fullmatch("[a-zñ]{4,8}", word) for word in words("guesses"))


def test_there_are_enough_words_to_draw():
    assert Counter(map(len, words("answers"))) >= Counter({4: 300, 5: 800, 6: 900})
    assert len(words("daily")) >= 500
    assert len(words("fillword")) >= 2500
    assert len(rows("themes")) >= 120


def test_every_drawn_word_is_accepted_unblocked_and_has_one_spelling():
    themed = {word for _, text, _ in rows("themes") for word in text.split()}
    drawn = words("answers") | words("daily") | words("fillword") | themed
    spellings = Counter(fold(word) for word, _ in rows("definitions"))
    assert drawn <= words("guesses") - words("blocked")
    assert {word for word in drawn if spellings[word] != 1} == set()


def test_no_definition_holds_its_word():
    defined = [row[-2:] for row in rows("definitions") + rows("theme-definitions")]
    assert [word for word, text in defined if fold(word) in re.findall(r"\w+", fold(text.lower()))] == []


def test_the_lists_are_built_from_the_latest_definitions():
    assert dict(rows("definitions")) == editorial_table("es", "definitions")
