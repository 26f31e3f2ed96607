"""The operator's announcements, as a player meets them."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.views import rounds
from wordgames.views.buttons import go


def announcement(words: str) -> View:
    mute = go(_("🔕 Turn announcements off"), "announcements", "mute")
    return View(escape(words, quote=False), [[mute]])


def switch(on: bool) -> View:
    if on:
        words = _("📣 Announcements are on. Now and then I will send you news about this bot.")
        flip = go(_("🔕 Turn them off"), "announcements", "off")
    else:
        words = _("🔕 Announcements are off. The Daily's reminder has its own switch in /settings.")
        flip = go(_("📣 Turn them on"), "announcements", "on")
    return View(words, [[flip, rounds.menu_button()]])
