"""/top and /stats."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.services import standings
from wordgames.services.turn import Turn
from wordgames.views import standings as views
from wordgames.views.buttons import Top


async def _table(turn: Turn, last_month: bool) -> View:
    month = month_of(month_of(turn.today) - DAY if last_month else turn.today)
    return views.leaderboard(await standings.leaderboard(turn, month), turn.player, last_month)


async def top(_event: TelegramObject, turn: Turn) -> Answer:
    return await _table(turn, last_month=False)


async def turn_month(_event: TelegramObject, turn: Turn, callback_data: Top) -> Answer:
    return Reply(edit=await _table(turn, callback_data.last_month))


async def stats(_event: TelegramObject, turn: Turn) -> Answer:
    return views.statistics(await standings.statistics(turn), turn.player)


def router() -> Router:
    return routes(commands={"top": top, "stats": stats}, buttons={Top: turn_month})
