"""A finished Wordle: the verdict and its lesson, with the guesses folded below."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle
from wordgames.i18n import _
from wordgames.model.play.screens import Information
from wordgames.views import text
from wordgames.views.buttons import go
from wordgames.views.coach.commentary import Commentary, Remark
from wordgames.views.games.wordle import marks
from wordgames.views.games.wordle.private import score
from wordgames.views.play import rounds


def review(game: Wordle, told: Commentary, high_contrast: bool) -> View:
    title = _("🔍 <b>Review: {word}</b> · {score}").format(
        word=told.answer, score=score(game.won, game.effort)
    )
    words = text.paragraphs(
        text.lines(title, escape(f"{told.verdict} {told.praise}".strip())),
        f"💡 <b>{escape(told.tip.headline)}</b>\n{escape(told.tip.why)}" if told.tip else "",
        _folded(told, high_contrast) if told.guesses else "",
    )
    again = go(_("🔁 Play again"), Wordle.kind, Level.of_size(game.size), style="primary")
    return View(words, [[again, rounds.menu_button()]], sort=Information(offer="review"))


def nothing_to_review() -> View:
    words = _("Finish a Wordle first, and I will go through it with you.")
    return View(words, [[go(_("🟩 Wordle"), "wordle")]], sort=Information(offer="review"))


def language_gone() -> View:
    words = _("I no longer have the words of that game's language, so I cannot review it.")
    return View(words, [[rounds.menu_button()]], sort=Information(offer="review"))


def _folded(told: Commentary, high_contrast: bool) -> str:
    inside = text.paragraphs(
        f"<b>{escape(told.fold)}</b>\n{escape(told.start)}",
        *(_guess(remark, high_contrast) for remark in told.guesses),
        f"<i>{escape(told.footnote)}</i>",
    )
    return f"<blockquote expandable>{inside}</blockquote>"


def _guess(remark: Remark, high_contrast: bool) -> str:
    mark = remark.mark and f"<b>{escape(remark.mark)}.</b> "
    return text.lines(marks.row((remark.word, remark.clue), high_contrast), mark + escape(remark.did))
