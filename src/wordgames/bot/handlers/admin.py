"""/admin. For anyone but ADMIN_IDS there is no such command."""

import logging
import re

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.engine.daily import month_of
from wordgames.i18n import _
from wordgames.services import standings
from wordgames.services.turn import Turn
from wordgames.storage import scores, suggestions, usage
from wordgames.views import admin as views
from wordgames.views import menu
from wordgames.views.site import Site

log = logging.getLogger(__name__)

SHOWN = 30


async def admin(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    if turn.player.id not in site.admins:
        return menu.unknown_command()
    if not argument:
        lexicons = turn.dictionaries.lexicons
        wanted = await suggestions.most_wanted(turn.db, 100 * SHOWN)
        missing = [it for it in wanted if it.word not in lexicons[it.language].accepted]
        return views.overview(await usage.measure(turn.db, turn.today), missing[:SHOWN])
    note = ""
    if order := re.fullmatch(r"(hide|show)\s+([0-9]{1,18})", argument):
        note = await _moderate(turn, int(order[2]), hide=order[1] == "hide")
    leaders = await scores.leaders(turn.db, month_of(turn.today), standings.LEADERS)
    return views.moderation(leaders, await usage.unlisted(turn.db, SHOWN), note)


async def _moderate(turn: Turn, player_id: int, hide: bool) -> str:
    if not await standings.set_unlisted(turn.db, player_id, hide):
        return _("There is no player {id}.").format(id=player_id)
    log.info("Admin %d set player %d to unlisted=%s", turn.player.id, player_id, hide)
    done = _("Player {id} is off the leaderboards.") if hide else _("Player {id} is on the leaderboards.")
    return done.format(id=player_id)


def router() -> Router:
    return routes(commands={"admin": admin})
