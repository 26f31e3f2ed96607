"""A review in plain sentences, which the chat and the Mini App both show. There is no markup in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordgames.engine.wordle import Clue, Wordle
from wordgames.i18n import _, ngettext
from wordgames.solver.reports import TOP_MARK, Review, Step
from wordgames.views.reasons import figure, listed, reason

# A guess with this much skill needs no lesson.
SOUND_GUESS = 85
GOOD_GAME = 80

# With more words left than this, examples tell nothing.
_FEW_WORDS = 30


@dataclass(frozen=True)
class Remark:
    """What one guess `did`, and `advice` on what was better and why. `before` and `after` count words."""

    word: str
    clue: Clue
    did: str
    advice: str
    best: str | None
    before: int
    after: int
    skill: int
    luck: int | None
    marks: str
    weakest: bool


@dataclass(frozen=True)
class Commentary:
    """In the order of reading. A sentence that does not apply is empty, and words are in capitals."""

    verdict: str
    lesson: str
    guesses: tuple[Remark, ...]
    skill: int | None
    luck: int | None
    marks: str
    meaning: str
    solver_line: tuple[str, ...]
    solver_way: str


def commentary(game: Wordle, report: Review, timed_out: bool = False) -> Commentary:
    misses = [step for step in report.steps if step.played.word != game.answer and step.skill < SOUND_GUESS]
    weakest = min(misses, key=lambda step: step.skill, default=None)
    marks = meaning = ""
    if report.skill is not None:
        marks = _("Whole game: {marks}").format(marks=_marks(report.skill, report.luck).lower())
        meaning = _(
            "Skill is how well you chose your word, from what you knew. "
            "Luck is how much chance helped: 50 is average. Both go up to 99."
        )
    return Commentary(
        verdict=_verdict(game, report, timed_out),
        lesson=_lesson(game, report.steps, weakest),
        guesses=tuple(_remark(game, step, step is weakest) for step in report.steps),
        skill=report.skill,
        luck=report.luck,
        marks=marks,
        meaning=meaning,
        solver_line=tuple(map(str.upper, report.solver_line)),
        solver_way=_solver_way(game, report.solver_line),
    )


def _verdict(game: Wordle, report: Review, timed_out: bool) -> str:
    count = len(report.steps)
    sound = all(step.skill >= SOUND_GUESS for step in report.steps)
    if not count:
        return (
            _("Time ran out before your first guess.") if timed_out else _("You made no guess in this game.")
        )
    if game.won and count == 1:
        return _("Solved with the very first guess. What luck!")
    if game.won and sound:
        words = ngettext("Well played: solved in {n} guess.", "Well played: solved in {n} guesses.", count)
    elif game.won and (report.skill or 0) >= GOOD_GAME:
        words = ngettext("A good game: solved in {n} guess.", "A good game: solved in {n} guesses.", count)
    elif game.won:
        words = ngettext(
            "Solved in {n} guess, with room to improve.",
            "Solved in {n} guesses, with room to improve.",
            count,
        )
    elif game.over:
        words = _("Not solved, but that was bad luck.") if sound else _("Not solved this time.")
    elif timed_out:
        words = ngettext("Time ran out after {n} guess.", "Time ran out after {n} guesses.", count)
    else:
        words = ngettext(
            "You stopped after {n} guess, with tries to spare.",
            "You stopped after {n} guesses, with tries to spare.",
            count,
        )
    return words.format(n=count)


def _lesson(game: Wordle, steps: Sequence[Step], weakest: Step | None) -> str:
    if weakest:
        if steps[-1].skill < weakest.skill:
            words = _("Of your misses, the weakest was guess {number}, {word}.")
        else:
            words = _("Your weakest was guess {number}, {word}.")
        named = words.format(
            number=game.guesses.index(weakest.played.word) + 1, word=weakest.played.word.upper()
        )
        return f"{named} {reason(game, weakest).short}".strip()
    if len(steps) < 2:
        return ""
    if steps[-1].skill < SOUND_GUESS:
        return _("Your last guess was a gamble, and it paid off.")
    return _("Every guess was the best that I found, or close to it.")


def _remark(game: Wordle, step: Step, weakest: bool) -> Remark:
    won = step.played.word == game.answer
    best = step.better.word.upper() if step.better and not won else None
    if won:
        gamble = step.skill < SOUND_GUESS and len(game.guesses) > 1
        advice = _("It was a gamble, and it paid off.") if gamble else ""
    elif step.skill == TOP_MARK:
        advice = _("I found no better guess.")
    elif step.skill >= SOUND_GUESS:
        advice = _("Almost as good as my choice, {best}.").format(best=best) if best else ""
    else:
        advice = reason(game, step).full
    return Remark(
        word=step.played.word.upper(),
        clue=step.clue,
        did=_found(step) if won else _narrowed(step),
        advice=advice,
        best=best,
        before=step.before,
        after=step.after,
        skill=step.skill,
        luck=step.luck,
        marks=_marks(step.skill, step.luck),
        weakest=weakest,
    )


def _found(step: Step) -> str:
    if step.before == 1:
        return _("The only word left, and you found it.")
    words = ngettext(
        "You found it among {n} possible word.", "You found it among {n} possible words.", step.before
    )
    return words.format(n=figure(step.before))


def _narrowed(step: Step) -> str:
    if step.after == step.before:
        return _("It ruled out no word.")
    if step.after == 1 and step.left:
        words = _("It cut {before} possible words to one: {words}.")
    elif step.after == len(step.left):
        words = _("It cut {before} possible words to {after}: {words}.")
    elif step.after <= _FEW_WORDS and step.left:
        words = _("It cut {before} possible words to {after}, such as {words}.")
    else:
        words = _("It cut {before} possible words to {after}.")
    return words.format(before=figure(step.before), after=figure(step.after), words=listed(step.left))


def _solver_way(game: Wordle, line: Sequence[str]) -> str:
    if not line:
        return ""
    if line[-1] == game.answer:
        words = _("I would have played {words}.")
    else:
        words = _("I would have played {words}, and not found it.")
    return words.format(words=" → ".join(line).upper())


def _marks(skill: int, luck: int | None) -> str:
    words = _("Skill {skill}") if luck is None else _("Skill {skill} · luck {luck}")
    return words.format(skill=skill, luck=luck)
