"""The solver for any word list. `wordgames solve` and `wordgames evaluate` are built on it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from wordgames.engine.wordle import MAX_GUESSES, Clue, Row, colour
from wordgames.solver import frequency
from wordgames.solver.consistency import contradiction
from wordgames.solver.feedback import Words, as_words, fitting, patterns_of
from wordgames.solver.notation import read_clue
from wordgames.solver.position import Position
from wordgames.solver.search import best_guess
from wordgames.solver.spelling import capitals, is_word, scripts, spell
from wordgames.solver.strategies import Strategy

__all__ = ["Solver", "SolverError", "Strategy", "Suggestion"]

MAX_WORDS = 200_000
# The longest word whose patterns fit 64 bits.
MAX_LENGTH = 40

_BUDGET_PER_CANDIDATE = 320_000
# Hard mode has traps that only a wide search sees.
_HARD_BUDGET_PER_CANDIDATE = 900_000
_RESERVE_PER_CANDIDATE = 3_000_000
_MAX_BUDGET = 750_000_000


class SolverError(ValueError):
    """A list, word or clue that the solver cannot use. The message names the cause."""


@dataclass(frozen=True)
class Suggestion:
    """`word` is None when nothing fits. `wider`: no listed answer fits, so `candidates` are guess words.

    Where some candidates are likelier than others, `likeliest` has the first few with their chances.
    """

    word: str | None
    candidates: tuple[str, ...]
    score: int
    wider: bool
    likeliest: tuple[tuple[str, float], ...] = field(default=(), repr=False)


class Solver:
    """Plays for `answers`, all equally likely, and may probe with `guesses` too.

    Words may come in any letter case and order, and go out in lower case. Raises SolverError for lists that
    are empty, too large or of mixed lengths, an opener that is not a word of their kind, and an unknown
    strategy.
    """

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        *,
        opener: str | None = None,
        tries: int = MAX_GUESSES,
        hard: bool = False,
        strategy: Strategy | str = Strategy.BEST,
    ) -> None:
        listed = sorted(set(map(spell, answers)))
        # Answers come first, so that ties go to the more familiar words.
        playable = listed + sorted(set(map(spell, guesses)).difference(listed))
        if not listed:
            raise SolverError("There are no answers to choose from.")
        if tries < 1:
            raise SolverError("A game needs at least one try.")
        if strategy not in list(Strategy):
            raise SolverError(f"The strategy is {' or '.join(Strategy)}, not {strategy!r}.")
        _check(playable)
        self.length = len(listed[0])
        self.tries = tries
        self._strategy = Strategy(strategy)
        self._scripts = scripts("".join(playable))
        self._start = Position(as_words(listed, self.length), as_words(playable, self.length), tries, hard)
        try:
            self._opener = None if opener is None else self.read_word(opener)
        except SolverError as error:
            raise SolverError(f"The opener cannot be played: {error}") from None

    def __contains__(self, word: str) -> bool:
        return self.spell(word) in self._start.guesses

    def spell(self, text: str) -> str:
        """As the lists have it."""
        return spell(text)

    def read_word(self, text: str) -> str:
        """A word that could be played, listed or not. Raises SolverError for any other text."""
        word = self.spell(text)
        if not is_word(word):
            raise SolverError(f"{text[:MAX_LENGTH]!r} is not one word of letters.")
        shown = capitals(word[:MAX_LENGTH])
        if len(word) != self.length:
            raise SolverError(f"{shown} has {len(word)} letters, and the answers have {self.length}.")
        if not scripts(word) <= self._scripts:
            raise SolverError(f"{shown} has letters of another alphabet than the answers.")
        return word

    def suggest(
        self,
        rows: Iterable[tuple[str, str | Clue]] = (),
        *,
        refused: Collection[str] = (),
        progress: Callable[[float], None] | None = None,
    ) -> Suggestion:
        """The next guess after rows such as `("salet", "bbbby")`, never one of the `refused` words.

        `progress` hears how far a long search has got, from 0 to 1. Raises SolverError for a row that is
        malformed or contradicts the others.
        """
        played = self._read_rows(rows)
        banned = as_words((self.read_word(word) for word in refused), self.length)
        answers, guesses = _without(self._start.candidates, banned), _without(self._start.guesses, banned)
        position = replace(self._start, candidates=answers, guesses=guesses).after(played)
        wider = not len(position.candidates)
        if wider:
            position = replace(position, candidates=fitting(position.guesses, played))
        if not len(position.candidates):
            return Suggestion(None, (), 0, wider)
        if played or self._opening(progress) in banned:
            word = self._choose(position, progress)
        else:
            word = self._opening()
        return Suggestion(word, tuple(position.candidates.tolist()), frequency.score(word, played), wider)

    def evaluate(self) -> Iterator[tuple[str, ...]]:
        """For each answer, the guesses that `suggest` leads to. A lost game goes on to its end."""
        pending: list[tuple[tuple[str, ...], Position]] = [((), self._start)]
        while pending:
            played, position = pending.pop()
            guess = self._choose(position) if played else self._opening()
            shown = patterns_of(guess, position.candidates)
            for pattern in np.unique(shown):
                group = position.candidates[shown == pattern]
                answer = str(group[0])
                if answer == guess:
                    yield (*played, guess)
                elif len(group) == 1:
                    yield (*played, guess, answer)
                else:
                    row = guess, colour(answer, guess)
                    pending.append(((*played, guess), replace(position, candidates=group).after([row])))

    def play(self, targets: Iterable[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each target with the guesses that `suggest` leads to, which lack it if no list has it."""
        pending: list[tuple[tuple[Row, ...], list[str]]] = [((), list(map(self.read_word, targets)))]
        while pending:
            rows, words = pending.pop()
            played, guess = tuple(word for word, _ in rows), self.suggest(rows).word
            groups: dict[Row, list[str]] = {}
            for word in words:
                if guess is None:
                    yield word, played
                elif guess == word:
                    yield word, (*played, guess)
                else:
                    groups.setdefault((guess, colour(word, guess)), []).append(word)
            pending += (((*rows, row), group) for row, group in groups.items())

    @property
    def answers(self) -> list[str]:
        return list(self._start.candidates.tolist())

    def _read_rows(self, rows: Iterable[tuple[str, str | Clue]]) -> list[Row]:
        played = []
        for number, (word, response) in enumerate(rows, 1):
            clue = read_clue(response) if isinstance(response, str) else response
            if clue is None or len(clue) != self.length:
                raise SolverError(f"Row {number} needs one of b, y and g for each of {self.length} letters.")
            played.append((self.read_word(word), clue))
        if (index := contradiction(played)) is not None:
            raise SolverError(f"Row {index + 1} is impossible: no word could have given these responses.")
        return played

    def _opening(self, progress: Callable[[float], None] | None = None) -> str:
        if self._opener is None:
            self._opener = self._choose(self._start, progress)
        return self._opener

    def _choose(self, position: Position, progress: Callable[[float], None] | None = None) -> str:
        if self._strategy is Strategy.FREQUENCY:
            choose = frequency.opener if position.tries == self.tries else frequency.follow_up
            return choose(position.candidates.tolist())
        count = len(position.candidates)
        each = _HARD_BUDGET_PER_CANDIDATE if position.hard else _BUDGET_PER_CANDIDATE
        budget = min(_MAX_BUDGET, each * count)
        reserve = min(_MAX_BUDGET, _RESERVE_PER_CANDIDATE * count)
        return best_guess(position, budget, reserve, progress)


def _check(words: Sequence[str]) -> None:
    if len(words) > MAX_WORDS:
        raise SolverError(f"The lists hold {len(words):,} words, and the solver takes at most {MAX_WORDS:,}.")
    for word in words:
        if not is_word(word):
            raise SolverError(f"{word[:MAX_LENGTH]!r} is not one word of letters.")
        if len(word) > MAX_LENGTH:
            raise SolverError(f"A word has {len(word)} letters, and the solver takes at most {MAX_LENGTH}.")
        if len(word) != len(words[0]):
            raise SolverError(f"{capitals(words[0])} and {capitals(word)} differ in length.")


def _without(words: Words, banned: Words) -> Words:
    return words[~np.isin(words, banned)]
