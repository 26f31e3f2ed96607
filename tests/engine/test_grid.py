import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.referee import count_paths
from wordgames.engine.grids.grid import is_path, neighbours, tracings

RIVER = "река" + "отам" + "бвгд" + "жзил"


@pytest.mark.parametrize("size", [4, 5, 6])
def test_neighbours_share_a_side(size):
    cells = range(size * size)
    assert [set(beside) for beside in neighbours(size)] == [
        {b for b in cells if abs(a // size - b // size) + abs(a % size - b % size) == 1} for a in cells
    ]


def test_every_path_of_a_word_is_traced():
    assert set(tracings(RIVER, "река")) == {(0, 1, 2, 3), (0, 1, 2, 6)}


def test_tracings_avoid_taken_cells():
    assert list(tracings(RIVER, "река", taken={3})) == [(0, 1, 2, 6)]
    assert list(tracings(RIVER, "река", taken={0})) == []


@given(st.text("ab", min_size=16, max_size=16), st.text("ab", min_size=1, max_size=6))
def test_tracings_agree_with_the_referee(letters, word):
    paths = list(tracings(letters, word))
    board = {complex(*divmod(cell, 4)): letter for cell, letter in enumerate(letters)}
    assert len(paths) == len(set(paths)) == count_paths(board, word)
    assert all(is_path(path, 4) and "".join(letters[cell] for cell in path) == word for path in paths)
