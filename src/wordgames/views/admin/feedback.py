"""Reading and answering what players have written."""

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.admin import Feedback
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin.feedback import PAGE
from wordgames.services.admin.letters import MAX_LENGTH
from wordgames.views import text
from wordgames.views.admin import asking, back, order, who
from wordgames.views.admin.reports import quoted

# A page of these must fit in one message.
EXCERPT = 500


def inbox(notes: list[tuple[Feedback, str]], page: int, note: str = "", undo: int | None = None) -> View:
    """`undo` is the one that has just been closed."""
    entries: list[str] = []
    keyboard: list[list[Json]] = []
    for number, (it, name) in enumerate(notes[:PAGE], page * PAGE + 1):
        entries.append(f"<b>{number}.</b> {_entry(it, name, EXCERPT)}")
        keyboard.append(
            [
                order(_("✍️ Answer {n}").format(n=number), "answer", it.id),
                order(_("✔️ Close {n}").format(n=number), "close", it.id, page),
            ]
        )
    older = [order(_("◀️ Earlier"), "feedback", page - 1)] if page else []
    newer = [order(_("More ▶️"), "feedback", page + 1)] if len(notes) > PAGE else []
    reopen = [order(_("↩️ Open it again"), "reopen", undo)] if undo else []
    body = text.paragraphs(note, _("✉️ <b>Feedback</b>"), *entries or [_("Nothing is waiting.")])
    return View(body, [*keyboard, older + newer, reopen, back()], sort=INFORMATION)


def _entry(note: Feedback, name: str, limit: int) -> str:
    return text.lines(
        f"{who(name, note.player_id)} · {text.day(note.created_at.date())}", quoted(note, limit)
    )


def ask_for_answer(note: Feedback, name: str, problem: str = "") -> View:
    words = _("Type your answer. The player gets it from the bot, without your name.")
    return View(
        text.paragraphs(problem, _entry(note, name, MAX_LENGTH), words),
        [back("feedback")],
        sort=asking("answer", note.id),
    )


def answered() -> str:
    return _("Your answer is on its way.")


def closed() -> str:
    return _("Closed without an answer.")


def gone() -> str:
    return _("That one is closed already, or its author has erased their data.")


def arrived() -> View:
    words = _("✉️ A player has written to you. I will not remind you again until you have dealt with it all.")
    return View(words, [[order(_("Read"), "feedback")]], silent=True, sort=INFORMATION)
