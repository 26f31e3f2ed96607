"""/top and /daily in a group."""

from dataclasses import replace

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.i18n import _
from wordgames.services.friends import cards
from wordgames.services.friends.scoreboard import MAX_MEMBERS
from wordgames.services.play.turn import Turn
from wordgames.views.friends import cards as views
from wordgames.views.groups.buttons import GroupTop, OnCard
from wordgames.views.site import Site

router = Routes(__name__)


async def _table(turn: Turn, site: Site, which: str) -> View:
    month = month_of(month_of(turn.today) - DAY if which == "last" else turn.today)
    if which == "daily":
        return views.daily_table(await cards.daily_table(turn), month, site)
    return views.table(await cards.table(turn, month), month, which == "last")


@router.command("top")
async def top(turn: Turn, site: Site, argument: str) -> Answer:
    table = await _table(turn, site, argument)
    return replace(table, subject=f"top:{turn.chat.topic}:{argument == 'daily'}", mergeable=True)


@router.button(GroupTop)
async def turn_table(turn: Turn, site: Site, callback_data: GroupTop) -> Answer:
    return Reply(edit=await _table(turn, site, callback_data.table))


@router.command("daily")
async def card(turn: Turn, site: Site) -> View:
    return views.card(await cards.card(turn, turn.today), turn.group.language, site)


@router.button(OnCard)
async def join_or_leave(turn: Turn, site: Site, callback_data: OnCard) -> Answer:
    if not callback_data.join:
        if not cards.leave(turn):
            return _("You have not joined.")
        toast = _("Done. Your results no longer show here.")
    elif cards.is_on_card(turn):
        return _("You have joined already.")
    elif await cards.join(turn):
        toast = _("You have joined! Your Daily results will show in this group.")
    else:
        return _("There is no room: the limit is {n} members.").format(n=MAX_MEMBERS)
    today = await card(turn, site)
    if callback_data.day == turn.today.toordinal():
        return Reply(edit=today, toast=toast)
    return (
        Reply([today], toast=toast)
        if callback_data.join
        else Reply(refresh=replace(today, optional=True), toast=toast)
    )
