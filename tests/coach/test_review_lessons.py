"""Reviews of whole games with the shipped lists. `REVIEW_GAMES=3000` plays more of them than CI does."""

import os
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.solver import review_rules
from tests.solver.pools import shipped_pool
from tests.solver.review_rules import Moment, colours, word_circles
from tests.support.quick import takes_long
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.solver.review.judgement import Mark, Reason
from wordgames.solver.review.reviewer import Reviewer
from wordgames.views.coach.commentary import commentary
from wordgames.views.coach.review import review

GAMES = int(os.environ.get("REVIEW_GAMES", "200"))


@cache
def reviewer(lexicon, length):
    return Reviewer(shipped_pool(lexicon, length), lexicon.spellings)


def checked(lexicon, game, challenge=False, timed_out=False, tamper=lambda judgement: judgement):
    """The judgement and its commentary, once they have passed every rule."""
    judgement = tamper(reviewer(lexicon, game.size).review(game, challenge))
    with speaking(lexicon.language):
        told = commentary(game, judgement, timed_out)
        html = review(game, told, high_contrast=False).text
    try:
        review_rules.check(lexicon, game, challenge, timed_out, judgement, told, html)
    except AssertionError as breach:
        breach.add_note(f"{game}, {challenge=}\n{judgement}\n{html}")
        raise
    return judgement, told


@pytest.fixture
def tell(dictionaries):
    def tell(answer, guesses, **options):
        lexicon = dictionaries.lexicons["en" if answer.isascii() else "ru"]
        return checked(lexicon, Wordle(answer, tuple(guesses.split())), **options)

    return tell


@cache
def in_order(lexicon, length):
    return [sorted(circle) for circle in word_circles(lexicon, length)]


def casual_game(lexicon, random, challenge):
    """Mostly words that fit, a plural or a rare one now and then, and some that overlook a row or all."""
    common, _, known, accepted = in_order(lexicon, random.choice([4, 5, 5, 5, 6]))
    answer = random.choice(random.choices([common, known, accepted], [5, 4, 1])[0] if challenge else common)
    strict, patience = random.random() < 0.2, random.choice([6] * 24 + [0, 1, 2, 3, 4, 5])
    guesses = []
    while len(guesses) < patience and answer not in guesses:
        rows = [(guess, colours(answer, guess)) for guess in guesses]
        minded = Moment((), random.choices([rows, rows[1:], rows[:-1], []], [12, 2, 2, 3])[0])
        words = random.choices([common, known], [5, 1])[0]
        start = random.randrange(len(words))
        fitting = (it for it in words[start:] + words[:start] if it not in guesses and minded.fits(it))
        guesses.append(next(filter(Moment((), rows if strict else []).allows_in_strict, fitting), answer))
    return Wordle(answer, tuple(guesses), strict)


@pytest.mark.parametrize("language", ["en", "ru"])
@takes_long
def test_no_review_of_a_casual_game_breaks_a_rule(dictionaries, language):
    lexicon, random, seen = dictionaries.lexicons[language], Random(language), Counter()
    for _ in range(GAMES // 2):
        challenge = random.random() < 0.15
        game = casual_game(lexicon, random, challenge)
        lesson = checked(lexicon, game, challenge, timed_out=not game.over and random.random() < 0.3)[
            0
        ].lesson
        seen["won" if game.won else "lost" if game.over else "given up"] += 1
        seen["no lesson" if not lesson else "reason" if lesson.fault else "numbers"] += 1
        seen.update(strict=game.strict, challenge=challenge)
    assert len(+seen) == 8, seen


@pytest.mark.parametrize(
    "change",
    [
        lambda it: {"lesson": None},
        lambda it: {"lesson": replace(it.lesson, index=0)},
        lambda it: {"lesson": replace(it.lesson, fault=None)},
        lambda it: {"lesson": replace(it.lesson, fault=replace(it.lesson.fault, letter="c"))},
        lambda it: {"lesson": replace(it.lesson, better=replace(it.lesson.better, word="snarl"))},
        lambda it: {"steps": (replace(it.steps[0], after=99), *it.steps[1:])},
        lambda it: {"steps": (replace(it.steps[0], did_well=not it.steps[0].did_well), *it.steps[1:])},
        lambda it: {"steps": (*it.steps[:-1], replace(it.steps[-1], skill=33))},
    ],
)
def test_the_rules_catch_a_judgement_that_is_wrong(tell, change):
    with pytest.raises(AssertionError):
        tell("juice", "agent leaky booze issue juice", tamper=lambda it: replace(it, **change(it)))


@pytest.mark.parametrize(
    ("answer", "guesses"), [("tacky", "plant tasty tacky"), ("тонна", "месяц ботва тонна")]
)
def test_a_winning_guess_has_no_mark_to_be_below_the_weakest(tell, answer, guesses):
    judgement, told = tell(answer, guesses)
    assert (told.guesses[-1].mark, judgement.steps[-1].skill) == ("", None)
    assert not judgement.lesson or judgement.lesson.index < 2


def test_a_guess_that_is_faulted_for_a_ruled_out_letter_is_given_a_word_without_it(tell):
    assert tell("curry", "money dicey canny")[1].tip is None
    _, told = tell("juice", "agent leaky")
    assert told.tip.why.startswith("LEAKY has the letter A, which AGENT had already ruled out.")
    assert not set(told.tip.better) & set("AGNT")


def test_a_guess_that_could_not_win_is_given_a_word_that_could(tell):
    judgement, told = tell("особь", "отбор обзор")
    assert judgement.lesson.better.likely
    assert told.tip.why.startswith("В слове ОБЗОР есть буква Р, хотя после слова ОТБОР было ясно")


def test_a_game_that_was_given_up_never_worked_out(tell):
    _, told = tell("okay", "cake")
    assert told.verdict == "You stopped after 1 guess. The answer was OKAY."
    assert "worked" not in repr(told)


def test_a_guess_that_ruled_out_nothing_is_below_any_that_ruled_out_something(tell):
    judgement, told = tell("mulch", "stare bunch lunch gulch mulch")
    assert [it.after < it.before for it in judgement.steps[:4]] == [True, True, False, True]
    assert [it.skill > 0 for it in judgement.steps[:4]] == [True, True, False, True]
    assert told.tip.index == 2


@pytest.mark.parametrize(
    "guesses", ["маска парад барак", "палка табак барак", "сахар баран барак", "канал барак"]
)
def test_the_answer_is_never_advised_for_what_it_would_leave(tell, guesses):
    lesson = tell("барак", guesses)[0].lesson
    assert not lesson or lesson.fault or lesson.better.word != "барак"


def test_russian_counts_start_from_familiar_nouns(tell):
    assert tell("барак", "маска")[0].steps[0].before < 3000


def test_a_small_count_is_followed_by_those_very_words(tell):
    assert tell("realm", "beard")[1].guesses[0].did == "3 likely words left: REACH, REACT, REALM."


@pytest.mark.parametrize("guesses", ["moody", "fuzzy moody"])
def test_a_win_in_one_or_two_has_no_room_to_improve(tell, guesses):
    _, told = tell("moody", guesses)
    assert (told.praise, told.tip) == ("It hardly gets better than that!", None)


def test_a_word_that_cannot_win_is_explained_by_the_letters_that_it_checks(tell):
    _, told = tell("night", "tiger sight fight")
    assert told.tip.why == (
        "On average, FIGHT would leave 2 likely words, and FINAL only 1. "
        "FINAL cannot be the answer, but it checks N and L at once."
    )


@pytest.mark.parametrize(
    ("answer", "guesses", "index"),
    [("gusty", "bight grate gusty", 0), ("khaki", "finch chirp khaki", 1), ("укол", "руки воин укол", 1)],
)
def test_a_guess_that_did_well_is_no_lesson(tell, answer, guesses, index):
    judgement, told = tell(answer, guesses)
    assert judgement.steps[index].did_well
    assert told.tip is None


def test_a_count_that_differs_from_the_lessons_average_says_so(tell):
    _, told = tell("весна", "норма шхуна варяг весна")
    assert told.guesses[told.tip.index].did == (
        "Осталось 13 вероятных ответов. В этот раз вышло больше, чем в среднем (9)."
    )


def test_a_letter_that_the_guess_had_already_settled_is_no_reason(tell):
    assert tell("father", "paddle hacker washer father")[1].tip.why == (
        "On average, WASHER would leave 2 likely words, and RATHER only 1."
    )


def test_a_word_that_wins_on_numbers_alone_names_the_letters_that_it_adds(tell):
    assert tell("corny", "aloof tempo robin corny")[1].tip.why.endswith(
        "ROUTE checks R and U, and so tells more words apart."
    )


def test_a_better_last_try_is_only_said_to_have_had_a_chance(tell):
    assert tell("туча", "джем пыль знак суша губа тень")[1].tip.why.endswith("давало шанс на победу.")


def test_a_game_lost_by_trying_words_one_by_one_is_told_so(tell):
    judgement, told = tell("пена", "фонд рана иена цена вена жена")
    assert judgement.lesson.fault.reason is Reason.ONE_BY_ONE
    assert [it.mark for it in judgement.steps[3:]] == [Mark.WEAK, Mark.WEAK, Mark.GOOD]
    assert "помогает различить оставшиеся слова" in told.tip.why


def test_a_reason_names_the_very_tile(tell):
    why = tell("отрыв", "нужда тесть флирт титан отбор отпор")[1].tip.why
    assert why.startswith("После слова ОТБОР было ясно, что пятая буква\xa0— не Р,")


@pytest.mark.parametrize(("at", "letter"), [(0, "о"), (3, "о"), (2, "р")])
def test_the_rules_catch_a_reason_about_the_wrong_tile(tell, at, letter):
    def tamper(it):
        return replace(it, lesson=replace(it.lesson, fault=replace(it.lesson.fault, at=at, letter=letter)))

    with pytest.raises(AssertionError):
        tell("отрыв", "нужда тесть флирт титан отбор отпор", tamper=tamper)


@pytest.mark.parametrize(
    ("answer", "guesses", "odd"),
    [
        ("juice", "agent booze issue", "quire"),
        ("состав", "гормон клевер", "постав"),
        ("эпос", "цент мать плов клоп", "спой"),
    ],
)
def test_an_odd_word_that_fits_is_not_counted(tell, answer, guesses, odd):
    judgement, _ = tell(answer, guesses)
    assert all(colours(odd, it) == colours(answer, it) for it in guesses.split())
    assert answer in judgement.steps[-1].left
    assert odd not in judgement.steps[-1].left


def test_words_are_spelled_as_in_a_dictionary(tell):
    _, told = tell("актер", "катер")
    assert told.answer == "АКТЁР"
    assert "АКТЁР" in told.guesses[0].did


def test_a_repeat_that_the_answer_shares_is_not_held_against_the_guess(tell):
    assert tell("мулла", "лейбл")[0].lesson is None


@pytest.mark.parametrize(
    ("answer", "guesses", "reason"),
    [
        ("watch", "audio fuzzy", Reason.RULED_OUT_LETTER),
        ("отрыв", "нужда тесть флирт титан отбор отпор", Reason.RULED_OUT_PLACE),
        ("humor", "fatal rigid cover juror bumph", Reason.GREEN_MOVED),
        ("regent", "graphs salted figure", Reason.LETTER_LEFT_OUT),
        ("slice", "porch wince deice", Reason.UNLIKELY_WORD),
        ("level", "award", Reason.REPEATED_LETTER),
    ],
)
def test_each_reason_is_given_where_it_holds(tell, answer, guesses, reason):
    assert tell(answer, guesses)[0].lesson.fault.reason is reason


@pytest.mark.parametrize(
    ("guesses", "timed_out", "verdict"),
    [
        ("", False, "You made no guess in this game. The answer was PLANT."),
        ("", True, "Time ran out before your first guess. The answer was PLANT."),
        ("slate", True, "Time ran out after 1 guess. The answer was PLANT."),
        ("fuzzy mummy jiffy plant", False, "Solved in 4 guesses."),
        ("fuzzy mummy jiffy vivid queue kebab", False, "You ran out of guesses. The answer was PLANT."),
    ],
)
def test_the_verdict_says_how_the_game_ended(tell, guesses, timed_out, verdict):
    assert tell("plant", guesses, timed_out=timed_out)[1].verdict == verdict
