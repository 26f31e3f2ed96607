"""The words and puzzle makers of every language, each read when it is first played."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Self, TypeVar

from wordgames.engine.alphabets import Alphabet
from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.weights import Weights
from wordgames.errors import SetupError
from wordgames.model.admin import Rule
from wordgames.model.languages import Language
from wordgames.storage.machinery.preparing import prepare
from wordgames.wordlists import read_blocked, read_lexicon
from wordgames.wordlists.checksums import is_as_shipped
from wordgames.wordlists.languages import read_languages
from wordgames.wordlists.themes import theme_place
from wordgames.wordlists.weights import load_weights

T = TypeVar("T")


class OnDemand(Mapping[str, T]):
    """Values by language, each made once, by the first thread that asks. It lists the `offered` ones."""

    def __init__(self, offered: Collection[str], make: Callable[[str], T]) -> None:
        self._offered, self._make = offered, make
        self._made: dict[str, T] = {}
        self._replaced: dict[str, T] = {}
        self._locks: dict[str, threading.Lock] = {}

    def __getitem__(self, code: str) -> T:
        if code in self._replaced:
            return self._replaced[code]
        if code not in self._made:
            with self._locks.setdefault(code, threading.Lock()):
                if code not in self._made:
                    self._made[code] = self._make(code)
        return self._made[code]

    def __contains__(self, code: object) -> bool:
        return code in self._offered

    def __iter__(self) -> Iterator[str]:
        return iter(self._offered)

    def __len__(self) -> int:
        return len(self._offered)

    def __or__(self, replacements: Mapping[str, T]) -> Self:
        changed = copy(self)
        changed._replaced = {**self._replaced, **replacements}
        return changed

    def is_ready(self, code: str) -> bool:
        return code in self._made or code in self._replaced


@dataclass(frozen=True)
class Dictionaries:
    """`languages` are those that the folder offers. What is stored may be in one that it no longer holds.

    A game in that one goes on if it is `known`, as one of the shipped. Otherwise its lexicon is empty.
    Once the operator's `rules` are applied, `listed` is what the lists alone gave.
    """

    languages: Mapping[str, Language]
    known: Mapping[str, Language]
    lexicons: OnDemand[Lexicon]
    generators: OnDemand[Generator]
    blocked_lists: OnDemand[frozenset[str]]
    weights: OnDemand[Mapping[int, Weights]]
    random: Random = field(default_factory=SystemRandom)
    rules: frozenset[Rule] = frozenset()
    listed: "Dictionaries | None" = None

    async def load(self, *codes: str) -> None:
        """Call it before using a language that may be unread, or the event loop would do the reading."""
        for code in codes:
            if code in self.known and not self.generators.is_ready(code):
                await prepare(partial(self.generators.__getitem__, code))

    def blocked(self, code: str) -> frozenset[str]:
        """Reads none of the language's long lists."""
        return self.lexicons[code].blocked if self.lexicons.is_ready(code) else self.blocked_lists[code]


def load_dictionaries(directory: Path) -> Dictionaries:
    """Reads and checks every language at once, unless it is as it was shipped.

    Raises SetupError for a file that is broken, or a list or theme too small to fill every grid.
    """
    languages = read_languages(directory)
    known = _shipped() | languages
    lexicons = OnDemand(languages, lambda code: read_lexicon(known[code]) if code in known else _empty(code))
    generators = OnDemand(languages, lambda code: Generator(lexicons[code]))
    weights = OnDemand[Mapping[int, Weights]](languages, lambda code: load_weights(code, directory))
    for code, language in languages.items():
        if not is_as_shipped(language.folder):
            _check(generators[code], lexicons[code], language.folder)
            weights[code]  # Read now, so that a fault stops the start.
    blocked = OnDemand(languages, lambda code: read_blocked(known[code]))
    return Dictionaries(languages, known, lexicons, generators, blocked, weights)


_shipped = cache(read_languages)


def _empty(code: str) -> Lexicon:
    return Lexicon(Alphabet(code, ""), frozenset(), {}, (), (), frozenset(), {})


def _check(generator: Generator, lexicon: Lexicon, folder: Path) -> None:
    try:
        generator.check()
    except TooFewWords as error:
        raise SetupError(
            f"{folder / 'fillword.txt'} has too few words to fill a "
            f"{error.size}×{error.size} grid. Add more words of 4 to 8 letters."
        ) from None
    for title in lexicon.themes:
        try:
            generator.check_theme(title)
        except TooFewWords as error:
            raise SetupError(
                f"{theme_place(folder, title)}: the theme {title!r} has {error}. "
                "Add words of different lengths, or remove the line."
            ) from None
