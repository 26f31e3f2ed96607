"""/top and /stats."""

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.services import standings
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import DailyTop, Top
from wordgames.views.site import Site
from wordgames.views.standings import leaderboard as views
from wordgames.views.standings import statistics

router = Routes(__name__)


async def _table(turn: Turn, last_month: bool, daily: bool) -> View:
    newest = await standings.this_month(turn)
    month = month_of(newest - DAY) if last_month else newest
    return views.leaderboard(turn, await standings.leaderboard(turn, month, daily), last_month)


@router.command("top")
async def top(turn: Turn, argument: str) -> Answer:
    return await _table(turn, last_month=False, daily=argument.strip() == "daily")


@router.button(Top, DailyTop)
async def turn_table(turn: Turn, callback_data: Top) -> Answer:
    return Reply(edit=await _table(turn, callback_data.last_month, isinstance(callback_data, DailyTop)))


@router.command("stats")
async def stats(turn: Turn, site: Site) -> Answer:
    return Reply(statistics.messages(await standings.statistics(turn), turn.player, turn.own_today, site))
