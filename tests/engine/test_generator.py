from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lexicons import lexicon_of
from tests.engine.referee import LENGTHS, faults
from tests.support.quick import takes_long
from wordgames.engine.fillword import Fillword
from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.engine.grids.tiling import tile
from wordgames.wordlists import load_lexicon

PUZZLES = 150

shipped = cache(load_lexicon)
every_size = pytest.mark.parametrize("size", [4, 5, 6])
every_language = pytest.mark.parametrize("language", ["en", "ru"])


@cache
def dealt(language, size):
    generator = Generator(shipped(language))
    return [generator.deal(size, Random(seed)) for seed in range(PUZZLES)]


def some_words(counts, language="en"):
    """So many shipped words of each length, plain ones in which no letter repeats."""
    random = Random(0)
    plain = [word for word in shipped(language).fillword if len(set(word)) == len(word)]
    return [
        word
        for length, count in counts.items()
        for word in random.sample([word for word in plain if len(word) == length], count)
    ]


def assert_deals_fairly(lexicon, seeds=15):
    generator = Generator(lexicon)
    generator.check()
    for size, seed in product([4, 5, 6], range(seeds)):
        puzzle = generator.deal(size, Random(seed))
        assert puzzle.size == size
        assert faults(puzzle.letters, puzzle.paths, lexicon.fillword, lexicon.blocked) == set(), puzzle


@every_language
def test_the_shipped_lists_pass_the_check(language):
    assert_deals_fairly(shipped(language), seeds=1)


@every_language
@every_size
@takes_long
def test_every_puzzle_keeps_every_rule(language, size):
    lexicon = shipped(language)
    for puzzle in dealt(language, size):
        assert len(puzzle.letters) == size * size
        assert faults(puzzle.letters, puzzle.paths, lexicon.fillword, lexicon.blocked) == set(), puzzle


@every_language
@every_size
@takes_long
def test_every_shipped_theme_deals_a_puzzle_that_keeps_every_rule(language, size):
    lexicon, random = shipped(language), Random(size)
    generator = Generator(lexicon)
    for title, words in lexicon.themes.items():
        puzzle = generator.deal(size, random, title)
        assert faults(puzzle.letters, puzzle.paths, words, lexicon.blocked) == set(), (title, puzzle)


@every_language
@every_size
def test_every_puzzle_is_won_by_tapping_or_by_typing_in_any_order(language, size):
    random = Random(0)
    for puzzle in dealt(language, size):
        assert puzzle == Fillword(puzzle.letters, puzzle.paths)
        tapped = typed = puzzle
        for path in random.sample(puzzle.paths, len(puzzle.paths)):
            typed = typed.play(puzzle.spell(path).upper(), shipped(language))
            for cell in path:
                tapped = tapped.tap(cell)
        assert tapped.won
        assert tapped == typed


@every_language
@every_size
def test_puzzles_vary_in_words_lengths_shapes_and_starting_cells(language, size):
    puzzles = dealt(language, size)
    words = Counter(puzzle.spell(path) for puzzle in puzzles for path in puzzle.paths)
    assert max(words.values()) <= PUZZLES // 15
    assert {len(word) for word in words} == LENGTHS[size]
    assert sum(len({len(path) for path in puzzle.paths}) > 1 for puzzle in puzzles) > 0.8 * PUZZLES
    assert len({puzzle.paths for puzzle in puzzles}) > 0.9 * PUZZLES
    assert {path[0] for puzzle in puzzles for path in puzzle.paths} == set(range(size * size))


@every_size
def test_a_seed_gives_one_puzzle_whatever_was_dealt_before(size):
    generator = Generator(shipped("en"))
    generator.check()
    assert [generator.deal(size, Random(seed)) for seed in (2, 1, 0)] == dealt("en", size)[2::-1]


def test_blocked_words_stay_off_grids_that_would_often_show_them():
    words = some_words(dict.fromkeys(range(4, 9), 100))
    blocked = {"".join(letters) for letters in product("eat", "rnls", "eaio", "rnlst")}
    careless = Generator(lexicon_of(words))
    grids = [careless.deal(6, Random(seed)) for seed in range(15)]
    assert sum("blocked" in faults(grid.letters, grid.paths, words, blocked) for grid in grids) > 7
    assert_deals_fairly(lexicon_of(words, blocked=blocked))


def test_a_blocked_word_longer_than_any_hidden_one_stays_off_the_grid():
    words = some_words({4: 20, 5: 20})
    assert_deals_fairly(lexicon_of(words, blocked={a + b for a, b in product(words[:10], words[20:])}))


def test_blocked_words_of_three_letters_stay_off_grids_that_would_often_show_them():
    words = some_words(dict.fromkeys(range(4, 9), 100))
    blocked = {"".join(letters) for letters in product("rt", "ea", "nls")}
    grids = [Generator(lexicon_of(words)).deal(6, Random(seed)) for seed in range(15)]
    assert sum("blocked" in faults(grid.letters, grid.paths, words, blocked) for grid in grids) > 7
    assert_deals_fairly(lexicon_of(words, blocked=blocked))


def test_a_blocked_word_of_two_letters_rules_nothing_out():
    words = some_words({4: 20, 5: 20})
    assert_deals_fairly(lexicon_of(words, blocked={word[:2] for word in words}), seeds=1)


@every_size
def test_a_theme_deals_its_own_words_and_never_a_blocked_one(size):
    theme = some_words(dict.fromkeys(range(4, 9), 6))
    blocked = theme[::5]
    generator = Generator(lexicon_of([], blocked=blocked, themes={"Things": theme}))
    generator.check_theme("Things")
    for seed in range(15):
        puzzle = generator.deal(size, Random(seed), "Things")
        assert faults(puzzle.letters, puzzle.paths, theme, blocked) == set(), puzzle


def test_a_theme_that_blocking_has_left_too_thin_says_so():
    themes = {"Things": some_words({4: 6, 5: 6, 6: 6})}
    Generator(lexicon_of([], themes=themes)).check_theme("Things")
    generator = Generator(lexicon_of([], blocked=themes["Things"][6:12], themes=themes))
    with pytest.raises(TooFewWords, match="5×5"):
        generator.check_theme("Things")
    with pytest.raises(TooFewWords):
        generator.deal(5, Random(0), "Things")


def test_a_theme_with_letters_enough_but_no_fair_grid_is_refused():
    mirrored = ["stop", "pots", "star", "rats", "live", "evil"]
    with pytest.raises(TooFewWords, match="4×4"):
        Generator(lexicon_of([], themes={"Mirrors": mirrored})).check_theme("Mirrors")


def test_words_that_start_or_hold_one_another_never_meet():
    stems = some_words({4: 15, 5: 15})
    assert_deals_fairly(lexicon_of([form for s in stems for form in (s, s + "s", s + "ing", "un" + s)]))


@every_language
@pytest.mark.parametrize(
    "counts",
    [
        pytest.param(dict.fromkeys(range(4, 9), 4), id="four of each length"),
        pytest.param({4: 10, 5: 10}, id="only 4 and 5"),
        pytest.param({5: 10, 6: 10}, id="only 5 and 6"),
        pytest.param({4: 10, 7: 10}, id="only 4 and 7"),
        pytest.param({4: 200, 5: 1}, id="one word for the odd cell"),
        pytest.param({5: 200, 6: 1}, id="one word for the even grids"),
    ],
)
def test_a_small_list_works_when_its_lengths_add_up(language, counts):
    assert_deals_fairly(lexicon_of(some_words(counts, language), language))


@pytest.mark.parametrize(
    ("counts", "size"),
    [
        pytest.param({}, 4, id="empty"),
        pytest.param({4: 3}, 4, id="twelve letters"),
        pytest.param({5: 100}, 4, id="16 is no multiple of 5"),
        pytest.param({7: 100, 8: 100}, 4, id="all too long"),
        pytest.param({4: 100, 6: 100, 8: 100}, 5, id="no odd length"),
        pytest.param({4: 6, 5: 2}, 6, id="two letters short"),
    ],
)
def test_a_list_that_cannot_fill_a_grid_is_refused_with_its_size(counts, size):
    generator = Generator(lexicon_of(some_words(counts)))
    with pytest.raises(TooFewWords, match=f"{size}×{size}") as at_start:
        generator.check()
    with pytest.raises(TooFewWords) as at_deal:
        generator.deal(size, Random(0))
    assert at_start.value.size == at_deal.value.size == size


@pytest.mark.parametrize(
    ("words", "blocked"),
    [
        pytest.param(["noon", "deed", "peep", "toot", "sees"], [], id="palindromes"),
        pytest.param(["stop", "pots", "star", "rats", "live", "evil"], [], id="mirror pairs"),
        pytest.param(["plant", "plank", "planet"], ["plan"], id="a blocked word inside"),
    ],
)
def test_a_list_with_no_fair_grid_ends_in_an_error_and_not_a_hang(words, blocked):
    generator = Generator(lexicon_of(words, blocked=blocked))
    with pytest.raises(TooFewWords):
        generator.check()
    with pytest.raises(TooFewWords):
        generator.deal(4, Random(0))


def test_a_list_that_only_now_and_then_fills_a_grid_is_refused_at_start():
    generator = Generator(lexicon_of([stem + end for stem in ("abc", "defg") for end in "efghi"]))
    assert [generator.deal(size, Random(size)).size for size in (4, 5, 6)] == [4, 5, 6]
    with pytest.raises(TooFewWords):
        generator.check()


def test_words_that_can_never_be_hidden_do_not_crowd_out_the_rest():
    palindromes = [a + b + b + a for a, b in product("abcdefghijklmnop", repeat=2)]
    spoilt = [a + b + "qzqz" for a, b in product("abcdefghijklmnop", repeat=2)]
    words = [*some_words({4: 6, 5: 6, 6: 6}), *palindromes, *spoilt]
    assert_deals_fairly(lexicon_of(words, blocked={"zqzq"}))


@given(
    st.sampled_from([(4, [4, 4, 4, 4]), (4, [5, 5, 6]), (5, [4, 7, 7, 7]), (6, [4, 5, 6, 6, 7, 8])]),
    st.integers(),
)
def test_tiles_have_the_lengths_asked_for_bend_and_cover_the_grid(order, seed):
    size, lengths = order
    paths = tile(size, lengths, Random(seed))
    assert sorted(map(len, paths)) == lengths
    distinct_letters = "".join(map(chr, range(size * size)))
    assert faults(distinct_letters, paths, words=()) == {"listed"}


def test_tiles_too_short_to_bend_are_given_up():
    assert tile(4, [2] * 8, Random(0)) is None
