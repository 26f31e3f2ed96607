"""Writing an announcement, and watching it go out."""

from datetime import timedelta
from html import escape

from babel.dates import format_timedelta

from wordgames.delivery.replies import View
from wordgames.i18n import _, catalogued, spoken
from wordgames.model.admin import Announcement, Stage
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin.letters import cut
from wordgames.services.housekeeping import BROADCASTS_A_SECOND
from wordgames.views import text
from wordgames.views.admin import asking, back, number, order

EVERYONE = "all"

_MARKS = {Stage.SENDING: "⏳", Stage.STOPPED: "⏸", Stage.DONE: "✅"}


def ask_for_text(latest: list[Announcement], problem: str = "") -> View:
    words = _("📣 Type the announcement. I will show it to you, and ask before I send it.")
    earlier = [
        [order(f"{_MARKS[Stage(it.stage)]} {cut(' '.join(it.text.split()), 30)}", "progress", it.id)]
        for it in latest
    ]
    hint = _("Or tap an earlier one, to see how far it has got.") if earlier else ""
    return View(text.paragraphs(problem, words, hint), [*earlier, back()], sort=asking("announce"))


def question(draft: Announcement, audience: dict[str, int], problem: str = "") -> View:
    """The admin's own language comes first, and then those that any player reads."""
    codes = sorted(catalogued(), key=lambda it: it != spoken())
    sizes = {code: audience.get(code, 0) for code in codes if audience.get(code) or code == spoken()}
    sizes[EVERYONE] = sum(audience.values())
    lines = {
        code: f"{_audience(None if code == EVERYONE else code)}: {number(it)}" for code, it in sizes.items()
    }
    words = text.paragraphs(
        problem,
        _("📣 <b>Who should get this?</b>"),
        f"<blockquote>{escape(draft.text, quote=False)}</blockquote>",
        text.lines(_("Players, by the language that they use here:"), *lines.values()),
        _("Those who have blocked the bot or turned announcements off are left out."),
    )
    keyboard = [
        [order(_("Send · {audience}").format(audience=it), "send", draft.id, code)]
        for code, it in lines.items()
    ]
    return View(
        words, [*keyboard, [order(_("Do not send"), "discard", draft.id)]], sort=asking("draft", draft.id)
    )


def _audience(language: str | None) -> str:
    return text.language(language).capitalize() if language else _("Everyone")


def discarded() -> View:
    return View(_("I have not sent it."), [back()], sort=INFORMATION)


def progress(it: Announcement) -> View:
    """None of its buttons leads to another screen in its place: the next update would write over that."""
    total = max(it.audience, it.sent)
    counts = {"sent": number(it.sent), "total": number(total)}
    if it.stage == Stage.SENDING:
        left = timedelta(seconds=max(1, (total - it.sent) / BROADCASTS_A_SECOND))
        state = _("Sending: {sent} of {total}. Time left: about {time}.").format(
            **counts, time=format_timedelta(left, format="short", locale=spoken()).rstrip(".")
        )
        keyboard = [[order(_("⏸ Stop"), "stop", it.id, style="danger")]]
    elif it.stage == Stage.STOPPED:
        state = _("Stopped at {sent} of {total}.").format(**counts)
        keyboard = [[order(_("▶️ Go on sending"), "resume", it.id)]]
    else:
        state, keyboard = _("Done. Delivered: {sent} of {total}.").format(**counts), []
        if it.sent < total:
            state += " " + _("The rest have blocked the bot, deleted their account or cannot be reached.")
    words = text.paragraphs(
        _("📣 <b>Announcement</b> · {audience}").format(audience=_audience(it.language)),
        f"<blockquote>{escape(cut(it.text, 200), quote=False)}</blockquote>",
        f"{_MARKS[Stage(it.stage)]} {state}",
    )
    return View(
        words,
        [*keyboard, [order("🛠 /admin")]],
        subject=f"announcement:{it.id}",
        optional=True,
        sort=INFORMATION,
    )
