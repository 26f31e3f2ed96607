import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.languages import SHIPPED
from wordgames.engine.explain import tiles
from wordgames.engine.wordle import Colour, colour
from wordgames.i18n import speaking
from wordgames.web.coach import lessons

WORDS = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "position", "why"),
    [
        ("apple", "alley", 0, "Right letter, right place."),
        ("apple", "alley", 1, "In the answer, but not here."),
        ("apple", "alley", 2, "The answer has only one L, and tile 2 has already used it."),
        ("apple", "alley", 4, "Not in the answer."),
        ("plant", "llama", 0, "The answer has only one L, and the exact match on tile 2 comes first."),
        ("plant", "llama", 4, "The answer has only one A, and tile 3 has already used it."),
        ("alley", "llama", 0, "The answer has more than one L, but not here."),
        ("speed", "geese", 4, "The answer has E only 2 times, and other tiles have used those up."),
    ],
)
def test_each_tile_gets_the_reason_for_its_colour(answer, guess, position, why):
    assert lessons.explained((guess, colour(answer, guess)))["reasons"][position]["why"] == why


@given(WORDS, WORDS)
def test_what_a_reason_says_of_the_answer_is_true(answer, guess):
    for position, tile in enumerate(tiles((guess, colour(answer, guess)))):
        assert answer.count(tile.letter) >= len(tile.matched)
        if tile.colour is Colour.GREY:
            assert answer.count(tile.letter) == len(tile.matched)
        if tile.lost_to_green:
            assert any(at > position and answer[at] == tile.letter for at in tile.matched)


@pytest.mark.parametrize("language", SHIPPED)
def test_every_language_lists_real_words_and_teaches_both_cases_with_them(language, dictionaries):
    words, lexicon = SHIPPED[language].practice_words, dictionaries.lexicons[language]
    assert len(set(words)) == len(words) == 30
    assert {len(word) for word in words} == {5}
    assert set(words) <= lexicon.accepted - lexicon.blocked
    orders = ([Colour.YELLOW, Colour.GREY], [Colour.GREY, Colour.GREEN])
    with speaking(language):
        taught = lessons.lessons(SHIPPED[language])
    for (answer, guess, letter), order, lesson in zip(SHIPPED[language].lessons, orders, taught, strict=True):
        assert {guess, answer} <= set(words)
        assert answer.count(letter) == 1
        assert [
            shown for it, shown in zip(guess, colour(answer, guess), strict=True) if it == letter
        ] == order
        assert {answer.upper(), guess.upper(), letter.upper()} <= set(re.findall(r"\w+", lesson["moral"]))
