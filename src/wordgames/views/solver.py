"""The chat's solver, step by step."""

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import SIZES
from wordgames.i18n import _, ngettext
from wordgames.model.rounds import Round
from wordgames.services.solving import Puzzle
from wordgames.solver.reports import Advice
from wordgames.views import rounds, text
from wordgames.views.buttons import ReviewRound, SolverStep, button, go


def lengths() -> View:
    words = _(
        "🧠 <b>Solver</b>\nI can help with a Wordle that you are playing somewhere "
        "else. How long is the word?"
    )
    return View(
        words, [[go(text.letters(size), "solve", str(size)) for size in SIZES], [rounds.menu_button()]]
    )


def not_now(round_: Round) -> View:
    return View(
        _("The solver stays out of games for points. Finish your Wordle first."),
        [[rounds.resume_button(round_)]],
    )


def busy(again: SolverStep | ReviewRound) -> View:
    return View(_("The solver is busy right now. Try again in a moment."), [[button(_("Try again"), again)]])


def advice(puzzle: Puzzle, found: Advice, high_contrast: bool) -> View:
    if not found.word:
        words = _("No word that I know fits these colours. Check them, and undo the row that is wrong.")
        return _page(puzzle, high_contrast, words, _closing(puzzle))
    fitting = ngettext("{n} word fits", "{n} words fit", found.candidates).format(n=found.candidates)
    if puzzle.rows and found.examples:
        fitting += f": {text.listed(found.examples)}" + (
            "…" if found.candidates > len(found.examples) else "."
        )
    else:
        fitting += "."
    wider = _("None of my usual answers fits, so I looked among rarer words.") if found.wider else ""
    if puzzle.closed:
        return _page(
            puzzle, high_contrast, text.lines(_("That was the last try."), wider, fitting), _closing(puzzle)
        )
    if found.candidates == 1:
        play = _("It must be <b>{word}</b>.")
    else:
        play = text.lines(fitting, _("Try <b>{word}</b>."))
    how = _(
        "Tap its letters until they have your game's colours, then Done. If you played another word, type it."
    )
    words = text.paragraphs(text.lines(wider, play.format(word=found.word.upper())), f"<i>{how}</i>")
    return _page(puzzle, high_contrast, words, palette(puzzle, found.word, high_contrast))


def draft(puzzle: Puzzle, word: str, high_contrast: bool) -> View:
    words = _("Tap the letters of <b>{word}</b> until they have your game's colours, then Done.")
    return _page(puzzle, high_contrast, words.format(word=word.upper()), palette(puzzle, word, high_contrast))


def impossible(puzzle: Puzzle, row: int, high_contrast: bool) -> View:
    words = _("Row {row}, {word}, is impossible: no word could give these colours. Undo it and check them.")
    return _page(
        puzzle, high_contrast, words.format(row=row + 1, word=puzzle.rows[row][0].upper()), _closing(puzzle)
    )


def solved(puzzle: Puzzle, high_contrast: bool) -> View:
    return _page(puzzle, high_contrast, _("🎉 Solved!"), _closing(puzzle))


def palette(puzzle: Puzzle, word: str, high_contrast: bool) -> Keyboard:
    tiles = [
        button(
            text.mark(colour, high_contrast) + word[position].upper(),
            SolverStep(action="colour", step=puzzle.step, word=word, position=position),
        )
        for position, colour in enumerate(puzzle.clue_for(word))
    ]
    done = button(_("✅ Done"), SolverStep(action="done", step=puzzle.step, word=word), "primary")
    suggest = button(_("🧠 Suggest"), SolverStep(action="advise", step=puzzle.step))
    return [tiles, [*_undo(puzzle), done], [suggest, rounds.menu_button()]]


def _undo(puzzle: Puzzle) -> list[Json]:
    return [button(_("↩️ Undo"), SolverStep(action="undo", step=puzzle.step))] if puzzle.rows else []


def _closing(puzzle: Puzzle) -> Keyboard:
    return [_undo(puzzle), [go(_("🧠 Another word"), "solve"), rounds.menu_button()]]


def _page(puzzle: Puzzle, high_contrast: bool, words: str, keyboard: Keyboard) -> View:
    title = f"<b>{_('🧠 Solver')}</b> · {text.letters(puzzle.length)} · {text.language(puzzle.language)}"
    rows = text.lines(*(text.row(row, high_contrast) for row in puzzle.rows))
    return View(text.paragraphs(title, rows, words), keyboard)
