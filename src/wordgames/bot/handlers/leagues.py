"""/league, and following a league's link."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import _
from wordgames.services import leagues
from wordgames.services.leagues import Obstacle, Table
from wordgames.services.turn import Turn
from wordgames.views import leagues as views
from wordgames.views import menu, text
from wordgames.views.buttons import Join, OnLeague
from wordgames.views.site import Site

PROMPT = "league"


def _table(turn: Turn, table: Table, note: str = "", page: int = 0) -> View:
    return views.table(table, turn.player.id, turn.today, page, note)


async def _overview(turn: Turn, note: str = "") -> View:
    return views.overview(await leagues.joined(turn), note)


async def league(_event: TelegramObject, turn: Turn, argument: str) -> Answer:
    if argument != "new":
        return await _overview(turn)
    if not await leagues.has_room_for_another(turn):
        return await _overview(turn, views.obstacle(Obstacle.TOO_MANY_LEAGUES))
    turn.player = replace(turn.player, prompt=PROMPT)
    return views.ask_for_name()


async def named(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    table = await leagues.create(turn, argument)
    if table is not Obstacle.BAD_NAME:
        turn.player = replace(turn.player, prompt=None)
    if isinstance(table, Obstacle):
        return views.obstacle(table)
    created = _table(turn, table, _("Your league is ready. Forward the message below to invite friends."))
    return Reply([created, views.invitation(table.league, site)])


async def follow_link(turn: Turn, _site: Site, token: str) -> Answer | None:
    if not (table := await leagues.invited_to(turn, token)):
        return None
    if table.has(turn.player.id):
        return _table(turn, table, _("You are in this league already."))
    return views.consent(table, turn.player.name)


async def join(_event: TelegramObject, turn: Turn, callback_data: Join) -> Answer:
    if not (table := await leagues.invited_to(turn, callback_data.token)):
        return View(menu.broken_link())
    if table.has(turn.player.id):
        return _("You are in this league already.")
    joined = await leagues.join(turn, table)
    if isinstance(joined, Obstacle):
        return await _overview(turn, views.obstacle(joined))
    return _table(turn, joined, _("Welcome to the league!"))


async def act(
    _event: TelegramObject, turn: Turn, site: Site, callback_data: OnLeague, confirmed: bool
) -> Answer:
    if not (table := await leagues.own(turn, callback_data.league)):
        return _("You are no longer in that league.")
    match callback_data.action:
        case "show":
            return Reply(edit=_table(turn, table, page=callback_data.number))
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
    note = View(_("The old link no longer works. This is the new one:"))
    return Reply([note, views.invitation(relinked.league, site)], edit=_table(turn, relinked))


async def _remove(turn: Turn, table: Table, seat: int, confirmed: bool) -> Answer:
    if isinstance(member := leagues.removable(turn, table, seat), Obstacle):
        return views.obstacle(member)
    if not confirmed:
        return Reply(edit=views.confirm_removal(turn, table, member))
    if isinstance(rest := await leagues.remove(turn, table, seat), Obstacle):
        return views.obstacle(rest)
    note = _("{name} is removed. Replace the link if they should not come back.")
    return Reply(edit=_table(turn, rest, note.format(name=text.person(member.name))))


def router() -> Router:
    return routes(commands={"league": league}, buttons={OnLeague: act, Join: join}, prompts={PROMPT: named})
