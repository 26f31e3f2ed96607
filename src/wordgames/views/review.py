"""A finished Wordle, guess by guess."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle
from wordgames.i18n import _
from wordgames.views import rounds, text, wordle
from wordgames.views.buttons import go
from wordgames.views.commentary import Commentary, Remark


def review(game: Wordle, told: Commentary, high_contrast: bool) -> View:
    title = _("🔍 <b>Review: {word}</b> · {score}").format(
        word=game.answer.upper(), score=wordle.score(game.won, game.effort)
    )
    words = text.paragraphs(
        text.lines(title, _styled("b", told.verdict), escape(told.lesson)),
        *(_guess(remark, high_contrast) for remark in told.guesses),
        text.lines(escape(told.solver_way), _styled("b", told.marks), _styled("i", told.meaning)),
    )
    again = go(_("🔁 Play again"), Wordle.kind, Level.of_size(game.size), style="primary")
    return View(words, [[again, rounds.menu_button()]])


def nothing_to_review() -> View:
    words = _("Finish a Wordle first, and I will go through it with you.")
    return View(words, [[go(_("🟩 Wordle"), "wordle")]])


def _guess(remark: Remark, high_contrast: bool) -> str:
    return text.lines(
        text.row((remark.word, remark.clue), high_contrast),
        _("⚠️ <b>The weakest guess</b>") if remark.weakest else "",
        escape(f"{remark.did} {remark.advice}".strip()),
        _styled("i", remark.marks),
    )


def _styled(tag: str, sentence: str) -> str:
    return sentence and f"<{tag}>{escape(sentence)}</{tag}>"
