"""/start with its links, and /help."""

import re

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.handlers import challenges, daily, leagues
from wordgames.bot.routing import Answer, routes
from wordgames.services import play
from wordgames.services.turn import Turn
from wordgames.views import menu
from wordgames.views.site import CHALLENGE, DAILY, LEAGUE, Site

_LINKS = {CHALLENGE: challenges.follow_link, LEAGUE: leagues.follow_link}


async def start(event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    """A payload that is not ours, such as an advertiser's tag, opens the menu."""
    if argument == DAILY:
        return await daily.open_daily(event, turn, site)
    if any(round_ is not turn.focused for round_ in turn.rounds.values()):
        # The menu offers to resume each of them.
        play.invite(turn, "start")
    follow, token = _LINKS.get(argument[:2]), argument[2:]
    if not follow or not re.fullmatch("[0-9a-f]+", token):
        return menu.menu(turn, site)
    return await follow(turn, site, token) or menu.menu(turn, site, menu.broken_link())


async def show_help(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return menu.help_page(site, turn.player.high_contrast)


def router() -> Router:
    return routes(commands={"start": start, "help": show_help})
