"""Words in a group: a reply to the board, /guess, and plain words."""

from wordgames.bot.groups.hearing import IsHeard, Word
from wordgames.bot.routing import Answer, Routes
from wordgames.engine.game import Guess
from wordgames.i18n import _
from wordgames.services.groups import overhearing
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.views.groups import boards as shared
from wordgames.views.play import boards
from wordgames.views.site import Site

router = Routes(__name__)


@router.message(IsHeard(Word))
async def said(turn: Turn, site: Site, heard: Word) -> Answer:
    if heard.board:
        if not (round_ := playing.find_open(turn, heard.board)):
            return (
                _("That game is over. Reply to the newest board.")
                if turn.focused
                else _("That game is over.")
            )
        return boards.after_move(turn, site, await playing.make(turn, round_, Guess(heard.text)))
    if not (moved := overhearing.overhear(turn, heard.text)):
        return None
    if not overhearing.is_late(turn, moved):
        return boards.after_move(turn, site, await playing.keep(turn, moved))
    if overhearing.nudge(turn):
        return _("Nobody has moved for five minutes, so that did not count. To guess, reply to the board.")
    return None


@router.command("guess")
async def guess(turn: Turn, site: Site, argument: str) -> Answer:
    if not turn.focused:
        return shared.nothing_in_play(turn)
    if not argument:
        how = _("Put your word after the command: {command}. Or reply to the board with it.")
        return shared.note(turn, how.format(command=shared.guess_command(site)))
    return boards.after_move(turn, site, await playing.make(turn, turn.focused, Guess(argument)))
