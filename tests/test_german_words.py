"""The shipped German lists, read as plain files."""

import re
from collections import Counter
from functools import cache

from scripts.dictionaries.german import fold
from scripts.dictionaries.lists import editorial_riddles, editorial_table
from wordgames.paths import DICTIONARIES


@cache
def words(name):
    return frozenset((DICTIONARIES / "de" / f"{name}.txt").read_text(encoding="utf-8").split())


def rows(name):
    text = (DICTIONARIES / "de" / f"{name}.tsv").read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


def words_of(text):
    return set(re.findall(r"\w+", fold(text)))


def test_sharp_s_is_folded_and_umlauts_are_not():
    assert words("answers") >= {"grösse", "fuss", "schön", "zählen", "zahlen"}
    assert {"Größe", "Fuß", "Fluss"} <= dict(rows("definitions")).keys()
    assert not words("guesses") & {"groesse", "schoen"}
    assert all(re.fullmatch("[a-zäöü]{4,8}", word) for word in words("guesses"))


def test_guesses_have_forms_and_recent_words_but_answers_have_no_forms():
    forms = {"häuser", "ging", "schöne", "liefst", "emojis", "googelt"}
    assert words("guesses") >= forms | {"azubi", "wlan", "chillen"}
    assert not words("answers") & forms
    assert not words("guesses") & {"berlin", "thomas", "iphone", "hitler"}


def test_there_are_enough_words_to_draw():
    assert Counter(map(len, words("answers"))) >= Counter({4: 300, 5: 800, 6: 900})
    assert len(words("daily")) >= 500
    assert len(words("fillword")) >= 2500
    assert len(rows("themes")) >= 120
    assert min(len(text.split()) for _, text, _ in rows("themes")) >= 24


def test_every_drawn_word_is_accepted_unblocked_and_has_one_spelling():
    themed = {word for _, text, _ in rows("themes") for word in text.split()}
    drawn = words("answers") | words("daily") | words("fillword") | themed
    spellings = Counter(fold(word) for word, _ in rows("definitions"))
    assert drawn <= words("guesses") - words("blocked")
    assert {word for word in drawn if spellings[word] != 1} == set()


def test_a_word_that_is_a_slur_backwards_is_an_answer_but_on_no_grid():
    assert "regen" in words("answers") - words("fillword")


def test_no_definition_holds_its_word():
    defined = [row[-2:] for row in rows("definitions") + rows("theme-definitions")]
    assert [word for word, text in defined if fold(word) in fold(text)] == []


def test_no_riddle_gives_away_a_word_of_its_theme():
    assert [title for title, text, riddle in rows("themes") if words_of(text) & words_of(riddle)] == []


def test_the_lists_are_built_from_the_latest_editorial_files():
    assert dict(rows("definitions")) == editorial_table("de", "definitions")
    assert {title: riddle for title, _, riddle in rows("themes")} == editorial_riddles("de")
