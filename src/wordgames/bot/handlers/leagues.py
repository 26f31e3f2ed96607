"""/league, and following a league's link."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import _
from wordgames.services import leagues
from wordgames.services.leagues import Obstacle, Table
from wordgames.services.turn import Turn
from wordgames.storage import leagues as stored
from wordgames.views import leagues as views
from wordgames.views import menu, text
from wordgames.views.buttons import Join, OnLeague
from wordgames.views.site import Site

PROMPT = "league"


def _table(turn: Turn, table: Table, note: str = "", page: int = 0) -> View:
    return views.table(table, turn.player.id, turn.today, page, note)


async def _overview(turn: Turn, note: str = "") -> View:
    return views.overview(await stored.of_player(turn.db, turn.player.id), note)


async def league(_event: TelegramObject, turn: Turn, argument: str) -> Answer:
    if argument != "new":
        return await _overview(turn)
    if not await leagues.has_room_for_another(turn):
        return await _overview(turn, views.obstacle(Obstacle.TOO_MANY_LEAGUES))
    await turn.change(prompt=PROMPT)
    return views.ask_for_name()


async def named(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    table = await leagues.create(turn, argument)
    if table is not Obstacle.BAD_NAME:
        await turn.change(prompt=None)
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


async def act(_event: TelegramObject, turn: Turn, site: Site, callback_data: OnLeague) -> Answer:
    if not (table := await leagues.own(turn, callback_data.league)):
        return _("You are no longer in that league.")
    match callback_data.action:
        case "show":
            return Reply(edit=_table(turn, table, page=callback_data.number))
        case "invite":
            return views.invitation(table.league, site)
        case "ask":
            return Reply(edit=views.confirm_leaving(table, turn.player.id))
        case "leave":
            handover = await leagues.leave(turn, table)
            left = _("You have left {name}.").format(name=text.inert(table.league.name))
            return Reply(
                edit=await _overview(turn, left), notify=[views.new_owner(handover)] if handover else []
            )
    if table.owner.player_id != turn.player.id:
        return _("Only the league's owner can do that.")
    return await _manage(turn, site, table, callback_data)


async def _manage(turn: Turn, site: Site, table: Table, data: OnLeague) -> Answer:
    if data.action == "members":
        return Reply(edit=views.members(table, data.number))
    if data.action == "relink":
        table = await leagues.replace_link(turn, table)
        return Reply(
            [
                View(_("The old link no longer works. This is the new one:")),
                views.invitation(table.league, site),
            ]
        )
    member = next((it for it in table.members if it.seat == data.number and it != table.owner), None)
    if not member:
        return _("That player is no longer in the league.")
    note = _("{name} is removed. Replace the link if they should not come back.").format(
        name=text.person(member.name)
    )
    # The table has no removing buttons, so a double tap cannot hit the next member.
    return Reply(edit=_table(turn, await leagues.remove(turn, table, member.player_id), note))


def router() -> Router:
    return routes(commands={"league": league}, buttons={OnLeague: act, Join: join}, prompts={PROMPT: named})
