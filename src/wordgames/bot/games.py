"""The commands that belong to one kind of game."""

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import View
from wordgames.engine.fillword import Fillword, Hint
from wordgames.i18n import _
from wordgames.model.play.screens import Information
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import go
from wordgames.views.games import title
from wordgames.views.play import boards, rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("hint")
async def hint(turn: Turn, site: Site) -> Answer:
    round_ = turn.focused
    if round_ and isinstance(round_.game, Fillword):
        return boards.after_move(turn, site, await playing.make(turn, round_, Hint(round_.game.effort)))
    if not turn.chat.private:
        return _("Hints are for Fillword, and none is open here.")
    ways = [[rounds.resume_button(it)] for it in turn.rounds.values() if isinstance(it.game, Fillword)]
    return View(
        _("Hints are for Fillword, and you are not playing one right now."),
        ways or [[go(title(Fillword.kind), Fillword.kind)]],
        sort=Information(offer=Fillword.kind),
    )
