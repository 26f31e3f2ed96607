from itertools import product

import pytest

from tests.solver.pools import MISSES, RILLS, shipped_pool, small_pool
from tests.support.quick import takes_long
from wordgames.engine.wordle import Wordle, colour
from wordgames.solver.review.faults import faults
from wordgames.solver.review.judgement import Counted, Fault, Judgement, Lesson, Mark, Option, Reason
from wordgames.solver.review.reviewer import Reviewer


def review(answer, guesses, strict=False, challenge=False, **lists):
    return Reviewer(small_pool(**lists), {}).review(Wordle(answer, tuple(guesses), strict), challenge)


def test_the_best_word_has_full_skill_and_no_lesson():
    judgement = review("grill", ["fudge"])
    assert [(it.before, it.after, it.left, it.skill) for it in judgement.steps] == [(5, 1, ("grill",), 100)]
    assert judgement.lesson is None


def test_a_guess_with_no_fault_is_compared_by_what_it_leaves():
    judgement = review("krill", ["trill", "drill"], weights={"trill": 600})
    # DRILL wins once and leaves three words three times: 9 / 4. FUDGE leaves one. log(5 / 3.25) / log(5 / 2).
    assert (judgement.steps[1].played, judgement.steps[1].skill) == (Option("drill", 2, True, True), 48)
    lesson = review("krill", ["drill"], strict=True).lesson
    assert (lesson.better.word, lesson.fault) == ("fudge", None)


def test_a_players_own_word_has_full_skill_when_it_is_as_good_as_ours():
    assert review("grill", ["about", "defog"]).steps[1].skill == 100


def test_on_the_last_try_only_a_word_that_may_win_is_of_use():
    assert review("krill", [*MISSES, "fudge"]).steps[-1].skill == 0
    assert review("krill", [*MISSES, "drill"]).steps[-1].mark is Mark.GOOD


def test_a_familiar_word_that_is_none_of_our_answers_is_as_good_a_try_as_one_that_is():
    step = review("krill", ["fudge", "trill"], weights={"trill": 600}).steps[1]
    assert (step.before, step.skill) == (2, 100)


def test_a_plural_is_an_unlikely_answer_except_in_a_challenge():
    game = ("krill", ["fudge", "trill"])
    assert review(*game, weights={"trill": 30}, challenge=True).steps[1].skill == 100
    assert review(*game, weights={"trill": 30}).lesson == Lesson(
        1, Option("krill", 0, fits=True, likely=True), Fault(Reason.UNLIKELY_WORD), ""
    )


@pytest.mark.parametrize(
    ("answer", "counted", "count"), [("trill", Counted.KNOWN, 6), ("prill", Counted.ALL, 7)]
)
def test_a_rarer_answer_is_counted_with_its_like(answer, counted, count):
    judgement = review(answer, ["about"], weights={"trill": 30, "prill": 2})
    assert (judgement.counted, judgement.steps[0].before) == (counted, count)


def test_a_guess_gets_the_same_mark_whatever_the_answer_turns_out_to_be(dictionaries):
    reviewer = Reviewer(shipped_pool(dictionaries.lexicons["en"]), {})
    games = [Wordle(answer, ("crane", "sight", "fight")) for answer in ("light", "might", "tight")]
    assert len({reviewer.review(game).steps[-1].skill for game in games}) == 1


def test_a_strict_game_is_judged_by_strict_guesses():
    assert review("krill", ["trill", "drill"]).steps[1].mark is Mark.WEAK
    assert review("krill", ["trill", "drill"], strict=True).steps[1].skill == 100


def test_an_answer_that_the_lists_have_lost_is_a_likely_word_in_that_review_only():
    reviewer = Reviewer(small_pool(), {})
    assert reviewer.review(Wordle("trill", ("fudge",))).steps[0].left == ("krill", "trill")
    assert reviewer.review(Wordle("krill", ("fudge",))).steps[0].left == ("krill",)


def test_a_rare_word_is_advised_only_when_no_common_one_fits():
    lesson = review("trill", ["tough", "drill"], answers=("tough",), accepted=("brill", "trill")).lesson
    assert lesson.better.word == "trill"


def test_a_blocked_word_is_neither_counted_nor_advised():
    assert review("krill", ["fudge"], blocked=["trill"]).steps[0].left == ("krill",)
    judgement = review("trill", ["fudge", "krill", "house"], blocked=["trill"])
    assert (judgement.steps[-1].skill, judgement.lesson) == (None, None)


def test_a_game_given_up_at_once_has_nothing_to_judge():
    assert review(RILLS[0], []) == Judgement(Counted.COMMON, (), None)


@takes_long
def test_a_word_has_a_fault_against_a_row_exactly_when_it_does_not_fit_it():
    words, reasons = ["".join(it) for it in product("abc", repeat=4)], set()
    for answer, guess, word in product(words[::7], words[::2], words):
        row = (guess, colour(answer, guess))
        fits = colour(word, guess) == row[1]
        fault = next(faults(Option(word, 1, fits, fits), [row], likely=2), None)
        assert (fault is None) == fits
        reasons.add(fault and fault.reason)
    assert Reason.WRONG_COPIES in reasons
