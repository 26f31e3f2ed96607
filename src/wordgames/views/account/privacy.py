"""What is stored about a player, and the file that holds it all."""

from datetime import date

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.play.screens import INFORMATION
from wordgames.views import text
from wordgames.views.buttons import go
from wordgames.views.play import rounds


def privacy() -> View:
    """The details are folded, so that it fits a phone."""
    stored, *details = (
        _(
            "🔒 <b>What I store, until you erase it</b>\n"
            "• Your Telegram id and name, your settings and time zone, "
            "and the dates of your first and last visit.\n"
            "• Your games with their times and stars, your points, duels, challenges, leagues and crowns, "
            "and your name and points in groups.\n"
            "• Words that you suggest, and what you write to the bot's admin. "
            "A message that has been dealt with goes when it is 90 days old."
        ),
        _("I do not store your phone number, your @username or what is said in groups."),
        _(
            "<b>Who sees your name</b>\n"
            "Your leagues and groups. Those that you have joined also see your daily results and points. "
            "The bot's admin sees your name, and so does everyone on the leaderboard and in "
            "duels and challenges, unless you hide it in /settings."
        ),
        _(
            "<b>After /deleteme</b>\n"
            "To keep things fair, I still remember which daily puzzles, duels and challenges "
            "you have opened, until they close, and any ban from the leaderboard. "
            "None of that has your name on it. The admin's backups keep your data until they are replaced."
        ),
    )
    words = text.lines(stored, f"<blockquote expandable>{text.paragraphs(*details)}</blockquote>")
    keyboard = [
        [go(_("📥 Download my data"), "export")],
        [go(_("🗑 Erase data"), "deleteme"), rounds.menu_button()],
    ]
    return View(words, keyboard, sort=INFORMATION)


def export(data: bytes, today: date) -> View:
    words = _("📥 This file holds all that I store about you, except the answers of unfinished games.")
    return View(words, attachment=data, filename=f"word-games-{today}.json", sort=INFORMATION)
