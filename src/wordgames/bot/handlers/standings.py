"""/top and /stats."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.services import standings
from wordgames.services.turn import Turn
from wordgames.views import standings as views
from wordgames.views import statistics
from wordgames.views.buttons import DailyTop, Top
from wordgames.views.site import Site


async def _table(turn: Turn, last_month: bool, daily: bool) -> View:
    month = month_of(month_of(turn.today) - DAY if last_month else turn.today)
    return views.leaderboard(turn, await standings.leaderboard(turn, month, daily), last_month)


async def top(_event: TelegramObject, turn: Turn, argument: str) -> Answer:
    return await _table(turn, last_month=False, daily=argument.strip() == "daily")


async def turn_table(_event: TelegramObject, turn: Turn, callback_data: Top) -> Answer:
    return Reply(edit=await _table(turn, callback_data.last_month, isinstance(callback_data, DailyTop)))


async def stats(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return Reply(statistics.messages(await standings.statistics(turn), turn.player, turn.today, site))


def router() -> Router:
    return routes(commands={"top": top, "stats": stats}, buttons={Top: turn_table, DailyTop: turn_table})
