"""The solver of the command line when it is given no answer list: the chat's coach, behind `Solver`."""

from collections.abc import Callable, Collection, Iterable, Iterator

from wordgames.engine.lexicon import Lexicon
from wordgames.engine.weights import Weights
from wordgames.engine.wordle import MAX_GUESSES, Clue, Row
from wordgames.solver import frequency
from wordgames.solver.advice.coach import Coach
from wordgames.solver.advice.pool import Pool
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.solver.api import Solver, Strategy, Suggestion
from wordgames.solver.feedback import as_words


class WeighingSolver(Solver):
    """Any accepted word may be the answer, as likely as its weight says. It may probe with `guesses` too."""

    def __init__(
        self,
        lexicon: Lexicon,
        length: int,
        weights: Weights,
        guesses: Collection[str] = (),
        *,
        opener: str | None = None,
        tries: int = MAX_GUESSES,
        hard: bool = False,
        strategy: Strategy = Strategy.BEST,
    ) -> None:
        self._alphabet = lexicon.alphabet
        guesses = [*map(self.spell, guesses)]
        super().__init__(
            lexicon.answers[length], guesses, opener=opener, tries=tries, hard=hard, strategy=strategy
        )
        self._pool = Pool.of(Vocabulary.of(lexicon, length, weights)).including(as_words(guesses, length))
        self._coach = Coach(self._pool, tries, hard, guesses)

    def __contains__(self, word: str) -> bool:
        return self.spell(word) in self._pool.words

    def spell(self, text: str) -> str:
        return self._alphabet.fold(text)

    def suggest(
        self,
        rows: Iterable[tuple[str, str | Clue]] = (),
        *,
        refused: Collection[str] = (),
        progress: Callable[[float], None] | None = None,
    ) -> Suggestion:
        played = self._read_rows(rows)
        banned = frozenset(map(self.read_word, refused))
        fitting = self._pool.fitting(played).without(banned)
        candidates = fitting.advisable()
        if not candidates:
            return Suggestion(None, (), 0, wider=False)
        if not played and self._opener and self._opener not in banned:
            word = self._opener
        elif self._strategy is Strategy.FREQUENCY:
            word = _by_frequency(candidates, played)
        else:
            word = self._coach.advise(played, banned).word or ""
        words = tuple(fitting.words.tolist())
        return Suggestion(word, words, frequency.score(word, played), False, fitting.likeliest())

    def evaluate(self) -> Iterator[tuple[str, ...]]:
        """Plays the lexicon's own answers."""
        return (game for _, game in self.play(self.answers))


def _by_frequency(candidates: Pool, played: list[Row]) -> str:
    """Unwordle's method knows no weights, so it gets the common words, or failing those the likely ones."""
    words = sorted((candidates[candidates.common] or candidates.likely()).words.tolist())
    return frequency.follow_up(words) if played else frequency.opener(words)
