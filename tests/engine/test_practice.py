from dataclasses import replace

import pytest

from tests.engine.lexicons import lexicon_of
from wordgames.engine.refusals import AlreadyPlayed, UnknownWord
from wordgames.engine.wordle import Wordle
from wordgames.services.coach.practice import deal, replay, stamp, still_possible, with_words

WORDS = ["allow", "ample", "angle", "apple", "crane", "lemon", "plant", "stone"]
LEXICON = lexicon_of([*WORDS, "alley"])


def order(secret, seed):
    return [deal(WORDS, secret, seed, number).answer for number in range(len(WORDS))]


def test_a_seed_meets_every_word_before_any_twice():
    assert sorted(order("secret", "seed")) == WORDS
    assert deal(WORDS, "secret", "seed", len(WORDS)).answer == order("secret", "seed")[0]


def test_the_order_follows_from_the_seed_and_the_secret_together():
    assert order("secret", "seed") == order("secret", "seed")
    assert order("other", "seed") != order("secret", "seed") != order("secret", "other")


def test_a_stamp_changes_with_the_answer_and_cannot_be_made_without_the_secret():
    ours = stamp(Wordle("apple"), "secret", "seed")
    assert ours == stamp(Wordle("apple", ("alley",)), "secret", "seed")
    others = [("plant", "secret", "seed"), ("apple", "other", "seed"), ("apple", "secret", "other")]
    assert ours not in [stamp(Wordle(answer), secret, seed) for answer, secret, seed in others]


@pytest.mark.parametrize(
    ("guesses", "played", "refusal"),
    [
        ("alley plant", "alley plant", None),
        ("alley zzzzz plant", "alley", UnknownWord("zzzzz", "en")),
        ("alley ALLEY plant", "alley", AlreadyPlayed("alley")),
        ("alley apple zzzzz", "alley apple", None),
        ("alley allow ample angle crane lemon apple", "alley allow ample angle crane lemon", None),
    ],
)
def test_guesses_are_replayed_up_to_a_refusal_or_the_end(guesses, played, refusal):
    assert replay(Wordle("apple"), guesses.split(), LEXICON) == (Wordle("apple", (*played.split(),)), refusal)


@pytest.mark.parametrize(
    ("guesses", "left"),
    [((), WORDS), (("alley",), ["ample", "angle", "apple"]), (("alley", "lemon"), ["apple"])],
)
def test_a_word_stays_possible_only_if_it_would_have_given_every_row_its_colours(guesses, left):
    assert still_possible(WORDS, Wordle("apple", guesses)) == left


def test_listed_words_are_playable_beside_a_dictionary_that_lacks_them():
    lacking = replace(LEXICON, accepted=frozenset({"crane"}))
    widened = with_words(lacking, ["alley", "crane"])
    game, refusal = replay(Wordle("apple"), ["alley", "crane", "plant"], widened)
    assert (game.guesses, refusal) == (("alley", "crane"), UnknownWord("plant", "en"))
    # Copying a real dictionary for every guess would hold up the bot.
    assert with_words(lacking, ["alley", "crane"]) is widened
