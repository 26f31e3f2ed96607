"""A finished Wordle, guess by guess."""

from babel.numbers import format_decimal

from wordgames.delivery.replies import View
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle
from wordgames.i18n import _, spoken
from wordgames.solver.reports import Review, Step
from wordgames.views import rounds, text, wordle
from wordgames.views.buttons import go

GOOD_SKILL = 85


def review(game: Wordle, report: Review, high_contrast: bool) -> View:
    title = _("🔍 <b>Review: {word}</b> · {score}").format(
        word=game.answer.upper(), score=wordle.score(game.won, game.effort)
    )
    marks = legend = ""
    if report.skill is not None:
        luck = "—" if report.luck is None else report.luck
        marks = _("🎓 Skill <b>{skill}</b> · 🍀 luck <b>{luck}</b> (out of 99)").format(
            skill=report.skill, luck=luck
        )
        legend = _("<i>Under each guess: possible answers before → after, and ⭐ the best guess.</i>")
    words = text.paragraphs(
        text.lines(title, marks, legend),
        text.lines(*(_step(step, game, high_contrast) for step in report.steps)),
        text.lines(
            _lesson(report),
            _("🧠 The solver's way: {words}").format(words=" → ".join(report.solver_line).upper()),
        ),
    )
    again = go(_("🔁 Play again"), Wordle.kind, Level.of_size(game.size), style="primary")
    return View(words, [[again, rounds.menu_button()]])


def _step(step: Step, game: Wordle, high_contrast: bool) -> str:
    """Signs stand for the words, so that a guess takes two lines and six of them fit a phone."""
    figures = [f"{step.before} → {'🎯' if step.guess == game.answer else step.after}", f"🎓{step.skill}"]
    if step.before > 1:
        figures.append(f"🍀{step.luck}")
    if step.best != step.guess:
        figures.append(f"⭐{step.best.upper()}")
    return text.lines(text.row((step.guess, step.clue), high_contrast), "  ".join(figures))


def _rounded(average: float) -> str:
    return format_decimal(average, "0.#" if average < 10 else "0", locale=spoken())


def _lesson(report: Review) -> str:
    """One thing to take away: what was wrong with the weakest guess."""
    if not report.steps:
        return _("You made no guess in this game.")
    step = min(report.steps, key=lambda step: step.skill)
    if step.skill >= GOOD_SKILL or step.best == step.guess:
        return _("💡 Well played: every guess was close to the best that I found.")
    index = report.steps.index(step)
    left = report.steps[index - 1].left if index else ()
    yours, best = _rounded(step.guess_after), _rounded(step.best_after)
    few = step.before == len(left)
    narrower = yours != best and step.guess_after > step.best_after
    rare = index > 0 and not step.was_candidate and not step.broke_clues
    if rare and (few or not narrower):
        lesson = _(
            "💡 {guess} fitted the colours, but is not on my list of answers. {best} was the better try."
        )
    elif step.before == 1:
        lesson = _("💡 When you played {guess}, only {best} still fitted the colours.")
    elif few and not step.was_candidate:
        lesson = _("💡 {guess} could not win: only {left} still fitted. {best} was the better try.")
    elif narrower:
        lesson = _(
            "💡 {best} narrows it down more: to {best_after} on average, against {guess_after} for {guess}."
        )
    elif step.broke_clues:
        lesson = _("💡 {guess} did not fit the colours so far. {best} was the better try.")
    else:
        lesson = _("💡 {best} leaves words that are easier to tell apart than {guess} does.")
    return lesson.format(
        guess=step.guess.upper(),
        best=step.best.upper(),
        left=text.listed(left),
        guess_after=yours,
        best_after=best,
    )
