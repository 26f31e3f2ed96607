"""Settings, and erasing one's data."""

from wordgames.delivery.replies import View
from wordgames.i18n import _, interface_languages
from wordgames.model.account import Player
from wordgames.model.play.screens import INFORMATION, Question
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.account import words as puzzle_words
from wordgames.views.buttons import Go, Remind, Speak, Switch, button, go, in_rows
from wordgames.views.daily import own_day, reminders
from wordgames.views.play import questions, rounds

LANGUAGE_PROMPT = "language"


def _state(on: bool) -> str:
    return _("on") if on else _("off")


def settings(player: Player) -> View:
    reminder = reminders.when(player) if player.remind_time else _state(False)
    words = _(
        "⚙️ <b>Settings</b>\n\n"
        "<b>Language</b> applies to new games too, unless you pick another under <b>Puzzles</b>.\n"
        "<b>Strict mode</b>: each Wordle guess must use the letters that you have found. It "
        "starts with your next game.\n"
        "<b>High contrast</b> shows 🔶 for 🟩, and 🔵 for 🟨.\n"
        "<b>Reminder</b> comes once a day, if you have opened neither puzzle.\n"
        "<b>Name</b>: when it is hidden, the leaderboard, duels and challenges call you Anonymous."
    )
    name = _("Name on leaderboards: hidden") if player.anonymous else _("Name on leaderboards: shown")
    spoken = [
        button(("✓ " if code == player.language else "") + text.own_name(code), Speak(language=code))
        for code in interface_languages(player.offered)
    ]
    keyboard = [
        *in_rows(spoken, 2),
        [puzzle_words.settings_button(player)],
        [
            button(
                _("Strict mode: {state}").format(state=_state(player.strict)),
                Switch(setting="strict", on=not player.strict),
            )
        ],
        [
            button(
                _("High contrast: {state}").format(state=_state(player.high_contrast)),
                Switch(setting="high_contrast", on=not player.high_contrast),
            )
        ],
        [button(_("Reminder: {state}").format(state=reminder), Remind(action="choose"))],
        [own_day.setting(player)],
        [button(name, Switch(setting="anonymous", on=not player.anonymous))],
        [go(_("📣 Bot news"), "announcements"), go(_("🔒 My data"), "privacy")],
        [go(_("🗑 Erase data"), "deleteme"), rounds.menu_button()],
    ]
    return View(words, keyboard, sort=INFORMATION)


def languages(player: Player, unknown: bool) -> View:
    words = text.paragraphs(_("I do not speak that language.") if unknown else "", _("Choose a language:"))
    choices = [go(text.own_name(code), "language", code) for code in interface_languages(player.offered)]
    return View(words, in_rows(choices, 2), sort=Question(LANGUAGE_PROMPT))


def language_changed(player: Player) -> str:
    if player.puzzle_language != player.language:
        return puzzle_words.apart(player)
    return _("I speak English now. New games use English words; open games stay as they are.")


def confirm_erasure(turn: Turn) -> View:
    words = _(
        "Erase all your data? Your games, points, streak, settings and challenges will go, and you will "
        "leave your leagues. This cannot be undone.\n\n"
        "I keep only your Telegram ID, and only if I need it: so that you get no second attempt at an open "
        "Daily, duel or challenge, and so that a ban stays in force."
    )
    yes, no = (_("🗑 Yes, erase"), Go(command="deleteme")), (_("Keep my data"), Go(command="start"))
    return questions.confirm(turn, words, yes, no)


def erased() -> View:
    return View(_("Your data is erased. Send /start if you would like to begin again."), sort=INFORMATION)
