"""A judgement in plain sentences, which the chat and the Mini App both show. There is no markup in them."""

from dataclasses import dataclass

from wordgames.engine.wordle import MAX_GUESSES, Clue, Wordle
from wordgames.i18n import _, ngettext
from wordgames.solver.review.judgement import QUICK_WIN, Counted, Judgement, Lesson, Option, Step
from wordgames.views import text
from wordgames.views.coach.reasons import Spelling, figure, worded


@dataclass(frozen=True)
class Tip:
    """The lesson, which is about the guess at `index`."""

    index: int
    better: str
    headline: str
    why: str


@dataclass(frozen=True)
class Remark:
    """What one guess `did`. Only the lesson's guess has a `mark`."""

    word: str
    clue: Clue
    mark: str
    did: str


@dataclass(frozen=True)
class Commentary:
    """In the order of reading. A sentence that does not apply is empty, and words are in capitals.

    What follows the `fold` is hidden at first.
    """

    answer: str
    verdict: str
    praise: str
    tip: Tip | None
    fold: str
    start: str
    guesses: tuple[Remark, ...]
    footnote: str


def commentary(game: Wordle, judgement: Judgement, timed_out: bool = False) -> Commentary:
    steps, lesson, spelled = judgement.steps, judgement.lesson, judgement.spelled
    answer = spelled(game.answer).upper()
    revealed = "" if game.won else _("The answer was {word}.").format(word=answer)
    return Commentary(
        answer=answer,
        verdict=f"{_verdict(game, timed_out)} {revealed}".strip(),
        praise="" if lesson else _praise(game, steps),
        tip=_tip(steps[lesson.index], lesson, spelled) if lesson else None,
        fold=_("Guess by guess"),
        start=_start(steps[0].before) if steps else "",
        guesses=tuple(_remark(game, judgement, index) for index in range(len(steps))),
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
        words = _("You ran out of guesses.")
    elif timed_out:
        words = ngettext("Time ran out after {n} guess.", "Time ran out after {n} guesses.", count)
    else:
        words = ngettext("You stopped after {n} guess.", "You stopped after {n} guesses.", count)
    return words.format(n=count)


def _praise(game: Wordle, steps: tuple[Step, ...]) -> str:
    misses = [step for step in steps if step.played.word != game.answer]
    if game.won and len(steps) <= QUICK_WIN:
        return _("It hardly gets better than that!")
    if not misses or not all(step.mark or step.did_well for step in misses):
        return ""
    if len(steps) > 1 and any(step.did_well or not step.played.fits for step in misses):
        closer = all(step.after < step.before for step in misses)
        return _("Every guess brought you closer.") if closer else ""
    if game.won:
        return _("Well played: every guess was a good choice.")
    return _("Still, every guess was a good choice.") if len(misses) > 1 else _("It was a good start.")


def _tip(step: Step, lesson: Lesson, spelled: Spelling) -> Tip:
    return Tip(lesson.index, lesson.better.word.upper(), *worded(step, lesson, spelled))


def _start(count: int) -> str:
    """It has no full stop, since a folded quote may add dots of its own."""
    words = ngettext("{n} likely word at the start", "{n} likely words at the start", count)
    return words.format(n=figure(count))


def _footnote(judgement: Judgement) -> str:
    if judgement.counted is Counted.ALL:
        counted = _("The answer is a rare word, so all words are counted.")
    else:
        counted = _("Only likely answers are counted. Other words may fit too.")
    return f"{_('A review gives only one tip.')} {counted}" if judgement.lesson else counted


def _remark(game: Wordle, judgement: Judgement, index: int) -> Remark:
    """A mark with no reason only puzzles, and so does its absence: only the lesson's guess gets one."""
    step, lesson = judgement.steps[index], judgement.lesson
    taught = lesson if lesson and lesson.index == index else None
    if step.played.word == game.answer:
        did = _("That is the word!")
    elif index + 1 == MAX_GUESSES:
        did = _last_try(step.played)
    else:
        average = _against_average(step) if taught and not taught.fault else ""
        did = f"{_narrowed(step, judgement.spelled)} {average}".strip()
    return Remark(step.played.word.upper(), step.clue, _("Could be better") if taught else "", did)


def _against_average(step: Step) -> str:
    """The lesson says what the guess leaves on average, which its own count would seem to dispute."""
    if step.after in (step.played.leaves, step.before):
        return ""
    if step.after > step.played.leaves:
        words = _("This time it left more than its average of {n}.")
    else:
        words = _("This time it left fewer than its average of {n}.")
    return words.format(n=figure(step.played.leaves))


def _narrowed(step: Step, spelled: Spelling) -> str:
    if step.after == step.before > 1:
        return _("It ruled out none of the likely words.")
    if step.left:
        words = ngettext("{n} likely word left: {words}.", "{n} likely words left: {words}.", step.after)
    else:
        words = ngettext("{n} likely word left.", "{n} likely words left.", step.after)
    return words.format(n=figure(step.after), words=text.listed(map(spelled, step.left)))


def _last_try(played: Option) -> str:
    """What it narrowed down no longer matters."""
    if played.likely:
        return _("It could have been the answer.")
    return _("It fitted, but was an unlikely answer.") if played.fits else _("It could not be the answer.")
