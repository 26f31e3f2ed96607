from dataclasses import replace

import pytest

from tests.solver.pools import MISSES, RILLS, shipped_pool, small_pool
from wordgames.engine.wordle import Wordle, strict_fault
from wordgames.solver.forecast import Odds
from wordgames.solver.grading import skill
from wordgames.solver.reports import Prospect, Review
from wordgames.solver.reviewer import Reviewer


def review(answer, guesses, strict=False, challenge=False, **lists):
    return Reviewer(small_pool(common=("fudge",), **lists), challenge).review(
        Wordle(answer, tuple(guesses), strict)
    )


def test_perfect_play_has_full_skill():
    report = review("grill", ["fudge", "grill"])
    assert [(it.before, it.after, it.better, it.skill) for it in report.steps] == [
        (5, 1, None, 99),
        (1, 1, None, 99),
    ]
    assert (report.skill, report.steps[1].luck, report.solver_line) == (99, None, ("fudge", "grill"))


def test_a_weak_guess_is_shown_beside_the_best():
    step = review("krill", ["about", "drill"]).steps[1]
    assert step.played == Prospect("drill", chance=0.25, leaves=2.5, tests="d")
    assert step.better == Prospect("fudge", chance=0, leaves=1, tests="fdg")
    assert step.left == ("frill", "grill", "krill")
    # DRILL needs 1 + 3 + 3 + 3 guesses, against 2 each: half a guess more.
    assert step.skill == 50
    # One answer would have won, and three tie with this one.
    assert step.luck == round(99 * 3 / 8)


def test_a_lucky_hit_is_luck_and_not_skill():
    step = review("drill", ["about", "drill"]).steps[1]
    assert (step.skill, step.luck) == (50, round(99 * 7 / 8))


def test_a_players_own_word_needs_no_better_one_when_it_is_as_good():
    step = review("grill", ["about", "defog"]).steps[1]
    assert (step.better, step.skill) == (None, 99)


def test_a_wasted_guess_and_a_last_try_that_cannot_win_have_no_skill():
    report = review("krill", [*MISSES, "fudge"])
    assert (report.steps[1].skill, report.steps[-1].skill) == (0, 0)
    assert report.steps[-1].better.word in RILLS


def test_a_familiar_word_that_is_none_of_our_answers_is_as_good_a_try_as_one_that_is():
    step = review("krill", ["fudge", "trill"], weights={"trill": 250}).steps[1]
    assert (step.before, step.skill) == (2, 99)


def test_in_a_challenge_a_plural_is_as_likely_as_any_word():
    game = ("krill", ["fudge", "trill"])
    assert review(*game, weights={"trill": 30}, challenge=True).steps[1].skill == 99
    assert review(*game, weights={"trill": 30}).steps[1].skill < 10


@pytest.mark.parametrize("challenge", [False, True])
def test_a_guess_gets_the_same_mark_whatever_the_answer_turns_out_to_be(dictionaries, challenge):
    reviewer = Reviewer(shipped_pool(dictionaries.lexicons["en"]), challenge)
    guesses = ("trace", "sound", "looks", "hooks")
    last = [
        reviewer.review(Wordle(answer, guesses)).steps[-1] for answer in ("books", "hooks", "kooks", "zooks")
    ]
    assert len({(step.skill, step.better, step.before) for step in last}) == 1
    assert last[0].skill > 85


def test_a_strict_game_is_judged_by_strict_moves():
    assert review("krill", ["trill", "drill"]).steps[1].better.word == "fudge"
    assert review("krill", ["trill", "drill"], strict=True).steps[1].skill == 99


def test_an_answer_that_the_lists_have_lost_joins_the_candidates_of_that_review_only():
    reviewer = Reviewer(small_pool())
    report = reviewer.review(Wordle("trill", ("fudge", "trill")))
    assert [step.before for step in report.steps] == [6, 2]
    assert report.solver_line[-1] == "trill"
    assert reviewer.review(Wordle("krill", ("fudge",))).steps[0].before == 5


def test_a_guess_that_the_lists_have_lost_still_fitted_the_colours():
    assert review("krill", ["mouse", "trill"]).steps[1].played.chance > 0


def test_among_rare_words_the_advice_is_a_common_one_until_one_has_to_be_played():
    lists = {"answers": ("tough",), "accepted": ("brill", "trill", "prill")}
    assert review("trill", ["fudge", "drill"], **lists).steps[1].better.word == "tough"
    assert review("trill", ["tough", "drill"], **lists).steps[1].better.word == "trill"


def test_an_answer_that_has_been_blocked_is_never_advised_or_named():
    report = review("trill", ["fudge", "krill", "house"], blocked=["trill"])
    assert [(step.left, step.better) for step in report.steps[1:]] == [((), None), ((), None)]
    assert report.solver_line == ("fudge", "krill")


def test_a_game_given_up_at_once_still_shows_the_solvers_way():
    assert review("krill", []) == Review((), None, None, ("fudge", "krill"))


@pytest.mark.parametrize(
    ("played", "mark"),
    [(Odds(2.99, 0), 99), (Odds(3.001, 0), 98), (Odds(3.2, 0), 79), (Odds(4.1, 0), 0), (Odds(2.9, 0.25), 74)],
)
def test_skill_falls_with_extra_guesses_and_with_lost_games(played, mark):
    assert skill(played, Odds(3, 0)) == mark


def test_the_solvers_way_in_a_strict_game_is_strict(dictionaries):
    lexicon = dictionaries.lexicons["ru"]
    reviewer = Reviewer(shipped_pool(lexicon))
    for answer in lexicon.answers[5][::150]:
        game = Wordle(answer, strict=True)
        rows = replace(game, guesses=reviewer.review(game).solver_line).rows
        assert not any(strict_fault(rows[:index], word) for index, (word, _) in enumerate(rows))
