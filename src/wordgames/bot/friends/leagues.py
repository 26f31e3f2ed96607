"""/league, and following a league's link."""

from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import _
from wordgames.model.play.screens import INFORMATION
from wordgames.services.friends import leagues
from wordgames.services.friends.leagues import Obstacle, Table
from wordgames.services.play.turn import Turn
from wordgames.views import menu, text
from wordgames.views.buttons import Join, OnLeague
from wordgames.views.friends import leagues as views
from wordgames.views.site import Site

router = Routes(__name__)


async def _table(turn: Turn, table: Table, note: str = "", page: int = 0) -> View:
    return views.table(await leagues.overview(turn, table), turn.player, turn.today, page, note)


async def _overview(turn: Turn, note: str = "") -> View:
    return views.overview(await leagues.joined(turn), note)


@router.command("league")
async def league(turn: Turn, site: Site, invocation: Invocation) -> Answer:
    order, *name = invocation.as_typed.split(maxsplit=1) or [""]
    if order.lower() != "new":
        return await _overview(turn, order and _("To create a league, send <code>/league new NAME</code>."))
    if not await leagues.has_room_for_another(turn):
        return await _overview(turn, views.obstacle(Obstacle.TOO_MANY_LEAGUES))
    return await named(turn, site, *name) if name else views.ask_for_name()


@router.answer(views.NAME_PROMPT)
async def named(turn: Turn, site: Site, argument: str) -> Answer:
    table = await leagues.create(turn, argument)
    if table is Obstacle.BAD_NAME:
        return views.ask_for_name(views.obstacle(table))
    if isinstance(table, Obstacle):
        return await _overview(turn, views.obstacle(table))
    created = await _table(
        turn, table, _("Your league is ready. Forward the message below to invite friends.")
    )
    return Reply([created, views.invitation(table.league, site)])


async def follow_link(turn: Turn, _site: Site, token: str) -> Answer | None:
    if not (table := await leagues.by_invitation(turn, token)):
        return None
    if table.has(turn.player.id):
        return await _table(turn, table, _("You are in this league already."))
    return views.consent(table, turn.player.name)


@router.button(Join)
async def join(turn: Turn, callback_data: Join) -> Answer:
    if not (table := await leagues.by_invitation(turn, callback_data.token)):
        return View(menu.broken_link(), sort=INFORMATION)
    if table.has(turn.player.id):
        return _("You are in this league already.")
    joined = await leagues.join(turn, table)
    if isinstance(joined, Obstacle):
        return await _overview(turn, views.obstacle(joined))
    return await _table(turn, joined, _("Welcome to the league!"))


@router.answer(views.JOIN_PROMPT)
async def typed_consent(turn: Turn, argument: str, about: str) -> Answer:
    answer = read_yes_or_no(argument)
    if answer is None and (table := await leagues.by_invitation(turn, about)):
        return views.consent(table, turn.player.name, unread=True)
    return menu.carry_on(turn, _("Cancelled.")) if answer is False else await join(turn, Join(token=about))


@router.button(OnLeague)
async def act(turn: Turn, site: Site, callback_data: OnLeague, confirmed: bool) -> Answer:
    if not (table := await leagues.own(turn, callback_data.league)):
        return _("You are no longer in that league.")
    match callback_data.action:
        case "show":
            return Reply(edit=await _table(turn, table, page=callback_data.number))
        case "last":
            final = await leagues.last_month(turn, table.league)
            return Reply(
                edit=views.last_month(table.league, final, turn.player.id, turn.today, callback_data.number)
            )
        case "daily":
            return Reply(
                edit=views.daily_table(
                    table.league, await leagues.daily_table(turn, table.league), turn.today
                )
            )
        case "invite":
            return views.invitation(table.league, site)
        case "ask" | "leave" if not confirmed:
            return Reply(edit=views.confirm_leaving(turn, table))
        case "leave":
            handover = await leagues.leave(turn, table)
            left = _("You have left {name}.").format(name=text.inert(table.league.name))
            return Reply(
                edit=await _overview(turn, left), notify=[views.new_owner(handover)] if handover else []
            )
        case "remove":
            return await _remove(turn, table, callback_data.number, confirmed)
    if isinstance(obstacle := leagues.owned(turn, table), Obstacle):
        return views.obstacle(obstacle)
    if callback_data.action == "members":
        return Reply(edit=views.members(table, callback_data.number))
    if not confirmed:
        return Reply(edit=views.confirm_new_link(turn, table.league))
    if isinstance(relinked := await leagues.replace_link(turn, table), Obstacle):
        return views.obstacle(relinked)
    note = View(_("The old link no longer works. This is the new one:"), sort=INFORMATION)
    return Reply([note, views.invitation(relinked.league, site)], edit=await _table(turn, relinked))


async def _remove(turn: Turn, table: Table, seat: int, confirmed: bool) -> Answer:
    if isinstance(member := leagues.removable(turn, table, seat), Obstacle):
        return views.obstacle(member)
    if not confirmed:
        return Reply(edit=views.confirm_removal(turn, table, member))
    if isinstance(rest := await leagues.remove(turn, table, seat), Obstacle):
        return views.obstacle(rest)
    note = _("{name} is removed. Replace the link if they should not come back.")
    return Reply(edit=await _table(turn, rest, note.format(name=text.person(member.name))))
