import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lexicons import lexicon_of
from wordgames.engine.games import KINDS
from wordgames.engine.refusals import (
    AlreadyPlayed,
    GreenMoved,
    LetterMissing,
    NotLetters,
    OtherAlphabet,
    SeveralWords,
    UnknownWord,
    WrongLength,
)
from wordgames.engine.wordle import Colour, Wordle, colour, strict_fault, tracker

MISSES = ["crane", "slate", "mound", "brick", "fudge", "whisk"]
ENGLISH = lexicon_of([*MISSES, "plant", "cynic", "cecum", "candy", "civic", "cat", "planet"])

# Few letters, so that repeats are the rule.
words = st.text("abcd", min_size=5, max_size=5)
guess_lists = st.lists(words, max_size=5)


def marks(answer, guess):
    return "".join(
        {Colour.GREEN: "G", Colour.YELLOW: "Y", Colour.GREY: "-"}[c] for c in colour(answer, guess)
    )


def played(game, *guesses):
    for guess in guesses:
        game = game.play(guess, ENGLISH)
    return game


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("plant", "crane", "--GG-"),
        ("apple", "alley", "GY-Y-"),
        ("plant", "llama", "-GG--"),
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("актер", "канал", "YY---"),
        ("abide", "speed", "--Y-Y"),
        ("cynic", "cecum", "G-Y--"),
        ("война", "воина", "GG-GG"),
        ("noon", "onto", "YY-Y"),
        ("banana", "ananas", "YYYYY-"),
    ],
)
def test_greens_come_first_and_each_yellow_uses_up_a_letter(answer, guess, expected):
    assert marks(answer, guess) == expected


def test_every_pair_of_short_words_is_coloured_as_counting_says():
    for answer, guess in product(map("".join, product("abc", repeat=4)), repeat=2):
        missed = [i for i in range(4) if answer[i] != guess[i]]
        expected = ["G"] * 4
        for i in missed:
            earlier = sum(guess[j] == guess[i] for j in missed if j < i)
            expected[i] = "Y" if earlier < sum(answer[j] == guess[i] for j in missed) else "-"
        assert marks(answer, guess) == "".join(expected), (answer, guess)


def test_words_of_different_lengths_are_not_coloured():
    with pytest.raises(ValueError, match="longer"):
        colour("plant", "planet")


def test_a_surplus_copy_does_not_mark_its_letter_absent():
    assert tracker(Wordle("abide", ("speed",)).rows) == {
        "s": Colour.GREY,
        "p": Colour.GREY,
        "e": Colour.YELLOW,
        "d": Colour.YELLOW,
    }


@given(words, guess_lists)
def test_the_tracker_keeps_the_best_that_is_known_of_each_tried_letter(answer, guesses):
    placed = {guess[i] for guess in guesses for i in range(5) if guess[i] == answer[i]}
    assert tracker(Wordle(answer, tuple(guesses)).rows) == {
        letter: Colour.GREEN if letter in placed else Colour.YELLOW if letter in answer else Colour.GREY
        for letter in "".join(guesses)
    }


def test_five_misses_then_the_answer_is_a_win():
    game = played(Wordle("plant"), *MISSES[:5])
    assert not game.over
    game = played(game, "plant")
    assert (game.won, game.over, game.effort) == (True, True, 6)


def test_six_misses_are_a_loss():
    game = played(Wordle("plant"), *MISSES)
    assert (game.won, game.over) == (False, True)


def test_a_win_ends_the_game_early():
    game = played(Wordle("plant"), " Plant. ")
    assert (game.won, game.over, game.effort) == (True, True, 1)
    assert game.rows == (("plant", (Colour.GREEN,) * 5),)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("cat", WrongLength(3, 5)),
        ("planet", WrongLength(6, 5)),
        ("zzzzzzz", WrongLength(7, 5)),
        ("zzzzz", UnknownWord("zzzzz", "en")),
        ("cra ne", SeveralWords()),
        ("12345", NotLetters()),
        ("кот", OtherAlphabet("A–Z", mixed=False)),
        (" CRANE.", AlreadyPlayed("crane")),
    ],
)
def test_each_mistake_has_its_own_refusal(typed, refusal):
    assert played(Wordle("plant"), "crane", typed) == refusal


@pytest.mark.parametrize("again", ["актёр", "АКТЁР", "актер"])
def test_spellings_with_and_without_yo_are_one_guess(again):
    russian = lexicon_of(["актер"], "ru")
    assert Wordle("канал").play("Актёр", russian).play(again, russian) == AlreadyPlayed("актер")


def test_the_answer_wins_even_if_the_lists_have_lost_it():
    assert Wordle("plant").play("plant", lexicon_of([])).won


def test_an_ordinary_game_lets_a_guess_ignore_what_was_found():
    assert played(Wordle("cynic"), "cecum", "slate").guesses == ("cecum", "slate")


def test_strict_mode_needs_a_letter_as_often_as_it_was_revealed():
    game = played(Wordle("cynic", strict=True), "cecum")
    assert played(game, "candy") == LetterMissing("c", 2)
    assert played(game, "civic").guesses == ("cecum", "civic")


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "fault"),
    [
        pytest.param("plant", [], "crane", None, id="the first guess is free"),
        pytest.param("plant", ["crane"], "slate", GreenMoved("n", 3), id="a green stays"),
        pytest.param("plant", ["tough"], "crane", LetterMissing("t", 1), id="a yellow is used"),
        pytest.param("plant", ["tough"], "trick", None, id="a yellow may stay where it was"),
        pytest.param("plant", ["crane"], "crank", None, id="a grey may return"),
        pytest.param("abide", ["speed"], "older", None, id="a surplus copy is not owed"),
        pytest.param("plant", ["tough", "stick"], "meter", None, id="rows do not add up"),
        pytest.param("plant", ["pouch", "brick"], "brink", GreenMoved("p", 0), id="every row counts"),
    ],
)
def test_strict_mode_demands_what_was_revealed_and_no_more(answer, earlier, guess, fault):
    assert strict_fault(Wordle(answer, tuple(earlier)).rows, guess) == fault


@given(words, guess_lists)
def test_the_true_answer_is_always_a_legal_guess(answer, guesses):
    game = Wordle(answer, tuple(guess for guess in guesses if guess != answer), strict=True)
    assert game.play(answer, ENGLISH).won


def test_strict_mode_refuses_exactly_the_guesses_that_drop_something():
    short = list(map("".join, product("abc", repeat=3)))
    for answer, first, guess in product(short, repeat=3):
        greens_stay = all(guess[i] == answer[i] for i in range(3) if first[i] == answer[i])
        letters_stay = all(guess.count(c) >= min(first.count(c), answer.count(c)) for c in first)
        fault = strict_fault(Wordle(answer, (first,)).rows, guess)
        assert (fault is None) == (greens_stay and letters_stay), (answer, first, guess)


@given(words, guess_lists, st.booleans())
def test_a_game_survives_json(answer, guesses, strict):
    game = Wordle(answer, tuple(guesses), strict)
    assert KINDS["wordle"].rules.from_state(json.loads(json.dumps(game.state()))) == game
