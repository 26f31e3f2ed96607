"""/start, /help, /settings and /language in a group."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply
from wordgames.engine.alphabets import ALPHABETS
from wordgames.i18n import speaking
from wordgames.services.groups import lifecycle, settings
from wordgames.services.groups.turn import GroupTurn
from wordgames.views.groups import boards
from wordgames.views.groups import settings as views
from wordgames.views.groups.buttons import Setting
from wordgames.views.site import Site


async def start(_event: TelegramObject, turn: GroupTurn, site: Site) -> Answer:
    return views.how_to_play(site) if lifecycle.greet(turn) else Reply()


async def show_help(_event: TelegramObject, site: Site) -> Answer:
    return views.how_to_play(site)


async def show(_event: TelegramObject, turn: GroupTurn) -> Answer:
    if not turn.visitor.is_admin:
        return boards.note(turn, boards.addressed(turn, views.admins_only()))
    return replace(views.settings(turn.group), subject=f"settings:{turn.topic}", mergeable=True)


async def language(event: TelegramObject, turn: GroupTurn, argument: str) -> Answer:
    if argument not in ALPHABETS or not settings.set_language(turn, argument):
        return await show(event, turn)
    with speaking(argument):
        return boards.note(turn, views.language_changed())


async def change(_event: TelegramObject, turn: GroupTurn, callback_data: Setting) -> Answer:
    match callback_data:
        case Setting(name="language", language=str(code)) if code in ALPHABETS:
            allowed = settings.set_language(turn, code)
        case Setting(name="plain", on=on):
            allowed = settings.set_plain_words(turn, on)
        case Setting(name="hour", hour=hour):
            allowed = settings.set_post_hour(turn, hour)
        case _:
            allowed = turn.visitor.is_admin
    if not allowed:
        return views.admins_only()
    with speaking(turn.group.language):
        return Reply(
            edit=views.hours(turn.now) if callback_data.name == "hours" else views.settings(turn.group)
        )


def router() -> Router:
    return routes(
        commands={"start": start, "help": show_help, "settings": show, "language": language},
        buttons={Setting: change},
    )
