"""/start with its links, and /help."""

import re

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.handlers import challenges, leagues
from wordgames.bot.routing import Answer, routes
from wordgames.services.turn import Turn
from wordgames.views import menu
from wordgames.views.site import CHALLENGE, LEAGUE, PLAY, Site

_LINKS = {CHALLENGE: challenges.follow_link, LEAGUE: leagues.follow_link}


async def start(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    kind, token = argument[:2], argument[2:]
    follow = _LINKS.get(kind) if re.fullmatch("[0-9a-f]+", token) else None
    if follow and (answer := await follow(turn, site, token)):
        return answer
    note = "" if argument in ("", PLAY) else menu.broken_link()
    return menu.menu(site, turn.rounds.values(), note)


async def show_help(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return menu.help_page(site, turn.player.high_contrast)


def router() -> Router:
    return routes(commands={"start": start, "help": show_help})
