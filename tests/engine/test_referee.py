"""The generator's tests are only as good as the referee, so it must catch every kind of bad grid."""

import pytest

from tests.engine.referee import faults

SQUARES = [(0, 1, 5, 4), (2, 3, 7, 6), (8, 9, 13, 12), (10, 11, 15, 14)]
# C O F I
# D L H S
# J U W A
# P M E V
GRID = "cofidlhsjuwapmev"


def judge(letters=GRID, paths=SQUARES, blocked=()):
    words = {"".join(letters[cell] for cell in path) for path in paths}
    return faults(letters, paths, words, blocked)


def test_a_fair_grid_passes():
    assert faults(GRID, SQUARES, {"cold", "fish", "jump", "wave"}, {"wife", "cod"}) == set()


def test_a_word_with_two_paths_is_caught():
    rest = [(4, 5, 9, 8, 12, 13), (7, 6, 10, 11, 15, 14)]
    assert judge("река" + "отам" + "бвгд" + "жзил", [(0, 1, 2, 3), *rest]) == {"one path", "bend"}
    assert judge("река" + "отум" + "бвгд" + "жзил", [(0, 1, 2, 3), *rest]) == {"bend"}


def test_a_bent_word_with_two_paths_is_caught():
    paths = [(0, 1, 2, 6), (3, 7, 11, 15, 14, 10), (5, 4, 8, 12, 13, 9)]
    assert judge("река" + "отам" + "бвгд" + "жзил", paths) == {"one path"}


@pytest.mark.parametrize(
    ("paths", "rule"),
    [
        pytest.param(SQUARES[:3], "cover", id="cells left over"),
        pytest.param([(0, 1, 5, 4, 8), *SQUARES[1:]], "cover", id="a cell used twice"),
        pytest.param([(0, 5, 1, 4), *SQUARES[1:]], "sides", id="a diagonal"),
        pytest.param([(2, 3, 4, 0), (1, 5, 6, 7), *SQUARES[2:]], "sides", id="round the edge"),
        pytest.param([(0, 1, 2, 3), (4, 5, 6, 7), *SQUARES[2:]], "bend", id="a row"),
        pytest.param([(0, 4, 8, 12), (1, 5, 9, 13), SQUARES[1], SQUARES[3]], "bend", id="a column"),
        pytest.param([(0, 4, 5), (1, 2, 3, 7, 6), *SQUARES[2:]], "length", id="too short"),
        pytest.param([(0, 1, 2, 3, 7, 6, 5, 4), *SQUARES[2:]], "length", id="too long"),
    ],
)
def test_a_bad_layout_is_caught(paths, rule):
    assert rule in judge(paths=paths)


def test_a_word_from_outside_the_list_is_caught():
    assert faults(GRID, SQUARES, {"cold", "fish", "jump"}) == {"listed"}


def test_a_repeated_word_is_caught():
    assert judge("cocodldljuwapmev") == {"start", "one path"}


def test_a_word_that_starts_another_is_caught():
    paths = [(0, 1, 5, 4), (2, 3, 7, 6, 10, 11), (9, 8, 12, 13, 14, 15)]
    assert judge("coco" + "dldl" + "juer" + "pmaz", paths) == {"start", "one path"}


@pytest.mark.parametrize("word", ["cold", "dloc", "old", "lump", "cofishwave"])
def test_a_blocked_word_is_caught_in_any_direction_and_across_words(word):
    assert judge(blocked={word}) == {"blocked"}


@pytest.mark.parametrize("word", ["ol", "coco", "clwv"])
def test_a_blocked_word_that_is_short_or_untraceable_is_no_fault(word):
    assert judge(blocked={word}) == set()
