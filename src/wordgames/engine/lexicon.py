"""One language's words, and drawing from them without repeats."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby
from random import Random

from wordgames.engine.alphabets import Alphabet


class WordSet(Set[str]):
    """The words of each length, sorted and joined into one string: a tenth of a frozenset's memory."""

    def __init__(self, words: Iterable[str]) -> None:
        # Packed as they come and sorted a length at a time, so that all are never separate strings at once.
        packed: defaultdict[int, bytearray] = defaultdict(bytearray)
        for word in words:
            packed[len(word)] += f"{word}\n".encode()
        self._joined = {
            length: "".join(word for word, _ in groupby(sorted(packed[length].decode().splitlines())))
            for length in sorted(packed)
        }

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not (joined := self._joined.get(length := len(word))):
            return False
        index = bisect_left(range(0, len(joined), length), word, key=lambda at: joined[at : at + length])
        return joined.startswith(word, index * length)

    def __iter__(self) -> Iterator[str]:
        for length, joined in self._joined.items():
            yield from (joined[at : at + length] for at in range(0, len(joined), length))

    def __len__(self) -> int:
        return sum(len(joined) // length for length, joined in self._joined.items())


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`accepted` holds every playable word. No answer, Daily answer or Fillword word is in `blocked`.

    `themes` has each theme's words by its title. They may be blocked: the generator leaves those out.
    `riddles` has the riddle of each theme that has one, and `theme_definitions` goes by title and word.
    """

    alphabet: Alphabet
    accepted: Set[str]
    answers: Mapping[int, tuple[str, ...]]
    daily: tuple[str, ...]
    fillword: tuple[str, ...]
    blocked: frozenset[str]
    definitions: Mapping[str, str]
    themes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=dict)
    riddles: Mapping[str, str] = field(default_factory=dict)
    theme_definitions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    keeps_case: bool = False

    @property
    def language(self) -> str:
        return self.alphabet.language

    def spelled(self, word: str) -> str:
        """The word as a dictionary spells it: актёр for актер, Größe for grösse."""
        word = word.lower()
        return self.spellings.get(word, word)

    def shown(self, word: str) -> str:
        """A word once it is revealed: in capitals, unless they would hide how the language spells it."""
        return self.spelled(word) if self.keeps_case else self.spelled(word).upper()

    def on_tiles(self, word: str) -> str:
        """With its accents, if that still leaves a letter for each tile."""
        spelled = self.spelled(word).lower()
        return spelled if len(spelled) == len(spelled.upper()) == len(word) else word

    def in_capitals(self, word: str) -> str:
        """For any accepted word: the letter case of one without a definition is not known."""
        return self.on_tiles(word).upper()

    def define(self, word: str, theme: str | None = None) -> str | None:
        """The word's sense in the theme of this title, else its ordinary one: in Cars, a horn honks."""
        return self.theme_definitions.get((theme or "", word)) or self.definitions.get(word)

    def unblocked(self, length: int) -> list[str]:
        """The accepted words of this length that may be shown as advice."""
        return [word for word in self.accepted if len(word) == length and word not in self.blocked]


def draw(pool: Sequence[str], history: Iterable[str], random: Random) -> str:
    """A word not met since the pool was last used up. `history` is oldest first."""
    unmet = set(pool)
    for word in history:
        unmet.discard(word)
        if not unmet:
            unmet = set(pool)
    return random.choice([word for word in pool if word in unmet])
