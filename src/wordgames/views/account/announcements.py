"""The operator's announcements, as a player meets them."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.admin import Announcement
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin.announcements import subject
from wordgames.views import text
from wordgames.views.buttons import go
from wordgames.views.play import rounds


def announcement(it: Announcement) -> View:
    mute = go(_("🔕 Turn announcements off"), "announcements", "mute")
    words = text.paragraphs(_("📣 <b>News about this bot</b>"), escape(it.text, quote=False))
    return View(words, [[mute]], subject=subject(it.id), sort=INFORMATION)


def switch(on: bool) -> View:
    if on:
        words = _("📣 Announcements are on. Now and then I will send you news about this bot.")
        flip = go(_("🔕 Turn them off"), "announcements", "off")
    else:
        words = _("🔕 Announcements are off. The Daily's reminder has its own switch in /settings.")
        flip = go(_("📣 Turn them on"), "announcements", "on")
    return View(words, [[flip, rounds.menu_button()]], sort=INFORMATION)
