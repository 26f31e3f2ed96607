"""/start with its links, and /help."""

import re

from wordgames.bot.daily import puzzles
from wordgames.bot.friends import challenges, leagues
from wordgames.bot.routing import Answer, Routes
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.site import CHALLENGE, DAILY, LEAGUE, Site

_LINKS = {CHALLENGE: challenges.follow_link, LEAGUE: leagues.follow_link}

router = Routes(__name__)


@router.command("start")
async def start(turn: Turn, site: Site, argument: str) -> Answer:
    """A payload that is not ours, such as an advertiser's tag, opens the menu."""
    if argument == DAILY:
        return await puzzles.open_daily(turn, site)
    follow, token = _LINKS.get(argument[:2]), argument[2:]
    if not follow or not re.fullmatch("[0-9a-f]+", token):
        return menu.menu(turn, site)
    return await follow(turn, site, token) or menu.menu(turn, site, menu.broken_link())


@router.command("help")
async def show_help(turn: Turn, site: Site) -> Answer:
    return menu.help_page(turn, site)
