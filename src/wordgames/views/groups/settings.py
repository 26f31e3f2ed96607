"""A group's greeting, help, commands and settings."""

from datetime import datetime

from wordgames.delivery.replies import View
from wordgames.engine.games import KINDS
from wordgames.i18n import _, interface_languages
from wordgames.model.account import Player
from wordgames.model.play.screens import INFORMATION
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.account import words as puzzle_words
from wordgames.views.buttons import button, go, in_rows, link
from wordgames.views.friends.circles import finale_switch
from wordgames.views.games import view_of
from wordgames.views.groups import boards
from wordgames.views.groups.buttons import Setting
from wordgames.views.site import Site

HOURS_A_ROW = 4


def commands() -> dict[str, str]:
    return {
        **{kind: view_of(kind).pitch() for kind in KINDS},
        "duel": _("One puzzle, each on their own board"),
        "guess": _("Make a move: the command, then your word"),
        "board": _("Show the current board"),
        "hint": _("Uncover a Fillword cell"),
        "giveup": _("End the current game"),
        "top": _("This group's table"),
        "daily": _("Today's puzzles: results and the week's table"),
        "help": _("How to play here"),
    }


def admin_commands() -> dict[str, str]:
    return commands() | {
        "settings": _("Language, plain words and my posts"),
        "language": _("Change the language"),
        "words": _("Choose the puzzles' language"),
    }


def how_to_play(site: Site) -> View:
    words = _(
        "👋 <b>Let's play word games together!</b>\n\n"
        "🟩 <b>Wordle</b>: be the first to guess the word. Everyone has six guesses.\n"
        "🔤 <b>Fillword</b>: find the words in one shared grid.\n"
        "📅 <b>Daily</b>: solve two puzzles a day in private, and play for the week's crown here.\n\n"
        "Start a game with a button below. To make a move, <b>reply to the board</b> with your word."
    )
    more = _(
        "You can also send {command}. If I am an admin here, players can simply type their next word, "
        "within five minutes of the last move.\n"
        "/top@{bot} shows who leads. Points from games here count only in this group.\n"
        "/board@{bot} shows the game again, and /giveup@{bot} ends it.\n"
        "/settings@{bot} is for admins: the language, and what I post.\n"
        "I keep only your moves, never the rest of your chat."
    ).format(command=boards.guess_command(site), bot=site.username)
    keyboard = [
        *boards.new_games(),
        [go(_("⚔️ Duel"), "duel"), go(_("📅 Daily"), "daily")],
        [go(_("🏆 Table"), "top")],
    ]
    return View(
        f"{words}\n<blockquote expandable>{more}</blockquote>",
        keyboard,
        subject="help",
        mergeable=True,
        sort=INFORMATION,
    )


def in_private(site: Site) -> View:
    keyboard = [[link(_("🎮 Open the chat"), site.link())]]
    return View(
        _("That works in our private chat."), keyboard, subject="private", mergeable=True, sort=INFORMATION
    )


def admins_only() -> str:
    return _("Only this group's admins can change its settings.")


def settings(turn: Turn, note: str = "") -> View:
    group = turn.group
    words = _(
        "⚙️ <b>This group's settings</b>\n\n"
        "<b>Language</b> applies to new games too, unless you pick another under <b>Puzzles</b>.\n"
        "<b>Plain words</b>: a player can simply type a word, within five minutes of the last move. "
        "It works if I am an admin here.\n"
        "\nI post these without sound, about those who tapped Join:\n"
        "<b>Each result</b>: stars and squares, as soon as somebody finishes.\n"
        "<b>Weekly results</b>: the winner and the table, on Monday.\n"
        "<b>Daily post</b>: the day's card, with yesterday's best."
    )
    languages = [
        button(
            ("✓ " if code == group.language else "") + text.own_name(code),
            Setting(name="language", language=code),
        )
        for code in interface_languages(turn.player.offered)
    ]
    plain = _("Plain words: on") if group.plain_words else _("Plain words: off")
    results = _("Each result: on") if group.results else _("Each result: off")
    post = _("Daily post: off") if group.post_hour is None else _("Daily post: {time} UTC")
    keyboard = [
        *in_rows(languages, 2),
        [puzzle_words.settings_button(turn.player)],
        [button(plain, Setting(name="plain", on=not group.plain_words))],
        [button(results, Setting(name="results", on=not group.results))],
        [button(finale_switch(group.finale), Setting(name="finale", on=not group.finale))],
        [button(post.format(time=f"{group.post_hour or 0:02}:00"), Setting(name="hours"))],
    ]
    return View(text.paragraphs(words, note), keyboard, sort=INFORMATION)


def typed_settings(site: Site) -> str:
    """A tap carries an admin's own name, and Telegram may not tell that it is an anonymous admin's."""
    return _(
        "If the buttons do not work for you, type one of these:\n"
        "<code>/language@{bot} ru</code>\n"
        "<code>/words@{bot} ru</code> (or <code>auto</code>)\n"
        "<code>/settings@{bot} plain off</code>\n"
        "<code>/settings@{bot} results off</code>\n"
        "<code>/settings@{bot} finale off</code> (the weekly results)\n"
        "<code>/settings@{bot} post 9</code> (an hour in UTC, or <code>off</code>)"
    ).format(bot=site.username)


def not_an_admin() -> str:
    return f"{admins_only()} {_('If you are an anonymous admin, send /settings to see what to type.')}"


def hours(now: datetime) -> View:
    words = _("When shall I post the day's card? These hours are in UTC, where it is {time} now.")
    choices = [button(f"{hour:02}:00", Setting(name="hour", hour=hour)) for hour in range(24)]
    keyboard = [choices[start : start + HOURS_A_ROW] for start in range(0, 24, HOURS_A_ROW)]
    keyboard.append(
        [button(_("No daily post"), Setting(name="hour")), button(_("◀️ Back"), Setting(name="show"))]
    )
    return View(words.format(time=f"{now:%H:%M}"), keyboard, sort=INFORMATION)


def language_changed(player: Player) -> str:
    if player.puzzle_language != player.language:
        return puzzle_words.apart(player)
    return _("I speak English here now. An open game keeps its language.")
