import re
from functools import cache
from random import Random

import pytest

from tests.solver.pools import shipped_pool
from wordgames.engine.wordle import Wordle, colour
from wordgames.i18n import speaking
from wordgames.solver.reviewer import Reviewer
from wordgames.views.commentary import commentary


@cache
def reviewer(lexicon, challenge):
    return Reviewer(shipped_pool(lexicon), challenge)


@pytest.fixture
def tell(dictionaries):
    def tell(answer, guesses, challenge=False, timed_out=False, language="en"):
        game = Wordle(answer, tuple(guesses.split()))
        report = reviewer(dictionaries.lexicons[language], challenge).review(game)
        return commentary(game, report, timed_out)

    return tell


def test_a_weak_guess_that_worked_out_is_called_lucky(tell):
    lucky = tell("watch", "audio fuzzy batch").guesses[2]
    assert lucky.advice.startswith("That was lucky, but ")
    assert "On average, BATCH would leave" in lucky.advice


def test_a_word_that_cannot_win_is_explained_by_the_letters_that_it_checks(tell):
    remark = tell("might", "crane sight light").guesses[2]
    assert not remark.best.endswith("IGHT")
    letters = re.search(r"It cannot be the answer, but it checks (.*) at once", remark.advice)[1]
    assert "M" in letters
    assert set(re.findall("[A-Z]", letters)) < set(remark.best)


def test_a_win_in_one_is_not_told_of_a_better_word(tell):
    told = tell("fuzzy", "fuzzy")
    assert (told.verdict, told.lesson) == ("Solved with the very first guess. What luck!", "")
    assert [(it.best, it.advice, it.weakest) for it in told.guesses] == [(None, "", False)]


def test_one_word_is_the_only_one_only_if_no_accepted_word_fits_besides(tell):
    told = tell("funky", "trace sling bunny house funky")
    assert told.guesses[3].before > 1
    assert not re.search(r"Only|no other|only word", repr(told))
    assert tell("nymph", "arose lymph house").lesson.endswith("Only NYMPH still fitted the colours.")


@pytest.mark.parametrize(
    ("guesses", "timed_out", "verdict"),
    [
        ("", False, "You made no guess in this game."),
        ("", True, "Time ran out before your first guess."),
        ("slate", False, "You stopped after 1 guess, with tries to spare."),
        ("slate", True, "Time ran out after 1 guess."),
        ("slate plant", False, "Well played: solved in 2 guesses."),
        ("fuzzy mummy jiffy plant", False, "Solved in 4 guesses, with room to improve."),
        ("fuzzy mummy jiffy vivid queue kebab", False, "Not solved this time."),
    ],
)
def test_the_verdict_says_how_the_game_ended(tell, guesses, timed_out, verdict):
    assert tell("plant", guesses, timed_out=timed_out).verdict == verdict


def test_the_lesson_names_the_weakest_guess_and_why(tell):
    told = tell("might", "crane sight light night fight might")
    why = "It could not be the answer, and it ruled out no word."
    assert told.lesson == f"Your weakest was guess 4, NIGHT. {why}"
    assert [it.weakest for it in told.guesses] == [False, False, False, True, False, False]
    assert tell("watch", "audio fuzzy").lesson.endswith("It used U again, which was already ruled out.")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_in_careless_games_every_count_is_true_and_all_advice_is_common(tell, dictionaries, language):
    lexicon, random = dictionaries.lexicons[language], Random(3)
    common = {*lexicon.answers[5], *lexicon.fillword}
    accepted = [word for word in lexicon.accepted if len(word) == 5]
    for answer in random.sample(lexicon.answers[5], 6):
        fitting, counts = accepted, {}
        while len(counts) < 6 and answer not in counts:
            guess = random.choice([it for it in random.choice([fitting, accepted]) if it not in counts])
            clue = colour(answer, guess)
            left = [word for word in fitting if colour(word, guess) == clue]
            counts[guess], fitting = (len(fitting), len(left)), left
        with speaking(language):
            told = tell(answer, " ".join(counts), language=language)
        assert [(it.before, it.after) for it in told.guesses] == list(counts.values())
        assert {it.best.lower() for it in told.guesses if it.best} <= common
        assert all(it.best in it.advice for it in told.guesses if it.best)
        sentences = [told.verdict, told.lesson, *(it.did + it.advice + it.marks for it in told.guesses)]
        assert not re.search("[{}]" if language == "en" else "[{}a-z]", "".join(sentences))
