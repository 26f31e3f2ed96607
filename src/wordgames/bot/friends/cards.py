"""/daily and /top in a group, and the buttons of its card."""

from dataclasses import replace

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.updates import Incoming, field
from wordgames.engine.daily import DAY, month_of
from wordgames.engine.week import WEEK, week_of
from wordgames.i18n import _
from wordgames.model.circles import Roster
from wordgames.services.friends import cards, circles, scoreboard
from wordgames.services.friends.circles import MAX_MEMBERS, Obstacle
from wordgames.services.play.turn import Turn
from wordgames.views.friends import cards as views
from wordgames.views.friends import scoreboard as tables
from wordgames.views.groups import upkeep
from wordgames.views.groups.buttons import CardPage, GroupTop, JoinCard, OnCard
from wordgames.views.site import Site

router = Routes(__name__)


async def _roster(turn: Turn, incoming: Incoming, lock: bool = False) -> Roster:
    holder = incoming.body.get("callback_query", incoming.body)
    return await cards.roster_of(turn, field(holder, str, "message", "chat", "title"), lock)


async def _table(turn: Turn, site: Site, roster: Roster, which: str) -> View:
    month = month_of(turn.today)
    if which == "last":
        return views.top_of_last_month(await cards.points(turn, month_of(month - DAY)), month_of(month - DAY))
    if which == "week":
        week = await scoreboard.past_week(turn.db, roster, week_of(turn.today) - WEEK)
        return views.top_of_last_week(week, turn.now)
    week = await scoreboard.this_week(turn.db, roster, turn.today)
    if which == "daily":
        return views.top_of_week(week, site)
    return views.top(week, await cards.points(turn, month), month, site)


@router.command("top")
async def top(turn: Turn, site: Site, incoming: Incoming, argument: str) -> Answer:
    which = "daily" if argument.strip() == "daily" else "month"
    table = await _table(turn, site, await _roster(turn, incoming), which)
    return replace(table, subject=f"top:{turn.chat.topic}:{which}", mergeable=True)


@router.button(GroupTop)
async def turn_table(turn: Turn, site: Site, incoming: Incoming, callback_data: GroupTop) -> Answer:
    return Reply(edit=await _table(turn, site, await _roster(turn, incoming), callback_data.table))


async def _new_card(turn: Turn, site: Site, roster: Roster) -> View:
    return views.card(await cards.new_card(turn, roster), turn.player.puzzle_language, site)


@router.command({"daily", "today"})
async def card(turn: Turn, site: Site, incoming: Incoming) -> View:
    return await _new_card(turn, site, await _roster(turn, incoming))


async def _outdated(turn: Turn, site: Site, incoming: Incoming, roster: Roster) -> Reply | None:
    """If the tapped card is not the live one, it says so, and there is a live one to look at."""
    assert incoming.tap
    if not (live := await cards.live_message(turn)):
        return Reply([await _new_card(turn, site, roster)], edit=views.retired())
    if incoming.tap.message_id < live:
        return replace(await upkeep.refresh_card(turn, site, roster), edit=views.retired())
    return None


async def _page(turn: Turn, site: Site, roster: Roster, page: str) -> View:
    if page == "week":
        week = await scoreboard.past_week(turn.db, roster, week_of(turn.today) - WEEK)
        return views.other_page(tables.last_week(week, turn.now))
    if page == "month":
        lines = await scoreboard.month(turn.db, roster, month_of(turn.today))
        return views.other_page(tables.month(lines, month_of(turn.today)))
    return views.card(await cards.live_card(turn, roster), turn.player.puzzle_language, site)


@router.button(CardPage)
async def turn_page(turn: Turn, site: Site, incoming: Incoming, callback_data: CardPage) -> Answer:
    roster = await _roster(turn, incoming)
    outdated = await _outdated(turn, site, incoming, roster)
    return outdated or Reply(edit=await _page(turn, site, roster, callback_data.page))


@router.button(OnCard, JoinCard)
async def join_or_leave(
    turn: Turn, site: Site, incoming: Incoming, callback_data: OnCard | JoinCard
) -> Answer:
    before = await _roster(turn, incoming, lock=True)
    joining = isinstance(callback_data, JoinCard) or callback_data.join
    roster, toast = await (_join if joining else _leave)(turn, before)
    if isinstance(callback_data, OnCard) and (outdated := await _outdated(turn, site, incoming, roster)):
        return replace(outdated, toast=toast)
    return toast if roster is before else replace(await upkeep.refresh_card(turn, site, roster), toast=toast)


async def _join(turn: Turn, roster: Roster) -> tuple[Roster, str]:
    if roster.member(turn.player.id):
        return roster, _("You have joined already.")
    if isinstance(joined := await cards.join(turn, roster), Obstacle):
        return roster, _("There is no room: the limit is {n} members.").format(n=MAX_MEMBERS)
    return joined, _("You have joined! Your name, daily results and points will show in this group.")


async def _leave(turn: Turn, roster: Roster) -> tuple[Roster, str]:
    if not roster.member(turn.player.id):
        return roster, _("You have not joined.")
    return await circles.drop(turn, roster, turn.player.id), _("Done. Your results no longer show here.")
