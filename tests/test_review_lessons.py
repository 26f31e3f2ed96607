import pytest

from wordgames.engine.wordle import Wordle, colour
from wordgames.solver.reports import Review, Step
from wordgames.views.review import review


def reviewed(guess, candidates, *, broke_clues):
    """MIGHT is the answer, and the second guess, which could not have been it, is the weak one."""
    left = ("might", "night", "right", "sight")[:candidates]
    first = Step("light", colour("might", "light"), 1000, candidates, "light", 9, 9, 99, 50, True, left)
    second = Step(guess, colour("might", guess), candidates, 1, "might", 1, 1, 0, 50, False, (), broke_clues)
    report = Review((first, second), 50, 50, ("might",))
    return review(Wordle("might", ("light", guess)), report, high_contrast=False).text


@pytest.mark.parametrize("candidates", [1, 3, 8])
def test_a_rare_word_that_fitted_the_colours_is_not_said_to_break_them(candidates):
    text = reviewed("bight", candidates, broke_clues=False)
    assert "BIGHT fitted the colours, but is not on my list of answers" in text


@pytest.mark.parametrize(
    ("candidates", "lesson"),
    [
        (1, "When you played CRANE, only MIGHT still fitted"),
        (3, "CRANE could not win: only MIGHT, NIGHT, RIGHT still fitted"),
        (8, "CRANE did not fit the colours"),
    ],
)
def test_a_word_that_broke_the_colours_is_said_to(candidates, lesson):
    assert lesson in reviewed("crane", candidates, broke_clues=True)
