"""Judges a finished game by what its player could know: the colours so far, and which words are familiar."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from wordgames.engine.wordle import Row, Wordle
from wordgames.solver.advice.pool import Pool, strictly_playable
from wordgames.solver.feedback import Words, as_words, fitting
from wordgames.solver.review.faults import contrast
from wordgames.solver.review.judgement import NAMED, Counted, Judgement, Lesson, Mark, Option, Reason, Step
from wordgames.solver.review.measure import Measure

# No advice could have improved on a win this quick.
_QUICK_WIN = 2
# A word that may win is advised before a stronger one that cannot, if it gains this much skill.
_CLEAR_GAIN = 20


class _Leaders(NamedTuple):
    """The best words that may be advised: of those that may win, and of all."""

    fitting: list[str]
    overall: list[str]


class Reviewer:
    """Advises common words, another only when no common one fits, and never a blocked one."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._common, self._blocked = pool.words[pool.common], pool.words[pool.blocked]
        self._words = cache(self._counted_words)
        self._openers = cache(lambda counted: self._leaders(Measure(self._words(counted), ()), strict=False))

    def review(self, game: Wordle, challenge: bool = False) -> Judgement:
        """For a game that is won or not. Its answer is a likely word even if the lists have lost it."""
        counted = self._counted(game.answer, challenge)
        likely = self._words(counted)
        if game.answer not in likely:
            likely = np.concatenate([likely, as_words([game.answer], game.size)])
        judged = not game.won or len(game.guesses) > _QUICK_WIN
        steps, lessons = [], []
        for index, row in enumerate(game.rows):
            measure = Measure(likely, game.rows[:index])
            played, skill = measure.option(row[0]), None
            if judged and played.word != game.answer:
                leaders = self._leaders(measure, game.strict) if index else self._openers(counted)
                skill, lesson = _judge(measure, played, leaders, game.answer)
                if lesson:
                    lessons.append((skill, index, lesson))
            likely = fitting(likely, [row])
            steps.append(_step(played, row, len(measure.likely), likely, skill))
        return Judgement(counted, tuple(steps), min(lessons)[-1] if lessons else None)

    def _counted(self, answer: str, challenge: bool) -> Counted:
        """If the answer is a rarer word, its like count too: the player could not have told it from them."""
        usual = Counted.KNOWN if challenge else Counted.FAMILIAR
        return next((it for it in Counted if it <= usual and answer in self._words(it)), usual)

    def _counted_words(self, counted: Counted) -> Words:
        """Nobody knows our list of answers, so all of these are taken to be equally likely."""
        pool = self._pool
        allowed = pool.safe if counted is Counted.FAMILIAR else ~pool.blocked
        return pool.words[pool.common | (allowed & (pool.weights >= counted))]

    def _leaders(self, measure: Measure, strict: bool) -> _Leaders:
        may_win = fitting(self._common, measure.rows)
        if not len(may_win):
            may_win = measure.likely[~np.isin(measure.likely, self._blocked)]
        best = measure.leaders(may_win)
        if len(measure.likely) <= 2:
            return _Leaders(best, best)
        playable = strictly_playable(self._common, measure.rows if strict else ())
        return _Leaders(best, sorted(dict.fromkeys(best + measure.leaders(playable)), key=measure.leaves))


def _step(played: Option, row: Row, before: int, left: Words, skill: int | None) -> Step:
    named = tuple(sorted(left.tolist())) if len(left) <= NAMED else ()
    return Step(played, row[1], before, len(left), named, skill)


def _judge(
    measure: Measure, played: Option, leaders: _Leaders, answer: str
) -> tuple[int | None, Lesson | None]:
    """A guess's skill, and its lesson. It is marked below good only if a lesson can say why."""
    if not leaders.fitting:
        return None, None
    skill = measure.skill(played.word, leaders.overall[0])
    if skill >= Mark.GOOD:
        return skill, None
    for word in _better_words(measure, leaders, skill, answer):
        better = measure.option(word)
        fault = contrast(played, better, measure.rows, len(measure.likely))
        repeats = fault and fault.reason is Reason.REPEATED_LETTER
        # To advise the answer sounds like hindsight, unless the point is to play a word that may win.
        if word == answer and (repeats or not fault):
            continue
        # A repeat that the answer shares has told the player something, so numbers make the point better.
        if fault and repeats and answer.count(fault.letter) > 1:
            fault = None
        if fault or better.leaves < played.leaves:
            checks = "" if better.fits else _checks(word, measure)
            return skill, Lesson(len(measure.rows), better, fault, checks)
    return int(Mark.GOOD), None


def _better_words(measure: Measure, leaders: _Leaders, skill: int, answer: str) -> Iterator[str]:
    """In the order in which a casual player would take them: words that may win come first."""
    for words, least in (
        (leaders.fitting, max(Mark.GOOD, skill + _CLEAR_GAIN)),
        (leaders.overall, skill + 1),
    ):
        for word in sorted(words, key=lambda it: it == answer):
            if measure.skill(word, leaders.overall[0]) >= least:
                yield word


def _checks(word: str, measure: Measure) -> str:
    tried, likely = "".join(guess for guess, _ in measure.rows), measure.likely.tolist()
    untried = (letter for letter in dict.fromkeys(word) if letter not in tried)
    return "".join(letter for letter in untried if len({letter in other for other in likely}) > 1)
