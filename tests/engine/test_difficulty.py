"""The path rule of hard grids, and the day's grid as the hardest of several."""

from functools import cache
from random import Random
from statistics import fmean

import pytest

from tests.engine.lexicons import lexicon_of
from tests.engine.referee import decoys, faults, reads_easily
from wordgames.engine.grids.difficulty import difficulty, reads_along_a_row
from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.wordlists import load_lexicon

STEPS = {"→": 1, "←": -1, "↓": 6, "↑": -6}
THINGS = ["apple", "bread", "chair", "drum", "fork", "garden", "house", "jacket", "kite", "lemon", "milk"]

shipped = cache(load_lexicon)


def path(start, arrows):
    """On a 6×6 grid."""
    return (start, *path(start + STEPS[arrows[0]], arrows[1:])) if arrows else (start,)


@pytest.mark.parametrize(
    ("start", "arrows", "easy"),
    [
        (0, "→→↓", True),
        (0, "↓→→→", True),
        (0, "→↓→→→↓", True),
        (0, "↓→→", False),
        (0, "→↓→→↓→→", False),
        (5, "←←←←↓", False),
        (0, "↓↓↓→", False),
    ],
)
def test_three_letters_rightwards_at_the_start_or_four_anywhere_read_along_a_row(start, arrows, easy):
    cells = path(start, arrows)
    assert reads_along_a_row(cells) == easy
    assert reads_easily([complex(*divmod(cell, 6)) for cell in cells]) == easy


@pytest.mark.parametrize(
    ("start", "arrows", "cost"),
    [(7, "→↓→", 3), (7, "→↓→↑←", 3), (7, "↓↓→", 3), (14, "←↑→", 6), (0, "→↓→", 1), (35, "↑↑←", 5)],
)
def test_a_word_costs_more_the_less_its_start_runs_as_one_reads(start, arrows, cost):
    assert difficulty([path(start, arrows)], 6, decoys=0) == cost


def test_a_grid_is_as_hard_as_its_mean_word_and_its_decoys():
    assert difficulty([path(7, "→↓→"), path(14, "←↑→")], 6, decoys=10) == pytest.approx(6)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_hardest_grid_keeps_every_rule_and_has_no_decoy_of_its_theme(language):
    lexicon, random = shipped(language), Random(0)
    generator = Generator(lexicon)
    for title in random.sample(list(lexicon.themes), 6):
        puzzle, words = generator.deal_hardest(6, random, title), lexicon.themes[title]
        assert faults(puzzle.letters, puzzle.paths, words, lexicon.blocked) == set(), (title, puzzle)
        assert decoys(puzzle.letters, puzzle.paths, words) == set(), (title, puzzle)


def test_the_hardest_grid_is_the_same_for_a_seed_and_harder_than_a_first_deal():
    lexicon = shipped("en")
    generator = Generator(lexicon)

    def score(puzzle):
        return difficulty(puzzle.paths, 6, len(decoys(puzzle.letters, puzzle.paths, lexicon.fillword)))

    hardest = [generator.deal_hardest(6, Random(seed)) for seed in range(4)]
    gains = [score(it) - score(generator.deal(6, Random(seed))) for seed, it in enumerate(hardest)]
    assert min(gains) >= 0
    assert fmean(gains) > 1
    assert generator.deal_hardest(6, Random(0)) == hardest[0]


def test_a_word_that_holds_another_of_its_theme_stays_off_the_hardest_grid():
    words = [*THINGS, "snow", "snowman", "snowball"]
    generator = Generator(lexicon_of([], themes={"Things": words}))
    first = [generator.deal(6, Random(seed), "Things") for seed in range(5)]
    hardest = [generator.deal_hardest(6, Random(seed), "Things") for seed in range(5)]
    assert any(decoys(it.letters, it.paths, words) for it in first)
    assert not any(decoys(it.letters, it.paths, words) for it in hardest)


def test_a_theme_whose_every_grid_has_a_decoy_is_still_dealt():
    words = ["bird", "birds", "milk", "fork", "forks", "jump", "jumps", "wave", "waves", "cold"]
    puzzle = Generator(lexicon_of([], themes={"Pairs": words})).deal_hardest(5, Random(0), "Pairs")
    assert faults(puzzle.letters, puzzle.paths, words) == set()
    assert decoys(puzzle.letters, puzzle.paths, words)


def test_a_theme_too_thin_for_any_grid_has_no_hardest_one():
    with pytest.raises(TooFewWords, match="6×6"):
        Generator(lexicon_of([], themes={"Few": THINGS[:3]})).deal_hardest(6, Random(0), "Few")
