"""/words, in private and in a group."""

from wordgames.bot.menu import show_menu
from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.languages import read_language
from wordgames.delivery.replies import Reply
from wordgames.engine.alphabets import plain
from wordgames.i18n import _
from wordgames.services import languages
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.account import words as views
from wordgames.views.groups import settings as groups
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("words")
@router.answer(views.PROMPT)
async def choose(turn: Turn, site: Site, argument: str, tapped: bool) -> Answer:
    refusal = groups.not_an_admin() if tapped else groups.admins_only()
    if not (code := _read(turn, argument)):
        return views.choices(turn, unknown=bool(argument)) if turn.chat.private or turn.is_admin else refusal
    if not languages.choose_words(turn, code):
        return refusal
    note = views.changed(turn.player)
    if not turn.chat.private:
        return Reply(edit=groups.settings(turn, note)) if tapped else note
    return menu.carry_on(turn, note) if turn.focused else await show_menu(turn, site, note)


def _read(turn: Turn, text: str) -> str | None:
    # Translators: the words that people type for "the same language as the interface".
    if plain(text).strip(".! ") in (languages.AUTO, *plain(_("auto automatic same")).split()):
        return languages.AUTO
    return read_language(turn, text, turn.player.offered)
