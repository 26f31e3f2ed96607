"""Choosing the language of new puzzles, for a player or a group."""

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.account import Player
from wordgames.model.play.screens import INFORMATION, Question
from wordgames.services.languages import AUTO
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import go, in_rows

PROMPT = "words"


def settings_button(player: Player) -> Json:
    return go(_("Puzzles: {language}").format(language=text.language(player.puzzle_language)), "words")


def choices(turn: Turn, unknown: bool) -> View:
    player = turn.player
    chosen = player.words if player.words in player.offered else AUTO

    def choice(code: str, name: str) -> Json:
        return go(("✓ " if code == chosen else "") + name, "words", code)

    languages = [choice(code, it.name) for code, it in turn.dictionaries.languages.items()]
    words = text.paragraphs(
        _("I have no puzzles in that language.") if unknown else "",
        _("Which language do you want new puzzles in? My messages will stay as they are."),
    )
    keyboard = [*in_rows(languages, 2), [choice(AUTO, _("Same as the menu"))]]
    return View(words, keyboard, sort=Question(PROMPT) if turn.chat.private else INFORMATION)


def changed(player: Player) -> str:
    words = _("New puzzles will be in {language}. Open games stay as they are.")
    return words.format(language=text.language(player.puzzle_language))


def apart(player: Player) -> str:
    """After a change of the interface's language that the puzzles do not follow."""
    words = _("I speak English now. Puzzles stay in {language}: /words changes that.")
    return words.format(language=text.language(player.puzzle_language))
