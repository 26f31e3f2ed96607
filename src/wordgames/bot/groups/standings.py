"""/top and /daily in a group."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.i18n import _
from wordgames.services.circles import MAX_MEMBERS
from wordgames.services.groups import standings
from wordgames.services.groups.turn import GroupTurn
from wordgames.views.groups import standings as views
from wordgames.views.groups.buttons import GroupTop, OnCard
from wordgames.views.site import Site


async def _table(turn: GroupTurn, site: Site, which: str) -> View:
    month = month_of(month_of(turn.today) - DAY if which == "last" else turn.today)
    if which == "daily":
        return views.daily_table(await standings.daily_table(turn), month, site)
    return views.table(await standings.table(turn, month), month, which == "last")


async def top(_event: TelegramObject, turn: GroupTurn, site: Site, argument: str) -> Answer:
    table = await _table(turn, site, argument)
    return replace(table, subject=f"top:{turn.topic}:{argument == 'daily'}", mergeable=True)


async def turn_table(_event: TelegramObject, turn: GroupTurn, site: Site, callback_data: GroupTop) -> Answer:
    return Reply(edit=await _table(turn, site, callback_data.table))


async def card(_event: TelegramObject | None, turn: GroupTurn, site: Site) -> View:
    return views.card(await standings.card(turn, turn.today), turn.group.language, site)


async def join_or_leave(_event: TelegramObject, turn: GroupTurn, site: Site, callback_data: OnCard) -> Answer:
    if not callback_data.join:
        if not standings.leave(turn):
            return _("You have not joined.")
        toast = _("Done. Your results no longer show here.")
    elif turn.member and turn.member.on_card:
        return _("You have joined already.")
    elif await standings.join(turn):
        toast = _("You have joined! Your Daily results will show in this group.")
    else:
        return _("There is no room: the limit is {n} members.").format(n=MAX_MEMBERS)
    today = await card(None, turn, site)
    if callback_data.day == turn.today.toordinal():
        return Reply(edit=today, toast=toast, steady=True)
    return (
        Reply([today], toast=toast)
        if callback_data.join
        else Reply(refresh=replace(today, optional=True), toast=toast)
    )


def router() -> Router:
    return routes(commands={"top": top, "daily": card}, buttons={GroupTop: turn_table, OnCard: join_or_leave})
