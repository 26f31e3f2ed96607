import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.pools import MISSES, RILLS, shipped_pool, small_pool
from tests.support.languages import SHIPPED
from tests.support.quick import needs_processes, takes_long
from wordgames.engine.levels import SIZES
from wordgames.engine.wordle import MAX_GUESSES, Wordle, colour, strict_fault
from wordgames.solver.advice.coach import Coach
from wordgames.solver.feedback import as_words
from wordgames.solver.position import Position
from wordgames.solver.reports import Advice, percent
from wordgames.solver.search import Search


def advise(answer, guesses, refused=(), **lists):
    return Coach(small_pool(**lists)).advise(Wordle(answer, tuple(guesses)).rows, refused)


def follow(coach, answer):
    game = Wordle(answer)
    while not game.won:
        game = Wordle(answer, (*game.guesses, coach.advise(game.rows).word))
    return game


def test_it_probes_with_three_tries_left_and_goes_for_the_win_with_one():
    assert advise("krill", MISSES[:3]) == Advice("fudge", 4, tuple((it, 0.25) for it in RILLS), unsafe=False)
    assert advise("krill", MISSES).word in RILLS


def test_the_likelier_of_two_words_is_played_first_though_it_is_none_of_our_answers():
    advice = advise("trill", ["fudge", "krill"], weights={"brill": 100, "trill": 300})
    assert advice == Advice("trill", 2, (("trill", 0.75), ("brill", 0.25)), unsafe=False)


def test_a_rare_or_unsafe_word_is_no_probe_however_good():
    assert advise("krill", [], common=(), weights={"fudge": 5}).word in RILLS
    assert advise("krill", MISSES[:1], weights={"fudge": 900}, avoid=["fudge"]).word in RILLS


def test_a_word_that_other_games_refuse_is_advised_only_when_nothing_else_fits():
    lists = {"weights": {"brill": 1, "trill": 20}, "avoid": ["trill"]}
    assert advise("trill", ["fudge", "krill"], **lists).word == "brill"
    assert advise("trill", ["fudge", "krill", "brill"], **lists) == Advice("trill", 1, (("trill", 1),), True)


def test_an_accepted_word_without_a_weight_is_found_and_a_weight_without_a_word_is_ignored(dictionaries):
    assert advise("trill", ["fudge", "krill"], accepted=["trill"]).word == "trill"
    lexicon = dictionaries.lexicons["en"]
    assert len(shipped_pool(lexicon)) == sum(len(word) == 5 for word in lexicon.accepted)


def test_a_blocked_word_is_counted_but_never_named():
    advice = advise("trill", ["fudge", "krill"], accepted=["trill"], blocked=["brill"])
    assert advice == Advice("trill", 2, (("trill", 0.5),), unsafe=True)
    assert advise("brill", ["fudge", "krill"], blocked=["brill"]) == Advice(None, 1, (), unsafe=False)


def test_a_refused_word_is_neither_probe_nor_candidate():
    advice = advise("krill", MISSES[:1], refused=["fudge", "drill"])
    assert (advice.word, advice.fitting) == ("frill", 3)


@pytest.mark.parametrize(
    ("chance", "shown"), [(1, "100%"), (0.999, "99%"), (0.254, "25%"), (0.01, "1%"), (0.004, "<1%")]
)
def test_a_chance_is_never_rounded_to_certain_or_impossible(chance, shown):
    assert percent(chance) == shown


@settings(max_examples=40)
@given(
    st.dictionaries(st.text("abcde", min_size=2, max_size=2), st.integers(1, 50), min_size=2, max_size=10),
    st.integers(1, 4),
)
def test_on_small_lists_the_weighted_search_is_as_good_as_trying_everything(weights, tries):
    words, penalty = sorted(weights, key=weights.get, reverse=True), 20

    @cache
    def cost(guess, candidates, left):
        groups = {}
        for answer in candidates:
            if answer != guess:
                groups.setdefault(colour(answer, guess), []).append(answer)
        return sum(map(weights.get, candidates)) + sum(
            min(cost(word, tuple(group), left - 1) for word in words)
            if left > 1
            else penalty * sum(map(weights.get, group))
            for group in groups.values()
        )

    position = Position(as_words(words, 2), as_words(words, 2), tries)
    search = Search(position, weights=np.array([weights[word] for word in words]), penalty=penalty)
    for word in words:
        outcome = search.outcome(word, 10**9)
        assert outcome.guesses + penalty * outcome.losses == cost(word, tuple(words), tries)


@pytest.mark.parametrize("length", SIZES)
@pytest.mark.parametrize("language", SHIPPED)
@takes_long
def test_the_advice_wins_with_safe_words_for_our_answers_and_for_other_familiar_words(
    dictionaries, language, length
):
    lexicon = dictionaries.lexicons[language]
    pool = shipped_pool(lexicon, length)
    coach, safe = Coach(pool), set(pool.words[pool.safe].tolist())
    others = pool.words[pool.safe & ~pool.common & (pool.weights >= 400)].tolist()
    random = Random(length)
    games = [
        follow(coach, word) for word in random.sample(lexicon.answers[length], 8) + random.sample(others, 8)
    ]
    # Other German games have no umlauts, though our answers may.
    assert {word for game in games if game.answer in safe for word in game.guesses} <= safe
    assert sum(game.effort > MAX_GUESSES for game in games) <= 1
    assert sum(game.effort for game in games) / len(games) < {4: 4.9, 5: 4.2, 6: 3.8}[length]


def test_in_hard_mode_the_advice_uses_what_was_revealed(dictionaries):
    coach = Coach(shipped_pool(dictionaries.lexicons["en"]), hard=True)
    for answer in ("might", "watch", "mummy"):
        rows = follow(coach, answer).rows
        assert not any(strict_fault(rows[:index], word) for index, (word, _) in enumerate(rows))


@needs_processes
def test_the_bots_process_and_the_command_list_need_no_numpy():
    modules = "wordgames.solver.notation, wordgames.services.coach.coaching, wordgames.cli.coach.solving"
    code = f"import sys, {modules}; print({{'numpy', 'aiogram'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
