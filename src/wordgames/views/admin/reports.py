"""Writing to the operator, reporting a definition or a theme, and hearing back."""

from html import escape

from aiogram.filters.callback_data import CallbackData

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.lexicon import Lexicon
from wordgames.i18n import _
from wordgames.model.admin import About, Feedback
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import INFORMATION, Question
from wordgames.services.admin.feedback import Reportable, reportable
from wordgames.services.admin.letters import MAX_LENGTH, cut, length
from wordgames.views import text
from wordgames.views.buttons import Id, Word, button, go

WORDS_A_ROW = 3
PROMPT = "feedback"
REPORT_PROMPT = "report"


class Report(CallbackData, prefix="rp"):
    """With neither a `word` nor `theme`, it asks what is wrong."""

    round: Id
    word: Word | None = None
    theme: bool = False


def report_row(round_: Round, lexicon: Lexicon) -> list[Json]:
    """Empty if the round shows no definition and has no theme."""
    return [button(_("🚩 Report a mistake"), Report(round=round_.id))] if reportable(round_, lexicon) else []


def ask_what_is_wrong(round_: Round, choices: list[Reportable], unread: bool = False) -> View:
    words = [
        button(it.subject.upper(), Report(round=round_.id, word=it.subject))
        for it in choices
        if it.about is About.DEFINITION
    ]
    theme = [
        button(_("Theme: {title}").format(title=it.subject), Report(round=round_.id, theme=True))
        for it in choices
        if it.about is About.THEME
    ]
    rows = [words[start : start + WORDS_A_ROW] for start in range(0, len(words), WORDS_A_ROW)]
    question = _("🚩 Tap what is wrong: a word's definition, or the theme.")
    problem = _("That is not one of this game's words.") if unread else ""
    keyboard = [*rows, theme, [go(_("✉️ Something else"), "feedback"), go(_("Cancel"), "cancel")]]
    return View(text.paragraphs(problem, question), keyboard, sort=Question(f"{REPORT_PROMPT} {round_.id}"))


def reported(what: Reportable) -> str:
    if what.about is About.THEME:
        return _("Thank you! I have reported this theme to the bot's admin.")
    return _("Thank you! I have reported the definition of {word} to the bot's admin.").format(
        word=what.subject.upper()
    )


def ask_for_message(problem: str = "") -> View:
    words = _("✉️ Type your message for the bot's admin. They will see your name, and can answer you here.")
    return View(text.paragraphs(problem, words), [[go(_("Do not send"), "cancel")]], sort=Question(PROMPT))


def too_long(words: str) -> str:
    """Empty if it is not."""
    if length(words) <= MAX_LENGTH:
        return ""
    return _("That is too long. Characters: {n}, and the limit is {limit}.").format(
        n=length(words), limit=MAX_LENGTH
    )


def too_many() -> str:
    return _("You have written a lot today, so I have not passed this on. Please try tomorrow.")


def thanks() -> str:
    return _("Thank you! I have passed your message on. If there is an answer, it will come here.")


def quoted(note: Feedback, limit: int) -> str:
    """What a player wrote or reported. Nothing in it can be tapped."""
    titles = {
        About.DEFINITION: _("🚩 The definition of {word}").format(word=note.subject.upper()),
        About.THEME: _("🚩 The theme {title}").format(title=text.bold(text.inert(note.subject))),
    }
    words = note.text and f"<blockquote>{text.inert(cut(note.text, limit))}</blockquote>"
    return text.lines(titles.get(About(note.about), ""), words)


def answer(note: Feedback, words: str) -> View:
    body = text.paragraphs(
        text.lines(_("✉️ <b>The bot's admin answers you</b>"), quoted(note, 200)), escape(words, quote=False)
    )
    return View(body, [[go(_("✍️ Write again"), "feedback")]], sort=INFORMATION)


def word_accepted(word: str) -> View:
    words = _("📖 You suggested <b>{word}</b>, and now it is in my dictionary. Thank you!")
    return View(words.format(word=word.upper()), silent=True, sort=INFORMATION)


def cut_off() -> View:
    words = _(
        "⚠️ Telegram cannot reach my webhook, so I get no messages from players. "
        "Run <code>wordgames check</code> on the server to see why."
    )
    return View(words, sort=INFORMATION)
