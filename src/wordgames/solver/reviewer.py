"""Grades a finished game by what its player could know: the colours so far, and which words are familiar."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from statistics import mean

import numpy as np

from wordgames.engine.weights import TOP_WEIGHT
from wordgames.engine.wordle import MAX_GUESSES, Row, Wordle, colour
from wordgames.solver import grading
from wordgames.solver.feedback import as_words, patterns_of
from wordgames.solver.forecast import Forecast, joined
from wordgames.solver.pool import Pool, strictly_playable
from wordgames.solver.reports import TOP_MARK, Prospect, Review, Step

# Nobody knows our answer list, so all words from this weight up are equally likely.
_FAMILIAR = 200
# A friend may pick any word, a plural too.
_FAMILIAR_IN_A_CHALLENGE = 20
_NAMED = 3


class Reviewer:
    """Advises common words, and another only when there is no way round it. Never names a blocked word."""

    def __init__(self, pool: Pool, challenge: bool = False) -> None:
        share = (pool.weights / (_FAMILIAR_IN_A_CHALLENGE if challenge else _FAMILIAR)).clip(max=1)
        self._pool = pool.weighed(np.where(pool.common, TOP_WEIGHT, (TOP_WEIGHT * share**2).clip(min=1)))
        self._common = pool.words[pool.common]
        self._opening = self._forecast(self._pool, (), strict=False)
        # The solver's own games share their early turns, which are the slow ones.
        self._choice = lru_cache(maxsize=1000)(self._choose)

    def review(self, game: Wordle) -> Review:
        """For a game that is won or not. Its words join the candidates if they are no longer accepted."""
        candidates, rows, steps = self._with({game.answer, *game.guesses}), game.rows, []
        for number, row in enumerate(rows):
            steps.append(self._step(candidates, rows[:number], row[0], game))
            candidates = candidates.fitting([row])
        chancy = [step.luck for step in steps if step.luck is not None]
        return Review(
            steps=tuple(steps),
            skill=round(mean(step.skill for step in steps)) if steps else None,
            luck=round(mean(chancy)) if chancy else None,
            solver_line=self._line(game),
        )

    def _with(self, words: Collection[str]) -> Pool:
        lost = [word for word in sorted(words) if word not in self._pool.words]
        return self._pool.including(as_words(lost, len(lost[0]))) if lost else self._pool

    def _forecast(self, candidates: Pool, rows: Sequence[Row], strict: bool) -> Forecast:
        playable = strictly_playable(self._common, rows) if strict else self._common
        if not candidates.common.any():
            rest = candidates if candidates.blocked.all() else candidates[~candidates.blocked]
            likely = rest.likely()
            # Rare words can be told apart with common ones, until one of them has to be played.
            forced = len(likely) == 1 or strict or len(rows) == MAX_GUESSES - 1 or not len(playable)
            playable = joined(likely.words[forced | (likely.weights == TOP_WEIGHT)], playable)
        return Forecast(candidates, playable, MAX_GUESSES - len(rows), strict)

    def _step(self, candidates: Pool, earlier: Sequence[Row], guess: str, game: Wordle) -> Step:
        forecast = self._forecast(candidates, earlier, game.strict) if earlier else self._opening
        best, ideal = forecast.best
        skill = TOP_MARK if guess == best else grading.skill(forecast.odds(guess), ideal)
        clue = colour(game.answer, guess)
        left = candidates.fitting([(guess, clue)])
        named = left.words[((left.weights == TOP_WEIGHT) | (len(left) == 1)) & ~left.blocked]
        return Step(
            played=_prospect(guess, candidates),
            clue=clue,
            before=len(candidates),
            after=len(left),
            left=tuple(named[:_NAMED].tolist()),
            better=None if skill == TOP_MARK or self._blocked(best) else _prospect(best, candidates),
            skill=skill,
            luck=grading.luck(guess, game.answer, candidates) if len(candidates) > 1 else None,
        )

    def _line(self, game: Wordle) -> tuple[str, ...]:
        """The solver's own game, which ends short of an answer that it cannot find or may not name."""
        unlisted = () if game.answer in self._pool.words else (game.answer,)
        line = Wordle(game.answer)
        while not line.over and not self._blocked(word := self._choice(unlisted, game.strict, line.rows)):
            line = Wordle(game.answer, (*line.guesses, word))
        return line.guesses

    def _choose(self, unlisted: tuple[str, ...], strict: bool, rows: tuple[Row, ...]) -> str:
        return (
            self._forecast(self._with(unlisted).fitting(rows), rows, strict) if rows else self._opening
        ).best[0]

    def _blocked(self, word: str) -> bool:
        return word in self._pool.words[self._pool.blocked]


def _prospect(word: str, candidates: Pool) -> Prospect:
    leaves = np.average(grading.leftovers(word, candidates).clip(min=1), weights=candidates.weights)
    shown = patterns_of(word, candidates.likely().words)
    tests = "".join(dict.fromkeys(letter for at, letter in enumerate(word) if np.ptp(shown // 3**at % 3)))
    return Prospect(word, candidates.chance(word), float(leaves), tests)
