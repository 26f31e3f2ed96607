"""/admin. For anyone but ADMIN_IDS there is no such command."""

import logging
import re

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.i18n import _
from wordgames.services import operating, standings
from wordgames.services.turn import Turn
from wordgames.views import admin as views
from wordgames.views import menu
from wordgames.views.site import Site

log = logging.getLogger(__name__)


async def admin(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    if turn.player.id not in site.admins:
        return menu.unknown_command()
    if not argument:
        return views.overview(*await operating.overview(turn))
    note = ""
    if order := re.fullmatch(r"(hide|show)\s+([0-9]{1,18})", argument):
        note = await _moderate(turn, int(order[2]), hide=order[1] == "hide")
    return views.moderation(*await operating.leaders_and_hidden(turn), note)


async def _moderate(turn: Turn, player_id: int, hide: bool) -> str:
    if not await standings.set_unlisted(turn.db, player_id, hide):
        return _("There is no player {id}.").format(id=player_id)
    log.info("Admin %d set player %d to unlisted=%s", turn.player.id, player_id, hide)
    done = _("Player {id} is off the leaderboards.") if hide else _("Player {id} is on the leaderboards.")
    return done.format(id=player_id)


def router() -> Router:
    return routes(commands={"admin": admin})
