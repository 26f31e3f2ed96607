import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.engine.alphabets import ALPHABETS
from wordgames.engine.explain import tiles
from wordgames.engine.wordle import Colour, Wordle, colour
from wordgames.i18n import speaking
from wordgames.services import practice
from wordgames.web import lessons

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
    assert lessons.explained((guess, colour(answer, guess)))[position]["why"] == why


@given(WORDS, WORDS)
def test_what_a_reason_says_of_the_answer_is_true(answer, guess):
    for position, tile in enumerate(tiles((guess, colour(answer, guess)))):
        assert answer.count(tile.letter) >= len(tile.matched)
        if tile.colour is Colour.GREY:
            assert answer.count(tile.letter) == len(tile.matched)
        if tile.lost_to_green:
            assert any(at > position and answer[at] == tile.letter for at in tile.matched)


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_language_lists_real_words_and_teaches_both_cases_with_them(language, dictionaries):
    with speaking(language):
        words, (first, second) = lessons.vocabulary(), lessons.lessons()
    lexicon = dictionaries.lexicons[language]
    assert len(set(words)) == len(words) == 30
    assert {len(word) for word in words} == {5}
    assert set(words) <= lexicon.accepted - lexicon.blocked
    for lesson, order in ((first, ["yellow", "grey"]), (second, ["grey", "green"])):
        guess = "".join(tile["letter"] for tile in lesson["tiles"])
        assert {guess, lesson["answer"]} <= set(words)
        assert guess.upper() in lesson["moral"]
        assert lesson["answer"].upper() in lesson["moral"]
        assert [tile["colour"] for tile in lesson["tiles"] if tile["repeated"]][:2] == order


def test_a_seed_meets_every_word_before_any_twice_in_an_order_that_depends_on_the_secret():
    words = lessons.vocabulary()
    ours, theirs = ([practice.deal(words, key, "seed", n).answer for n in range(30)] for key in "ab")
    assert sorted(ours) == words
    assert ours != theirs


def test_a_word_stays_possible_only_if_it_would_have_given_the_same_colours():
    words = ["apple", "ample", "allow", "angle", "plant"]
    assert practice.still_possible(words, Wordle("apple", ("alley",))) == ["apple", "ample", "angle"]


def test_listed_words_are_playable_even_if_the_dictionary_lacks_them(dictionaries):
    lexicon = practice.with_words(dictionaries.lexicons["en"], ["zzzzz"])
    assert practice.replay(Wordle("apple"), ["zzzzz"], lexicon) == (Wordle("apple", ("zzzzz",)), None)
