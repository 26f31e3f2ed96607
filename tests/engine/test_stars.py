from dataclasses import replace

import pytest

from tests.support.chat import GRID
from wordgames.engine.wordle import Wordle

MISSES = ("slate", "brick", "jumpy", "vozhd", "fling", "waltz")


@pytest.mark.parametrize(("misses", "stars"), list(enumerate([5, 5, 4, 3, 2, 1, 0])))
def test_a_wordles_stars_go_by_its_guesses_and_never_by_time(misses, stars):
    game = Wordle("crane", (*MISSES[:misses], "crane")[:6])
    assert game.stars(0) == game.stars(10**5) == stars


@pytest.mark.parametrize(
    ("seconds", "hints", "stars"),
    [
        *((179, 0, 5), (180, 0, 4), (299, 0, 4), (300, 0, 3), (599, 0, 3), (600, 0, 2), (1199, 0, 2)),
        *((1200, 0, 1), (10**5, 0, 1), (0, 1, 4), (300, 1, 2), (0, 7, 1), (1200, 1, 1)),
    ],
)
def test_a_fillwords_stars_go_by_time_and_each_hint_costs_one_down_to_one(seconds, hints, stars):
    assert replace(GRID, found=GRID.paths, hinted=tuple(range(hints))).stars(seconds) == stars


def test_an_unfinished_fillword_has_no_stars():
    assert replace(GRID, found=GRID.paths[1:]).stars(0) == 0
