"""Judges a finished game by what its player could know: the colours so far, and which words are familiar."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from wordgames.engine.wordle import Wordle
from wordgames.solver.advice.pool import Pool, strictly_playable
from wordgames.solver.feedback import Words, as_words, fitting
from wordgames.solver.review.faults import contrast
from wordgames.solver.review.judgement import NAMED, QUICK_WIN, Counted, Judgement, Lesson, Mark, Reason, Step
from wordgames.solver.review.measure import Measure

# A word that may win is advised before a stronger one that cannot, if it gains this much skill.
_CLEAR_GAIN = 20


class _Leaders(NamedTuple):
    """The best words that may be advised: of those that may win, and of all."""

    fitting: list[str]
    overall: list[str]


class Reviewer:
    """Advises common words, another only when no common one fits, and never a blocked one."""

    def __init__(self, pool: Pool, spellings: Mapping[str, str]) -> None:
        self._pool, self._spellings = pool, spellings
        self._common, self._blocked = pool.words[pool.common], pool.words[pool.blocked]
        self._words = cache(self._counted_words)
        self._openers = cache(lambda counted: self._leaders(Measure(self._words(counted), ()), strict=False))

    def review(self, game: Wordle, challenge: bool = False) -> Judgement:
        """For a game that is won or not. If its answer is a rarer word, the like of it count too."""
        counted = next((it for it in Counted if game.answer in self._words(it)), Counted.COMMON)
        likely = self._likely(game, counted, challenge)
        quick_win = game.won and len(game.guesses) <= QUICK_WIN
        steps, lessons = [], []
        for index, row in enumerate(game.rows):
            measure = Measure(likely, game.rows[:index])
            likely = fitting(likely, [row])
            named = tuple(sorted(likely.tolist())) if len(likely) <= NAMED else ()
            step = Step(measure.option(row[0]), row[1], len(measure.likely), len(likely), named, None)
            if row[0] != game.answer:
                leaders = self._leaders(measure, game.strict) if index else self._openers(counted)
                judged, lesson = _judge(measure, step, leaders, game.answer)
                step = step if lesson and quick_win else judged
                if lesson and not quick_win:
                    lessons.append((step.skill, index, lesson))
            steps.append(step)
        lesson = min(lessons)[-1] if lessons else None
        return Judgement(counted, tuple(steps), lesson, self._spelled(game, steps, lesson))

    def _spelled(self, game: Wordle, steps: list[Step], lesson: Lesson | None) -> dict[str, str]:
        words = [game.answer, *game.guesses, *(word for step in steps for word in step.left)]
        words += [lesson.better.word] if lesson else []
        return {word: self._spellings[word] for word in words if word in self._spellings}

    def _likely(self, game: Wordle, counted: Counted, challenge: bool) -> Words:
        """Nobody knows our list of answers, so a familiar word that the player tried counts as well.

        So does the answer, even if the lists have lost it.
        """
        words, fair = self._words(counted), self._words(Counted.KNOWN if challenge else Counted.FAMILIAR)
        own = {game.answer, *(guess for guess in game.guesses if guess in fair)}
        added = sorted(word for word in own if word not in words)
        return np.concatenate([words, as_words(added, game.size)]) if added else words

    def _counted_words(self, counted: Counted) -> Words:
        """All of these are taken to be equally likely."""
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
        return _Leaders(best, sorted(dict.fromkeys(best + measure.leaders(playable)), key=measure.cost))


def _judge(measure: Measure, step: Step, leaders: _Leaders, answer: str) -> tuple[Step, Lesson | None]:
    """A guess is marked below good only if a lesson can say why, and its own row bears the lesson out."""
    if not leaders.fitting:
        return step, None
    word, best = step.played.word, leaders.overall[0]
    skill = measure.skill(word, best)
    if skill >= Mark.GOOD:
        return replace(step, skill=skill), None
    lesson = _lesson(measure, step, _better_words(measure, leaders, skill, answer), answer)
    enough = max(1, lesson.better.leaves) if lesson else 1
    narrowed = measure.spare and step.after < step.before
    if narrowed and (step.after <= enough or measure.result(step.after, best) >= Mark.GOOD):
        return replace(step, did_well=True), None
    return replace(step, skill=skill if lesson else int(Mark.GOOD)), lesson


def _lesson(measure: Measure, step: Step, better_words: Iterator[str], answer: str) -> Lesson | None:
    for word in better_words:
        better = measure.option(word)
        fault = contrast(step.played, better, measure)
        reason = fault and fault.reason
        # To advise the answer sounds like hindsight, unless the point is to play a word that may win.
        if word == answer and reason in (None, Reason.REPEATED_LETTER, Reason.ONE_BY_ONE):
            continue
        if fault or better.leaves < step.played.leaves:
            checks = "" if fault and better.fits else _checks(word, step.played.word, measure)
            return Lesson(len(measure.rows), better, fault, checks)
    return None


def _better_words(measure: Measure, leaders: _Leaders, skill: int, answer: str) -> Iterator[str]:
    """In the order in which a casual player would take them: words that may win come first."""
    for words, least in (
        (leaders.fitting, max(Mark.GOOD, skill + _CLEAR_GAIN)),
        (leaders.overall, skill + 1),
    ):
        for word in sorted(words, key=lambda it: it == answer):
            if measure.skill(word, leaders.overall[0]) >= least:
                yield word


def _checks(word: str, played: str, measure: Measure) -> str:
    tried = played + "".join(guess for guess, _ in measure.rows)
    untried = "".join(letter for letter in dict.fromkeys(word) if letter not in tried)
    return measure.telling_more(untried, played)
