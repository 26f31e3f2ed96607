"""The shipped Russian words: definitions, Ё, new words, themes and short obscenities."""

from functools import cache

import pytest

from scripts.dictionaries.lists import editorial, editorial_table, editorial_themes
from wordgames.engine.alphabets import plain
from wordgames.paths import DICTIONARIES
from wordgames.wordlists import load_lexicon


@cache
def russian():
    return load_lexicon("ru")


def shipped(name):
    lines = (DICTIONARIES / "ru" / name).read_text(encoding="utf-8").splitlines()
    return [tuple(line.split("\t")) for line in lines]


def test_every_word_that_a_game_chooses_has_exactly_one_definition():
    chosen = {word for name in ("answers.txt", "fillword.txt") for (word,) in shipped(name)}
    chosen = chosen.union(*russian().themes.values())
    assert sorted(plain(word) for word, _ in shipped("definitions.tsv")) == sorted(chosen)


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("дама", "женщина, в вежливой речи"),
        ("юбилей", "круглая годовщина"),
        ("человек", "разумное существо"),
        ("кенгуру", "животное"),
        ("магазин", "продают"),
        ("воротник", "одежды"),
        ("секунда", "минуты"),
    ],
)
def test_a_definition_gives_the_everyday_sense(word, part):
    assert part in russian().definitions[word]


def test_no_definition_repeats_its_word():
    for *_, word, text in shipped("definitions.tsv") + shipped("theme-definitions.tsv"):
        assert plain(word) not in [plain(part.strip(",;:.«»()")) for part in text.split()], word


@pytest.mark.parametrize("spelling", ["актёр", "ёлка", "жёлудь", "свёкла", "шофёр", "опёнок"])
def test_a_word_is_shown_with_its_yo(spelling):
    assert russian().spelled(plain(spelling)) == spelling


@pytest.mark.parametrize(("word", "part"), [("небо", "облака"), ("падеж", "слова"), ("маркер", "фломастер")])
def test_a_word_with_a_twin_in_yo_keeps_its_own_spelling_and_sense(word, part):
    assert russian().spelled(word) == word
    assert part in russian().definitions[word]


def test_new_words_are_accepted_with_their_forms():
    sample = "зумер зумеры митап митапе мерч мерча мерчем скуф скуфов вайбы гифок фичи гуглю лайкай дипфейк"
    assert [word for word in sample.split() if word not in russian().accepted] == []


def test_a_new_word_takes_no_ending_of_another_declension():
    assert [word for word in ("мерчы", "влогы", "фичы", "спрейа") if word in russian().accepted] == []


def test_there_are_200_themes_of_24_words_fit_for_play():
    unfit = editorial("ru", "blocked") | editorial("ru", "not-answers")
    assert len(russian().themes) >= 200
    for title, words in russian().themes.items():
        assert len(words) >= 24, title
        assert unfit.isdisjoint(words), title


@pytest.mark.parametrize(
    ("theme", "word", "sense", "other"),
    [
        ("В лаборатории", "весы", "массу", "зодиак"),
        ("Гороскоп", "весы", "зодиак", "массу"),
        ("Автомобиль", "дворник", "стекло", "подметает"),
        ("Шахматы", "слон", "фигура", "животное"),
        ("В бане", "шайка", "тазик", "банда"),
    ],
)
def test_a_word_is_defined_in_its_themes_sense_alone(theme, word, sense, other):
    assert sense in russian().define(word, theme)
    assert other not in russian().define(word, theme)


def test_the_lists_were_rebuilt_after_the_last_change_of_a_theme_or_definition():
    assert {title: set(words) for title, words in russian().themes.items()} == editorial_themes("ru", plain)
    assert editorial_table("ru", "definitions").items() <= set(shipped("definitions.tsv"))


def test_glaring_three_letter_obscenities_are_blocked():
    assert {"бля", "хер", "хуй", "хуя"} <= russian().blocked
