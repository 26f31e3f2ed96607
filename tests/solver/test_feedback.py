from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.quick import takes_long
from wordgames.engine.wordle import Colour, colour, strict_fault
from wordgames.solver.consistency import contradiction
from wordgames.solver.feedback import as_words, fitting, keeps_hints, letters, pattern_of, patterns, spread
from wordgames.solver.notation import read_clue

# Few letters make many repeats. In the last alphabet, a and š share their low byte.
ALPHABETS = ["abc", "абвг", "abcdefgh", "aš字𝒶"]


@st.composite
def word_lists(draw):
    length = draw(st.sampled_from([1, 2, 4, 5, 6, 10, 11, 20, 21, 40]))
    word = st.text(draw(st.sampled_from(ALPHABETS)), min_size=length, max_size=length)
    return draw(st.lists(word, min_size=1, max_size=10))


def array(words):
    return as_words(words, len(words[0]))


def rows(*pairs):
    return [(word, read_clue(marks)) for word, marks in map(str.split, pairs)]


@given(word_lists())
def test_fast_feedback_equals_the_engines(words):
    expected = [[pattern_of(colour(answer, guess)) for guess in words] for answer in words]
    assert patterns(array(words), array(words)).tolist() == expected


@takes_long
def test_fast_feedback_equals_the_engines_for_every_pair_of_a_table_built_in_slices():
    words = ["".join(word) for word in product("abc", repeat=6)]
    expected = [[pattern_of(colour(answer, guess)) for guess in words] for answer in words[::3]]
    assert patterns(array(words[::3]), array(words)).tolist() == expected


@given(word_lists())
def test_elimination_keeps_the_answer_and_exactly_the_words_that_look_like_it(words):
    answer = words[-1]
    played = [(guess, colour(answer, guess)) for guess in words[:2]]
    left = fitting(array(words), played).tolist()
    assert answer in left
    assert left == [word for word in words if all(colour(word, guess) == clue for guess, clue in played)]


@given(word_lists())
def test_hard_mode_allows_what_the_engines_strict_mode_allows(words):
    row = words[0], colour(words[-1], words[0])
    assert keeps_hints(letters(array(words)), row).tolist() == [not strict_fault([row], w) for w in words]


@pytest.mark.parametrize("answers", [1, 2, 128, 129, 700])
@pytest.mark.parametrize("kinds", [1, 5, 243])
def test_spread_counts_groups_and_pairs(answers, kinds):
    block = np.random.default_rng(0).integers(kinds, size=(answers, 200), dtype=np.uint8)
    sizes = [Counter(column).values() for column in block.T.tolist()]
    groups, pairs = spread(block)
    assert groups.tolist() == [len(column) for column in sizes]
    assert pairs.tolist() == [sum(size * (size - 1) // 2 for size in column) for column in sizes]


def test_a_yellow_letter_is_not_in_the_place_where_its_copy_was_grey():
    assert fitting(array(["unfit", "input"]), rows("limit -Y--G")).tolist() == ["input"]


def test_a_grey_copy_does_not_rule_out_its_letter():
    assert fitting(array(["plant"]), rows("llama -GG--")).tolist() == ["plant"]


@pytest.mark.parametrize(
    ("played", "index"),
    [
        ([], None),
        (["title -YYYG"], 0),
        (["crane GGGGY"], 0),
        (["llama -GG--", "plant GGGGG"], None),
        (["crane -----", "moist -----", "caulk G----"], 2),
        (["crane G----", "moist G----", "title -YYYG"], 1),
        (["crane YYY--", "moist YYY--"], 1),
    ],
)
def test_the_first_impossible_row_is_named(played, index):
    assert contradiction(rows(*played)) == index


STRINGS = array(["".join(word) for word in product("abcz", repeat=4)])
GUESSES = st.text("abc", min_size=4, max_size=4)


@given(st.lists(st.tuples(GUESSES, st.sampled_from(STRINGS.tolist())), min_size=1, max_size=3))
def test_rows_contradict_each_other_exactly_when_no_string_fits(games):
    played = [(guess, colour(answer, guess)) for guess, answer in games]
    dead = [index for index in range(len(played)) if not len(fitting(STRINGS, played[: index + 1]))]
    assert contradiction(played) == min(dead, default=None)


def test_a_row_is_impossible_exactly_when_no_string_gives_it():
    for guess in map("".join, product("abc", repeat=4)):
        possible = {colour(answer, guess) for answer in STRINGS.tolist()}
        assert {c for c in product(Colour, repeat=4) if contradiction([(guess, c)]) is None} == possible


@given(word_lists())
def test_a_real_game_never_contradicts_itself(words):
    assert contradiction([(guess, colour(words[-1], guess)) for guess in words]) is None


@pytest.mark.parametrize("squares", ["🟩🟨⬜", "🟧🟦⬛", "🔶🔵⬜"])
def test_shared_squares_read_as_a_clue_in_high_contrast_too(squares):
    assert read_clue(squares) == (Colour.GREEN, Colour.YELLOW, Colour.GREY)
