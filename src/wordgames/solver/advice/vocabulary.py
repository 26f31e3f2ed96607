"""All that the solver needs of a lexicon, packed small, so that the bot can hand it to its worker."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordgames.engine.lexicon import Lexicon
from wordgames.engine.weights import Weights


@dataclass(frozen=True)
class Vocabulary:
    """Each list holds words of one `length`, as UTF-8 with nothing between them.

    `common` are the words that our own games use: Wordle's `answers` and Fillword's words.
    """

    length: int
    accepted: bytearray
    answers: bytearray
    common: bytearray
    blocked: bytearray
    weights: Weights
    spellings: dict[str, str]

    @classmethod
    def of(cls, lexicon: Lexicon, length: int, weights: Weights) -> Self:
        def packed(words: Iterable[str]) -> bytearray:
            # Word by word: a list of them all would take ten times the memory.
            joined = bytearray()
            for word in words:
                if len(word) == length:
                    joined += word.encode()
            return joined

        answers = packed(lexicon.answers[length])
        common = answers + packed(lexicon.fillword)
        accepted, blocked = packed(lexicon.accepted), packed(lexicon.blocked)
        spellings = {word: lexicon.on_tiles(word) for word in lexicon.spellings if len(word) == length}
        return cls(length, accepted, answers, common, blocked, weights, spellings)
