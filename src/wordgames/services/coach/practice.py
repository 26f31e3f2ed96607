"""Practice rounds. Nothing is stored: a round is rebuilt from its seed and its guesses."""

import hmac
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import Wordle, colour


def deal(words: Sequence[str], secret: str, seed: str, number: int) -> Wordle:
    """A seed's rounds go through all the words, in an order that only the secret's holder can tell."""
    order = Random(hmac.digest(secret.encode(), f"practice:{seed}".encode(), "sha256"))
    return Wordle(order.sample(words, len(words))[number % len(words)])


def stamp(game: Wordle, secret: str, seed: str) -> str:
    """Changes with the round's answer, as when the secret or the words change, and does not tell it."""
    return hmac.digest(secret.encode(), f"stamp:{seed}:{game.answer}".encode(), "sha256").hex()[:16]


def with_words(lexicon: Lexicon, words: Iterable[str]) -> Lexicon:
    """The listed words stay playable whatever an operator has done to the dictionary."""
    missing = frozenset(word for word in words if word not in lexicon.accepted)
    return _widened(lexicon, missing) if missing else lexicon


@lru_cache
def _widened(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    """Copying a whole dictionary is too slow to do for every guess."""
    return replace(lexicon, accepted=lexicon.accepted | words)


def replay(game: Wordle, guesses: Iterable[str], lexicon: Lexicon) -> tuple[Wordle, Refusal | None]:
    """Play until the game ends, or a guess is refused."""
    for guess in guesses:
        if game.over:
            break
        after = game.play(guess, lexicon)
        if isinstance(after, Refusal):
            return game, after
        game = after
    return game, None


def still_possible(words: Iterable[str], game: Wordle) -> list[str]:
    """The words that would have given every row its colours."""
    return [word for word in words if all(colour(word, guess) == clue for guess, clue in game.rows)]
