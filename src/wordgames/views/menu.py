"""The menu, the help and the bot's profile."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.games import KINDS
from wordgames.engine.levels import DAILY_POINTS, Level
from wordgames.i18n import _, spoken
from wordgames.model.play.screens import INFORMATION, Information
from wordgames.services.daily.overview import Today
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import go, link
from wordgames.views.daily import today
from wordgames.views.games import title, view_of
from wordgames.views.play import rounds
from wordgames.views.site import Site

MORE = "more"


def commands() -> dict[str, str]:
    return {
        "start": _("Menu"),
        "today": _("Today's two puzzles"),
        "daily": _("Today's ranked puzzle"),
        "archive": _("Play a past Daily"),
        **{kind: view_of(kind).pitch() for kind in KINDS},
        "board": _("Show the current board"),
        "hint": _("Uncover a Fillword cell"),
        "giveup": _("End the current game"),
        "top": _("Monthly leaderboard"),
        "stats": _("Your statistics"),
        "review": _("Go through your last Wordle"),
        "solve": _("Get help with a Wordle played elsewhere"),
        "duel": _("Play the same puzzle as a friend"),
        "duels": _("Your duels and challenges"),
        "challenge": _("Set a word for your friends"),
        "league": _("Friends: your leagues and groups"),
        "language": _("Change the language"),
        "words": _("Choose the puzzles' language"),
        "timezone": _("New puzzles at your own midnight"),
        "settings": _("Strict mode, contrast, reminder"),
        "help": _("Rules and credits"),
        "feedback": _("Write to the bot's admin"),
        "cancel": _("Cancel the current step"),
        "privacy": _("What I store about you"),
        "export": _("Download your data"),
        "deleteme": _("Erase your data"),
    }


def short_description() -> str:
    return _("A new Wordle and Fillword every day, with streaks and a monthly leaderboard.")


def description() -> str:
    return text.paragraphs(short_description(), _("Challenge friends, start a league and review your games."))


def menu(turn: Turn, site: Site, facts: Today, note: str = "") -> View:
    """It has eight buttons at most, besides open games."""
    parked = [it for it in turn.rounds.values() if not it.counts]
    keyboard = [
        *today.ways_in(facts),
        *([rounds.resume_button(round_)] for round_ in parked),
        [go(_("🎲 More games"), MORE), go(_("👥 Friends"), "league")],
        [go(_("📊 Statistics"), "stats"), *rounds.app_button(site)],
        [go(_("⚙️ Settings"), "settings"), go(_("❓ Help"), "help")],
    ]
    return View(text.paragraphs(note, today.glance(turn, facts)), keyboard, sort=Information(offer="start"))


def more(turn: Turn, site: Site) -> View:
    games = (f"{it.icon} <b>{it.name()}</b>: {it.pitch()}." for it in map(view_of, KINDS))
    words = text.paragraphs(
        _("🎲 <b>More games</b>"),
        text.lines(*games),
        _("Play as many as you like. Every win earns points on the monthly leaderboard."),
    )
    keyboard = [
        [go(title(kind), kind) for kind in KINDS],
        [rounds.archive_button(), go(_("🏆 Leaderboard"), "top")],
        [go(_("⚔️ Duels"), "duels"), go(_("🎯 Challenge"), "challenge")],
        [link(_("👪 Play in a group"), site.group_link())],
        [go(_("🧠 Solver"), "solve"), go(_("🔍 Review"), "review")],
        [*_practice(site), rounds.menu_button()],
        [go("🛠 /admin", "admin")] if turn.player.id in site.admins else [],
    ]
    return View(words, keyboard, sort=Information(offer="start"))


def _practice(site: Site) -> list[Json]:
    url = f"{site.public_url}/practice?lang={spoken()}"
    return [link(_("🎓 Practice"), url)] if site.public_url else []


def help_page(turn: Turn, site: Site) -> View:
    """All but the first game's rules is folded to a few lines, so that the page fits a phone."""
    first, *others = (view_of(kind).rules(turn.player.high_contrast) for kind in KINDS)
    folded = (
        f"<blockquote expandable>{section}</blockquote>"
        for section in (*others, _todays_puzzles(), _points_and_stars(), _other_commands(), _credits(turn))
    )
    keyboard = [[go(_("✉️ Feedback"), "feedback"), rounds.menu_button()]]
    return View(text.lines(first, *folded), keyboard, sort=INFORMATION)


def _todays_puzzles() -> str:
    return _(
        "<b>📅 Today's puzzles</b> /today\n"
        "Every day has a Wordle and a Fillword, the same for everyone, with one attempt each. "
        "They take turns at being the ranked /daily. Win either one day after day to build a streak.\n"
        "New ones come at 00:00 UTC, or at your own midnight if you set a /timezone. "
        "You have an hour more to finish one that you have begun. Past ones wait in the /archive."
    )


def _points_and_stars() -> str:
    points = _(
        "<b>🏆 Points and stars</b>\n"
        "Easy {easy}, medium {medium}, hard {hard}, the ranked Daily {daily}. "
        "They add up by month in /top; your own record is in /stats.\n"
        "Today's puzzles also earn up to five stars, to compare with friends."
    ).format(easy=Level.EASY.points, medium=Level.MEDIUM.points, hard=Level.HARD.points, daily=DAILY_POINTS)
    return text.lines(points, *(view_of(kind).star_rules() for kind in KINDS))


def _other_commands() -> str:
    return _(
        "<b>⌨️ More commands</b>\n"
        "/board shows the current game, and /giveup ends it. "
        "Starting another kind of game keeps this one for later.\n"
        "/review goes through your last Wordle; /solve helps with one played elsewhere.\n"
        "/duel deals you and your friends one puzzle; /duels lists yours.\n"
        "/challenge sets a word for friends; /league is a table just for them.\n"
        "Add me to a group to race your friends on one board: the button is under More games.\n"
        "/settings has /language, /words for the puzzles' language, "
        "strict mode, high contrast and a reminder.\n"
        "/feedback writes to the bot's admin.\n"
        "/privacy says what I store, /export sends it to you, and /deleteme erases it."
    )


def _credits(turn: Turn) -> str:
    sources = dict.fromkeys(name for it in turn.dictionaries.languages.values() for name in it.credits)
    return _(
        "This is an independent project, not a product of the New York Times. "
        "Wordle was invented by Josh Wardle.\n"
        "Words and definitions: {sources}. Our lists are shared under CC BY-SA 4.0."
    ).format(sources=escape(", ".join(sources), quote=False) or "—")


def unknown_command() -> View:
    keyboard = [[go(_("❓ Help"), "help"), rounds.menu_button()]]
    return View(_("I do not know that command."), keyboard, sort=INFORMATION)


def broken_link() -> str:
    return _("That link is broken or no longer works. Ask your friend for a new one.")


def carry_on(turn: Turn, note: str) -> View:
    """After a question: the way back to the game that takes words."""
    resume = [rounds.resume_button(turn.focused)] if turn.focused else []
    return View(note, [resume, [rounds.menu_button()]], sort=INFORMATION)
