"""A judgement in plain sentences, which the chat and the Mini App both show. There is no markup in them."""

from dataclasses import dataclass

from wordgames.engine.wordle import MAX_GUESSES, Clue, Wordle
from wordgames.i18n import _, ngettext
from wordgames.solver.review.judgement import Counted, Judgement, Lesson, Mark, Option, Step
from wordgames.views import text
from wordgames.views.coach.reasons import figure, why


@dataclass(frozen=True)
class Tip:
    """The lesson, which is about the guess at `index`."""

    index: int
    better: str
    headline: str
    why: str


@dataclass(frozen=True)
class Remark:
    """What one guess `did`. Its `mark` is for reading, and `grade` is the same in any language."""

    word: str
    clue: Clue
    grade: str
    mark: str
    did: str


@dataclass(frozen=True)
class Commentary:
    """In the order of reading. A sentence that does not apply is empty, and words are in capitals.

    What follows the `fold` is hidden at first.
    """

    verdict: str
    praise: str
    tip: Tip | None
    fold: str
    start: str
    guesses: tuple[Remark, ...]
    footnote: str


def commentary(game: Wordle, judgement: Judgement, timed_out: bool = False) -> Commentary:
    steps, lesson = judgement.steps, judgement.lesson
    return Commentary(
        verdict=_verdict(game, timed_out),
        praise="" if lesson else _praise(game, steps),
        tip=_tip(steps[lesson.index], lesson, judgement.counted) if lesson else None,
        fold=_("Guess by guess"),
        start=_start(steps[0].before) if steps else "",
        guesses=tuple(_remark(game, step, number) for number, step in enumerate(steps, 1)),
        footnote=_footnote(judgement),
    )


def _verdict(game: Wordle, timed_out: bool) -> str:
    count = len(game.guesses)
    if not count:
        return (
            _("Time ran out before your first guess.") if timed_out else _("You made no guess in this game.")
        )
    if game.won:
        words = ngettext("Solved in {n} guess.", "Solved in {n} guesses.", count)
    elif game.over:
        words = _("Not solved: you ran out of guesses.")
    elif timed_out:
        words = ngettext("Time ran out after {n} guess.", "Time ran out after {n} guesses.", count)
    else:
        words = ngettext("You stopped after {n} guess.", "You stopped after {n} guesses.", count)
    return words.format(n=count)


def _praise(game: Wordle, steps: tuple[Step, ...]) -> str:
    marks = [step.mark for step in steps if step.played.word != game.answer]
    if game.won and not any(marks):
        return _("It hardly gets better than that!")
    if not marks or not all(marks):
        return ""
    if game.won:
        return _("Well played: every guess was a good choice.")
    return _("Still, every guess was a good choice.") if len(marks) > 1 else _("It was a good start.")


def _tip(step: Step, lesson: Lesson, counted: Counted) -> Tip:
    better = lesson.better.word.upper()
    headline = _("Guess {number}: {better} would have been better than {guess}").format(
        number=lesson.index + 1, better=better, guess=step.played.word.upper()
    )
    return Tip(lesson.index, better, headline, why(step, lesson, counted))


def _start(count: int) -> str:
    words = ngettext("{n} likely word at the start.", "{n} likely words at the start.", count)
    return words.format(n=figure(count))


def _footnote(judgement: Judgement) -> str:
    if judgement.counted is Counted.ALL:
        counts = _("The answer is a rare word, so all words are counted.")
    else:
        counts = _("Rare words are not counted.")
    if all(step.mark is None for step in judgement.steps):
        return counts
    return f"{counts} {_('Each guess is judged by what you knew, not by how it turned out.')}"


def _remark(game: Wordle, step: Step, number: int) -> Remark:
    if step.played.word == game.answer:
        did = _("That is the word!")
    elif number == MAX_GUESSES:
        did = _last_try(step.played)
    else:
        did = _narrowed(step)
    grade, mark = ("", "") if step.mark is None else (step.mark.name.lower(), _mark(step.mark))
    return Remark(step.played.word.upper(), step.clue, grade, mark, did)


def _mark(mark: Mark) -> str:
    return {
        Mark.EXCELLENT: _("Excellent choice"),
        Mark.GOOD: _("Good choice"),
        Mark.FAIR: _("So-so choice"),
        Mark.WEAK: _("Weak choice"),
    }[mark]


def _narrowed(step: Step) -> str:
    if step.after == step.before:
        return _("It ruled out none of the likely words.")
    if step.left:
        words = ngettext("{n} likely word left: {words}.", "{n} likely words left: {words}.", step.after)
    else:
        words = ngettext("{n} likely word left.", "{n} likely words left.", step.after)
    words = words.format(n=figure(step.after), words=text.listed(step.left))
    # A low mark beside a fine result would read as a mistake.
    if step.mark in (Mark.WEAK, Mark.FAIR) and 2 * step.after <= step.played.leaves:
        return f"{words} {_('It usually leaves more.')}"
    return words


def _last_try(played: Option) -> str:
    """What it narrowed down no longer matters."""
    if played.likely:
        return _("It could have been the answer.")
    return _("It fitted, but was an unlikely answer.") if played.fits else _("It could not be the answer.")
