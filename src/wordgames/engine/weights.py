"""How likely words are to be the answer of someone else's Wordle."""

from array import array
from dataclasses import dataclass, field

TOP_WEIGHT = 1000


@dataclass(frozen=True)
class Weights:
    """The words of one length in three columns, a few bytes each. `words` is UTF-8, with nothing between.

    Other games may refuse a word that is to `avoid`.
    """

    words: bytearray = field(default_factory=bytearray)
    weights: "array[int]" = field(default_factory=lambda: array("H"))
    avoid: bytearray = field(default_factory=bytearray)

    def add(self, word: str, weight: int, avoid: bool = False) -> None:
        self.words.extend(word.encode())
        self.weights.append(weight)
        self.avoid.append(avoid)
