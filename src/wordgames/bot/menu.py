"""/start with its links, and /help."""

import re

from wordgames.bot.daily import puzzles
from wordgames.bot.friends import duels, leagues
from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import View
from wordgames.services.daily import overview
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.site import CHALLENGE, DAILY, DUEL, LEAGUE, TODAY, Site

_LINKS = {DUEL: duels.follow_link, CHALLENGE: duels.follow_link, LEAGUE: leagues.follow_link}

router = Routes(__name__)


@router.command("start")
async def start(turn: Turn, site: Site, argument: str) -> Answer:
    """A payload that is not ours, such as an advertiser's tag, opens the menu."""
    if argument == DAILY:
        return await puzzles.open_daily(turn, site)
    if argument == TODAY:
        return await puzzles.show_today(turn)
    follow, token = _LINKS.get(argument[:2]), argument[2:]
    if not follow or not re.fullmatch("[0-9a-f]+", token):
        return await show_menu(turn, site)
    return await follow(turn, site, token) or await show_menu(turn, site, menu.broken_link())


async def show_menu(turn: Turn, site: Site, note: str = "") -> View:
    return menu.menu(turn, site, await overview.today(turn), note)


@router.command(menu.MORE)
async def show_more(turn: Turn, site: Site) -> Answer:
    return menu.more(turn, site)


@router.command("help")
async def show_help(turn: Turn, site: Site) -> Answer:
    return menu.help_page(turn, site)
