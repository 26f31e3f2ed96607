"""Making a league, following its link, and what its owner does."""

from wordgames.bot.friends.circles import gone, overview, screen
from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import month_of
from wordgames.i18n import _
from wordgames.model.circles import Roster
from wordgames.model.play.screens import INFORMATION
from wordgames.services.friends import circles, scoreboard
from wordgames.services.friends.circles import Obstacle
from wordgames.services.play.turn import Turn
from wordgames.views import menu, text
from wordgames.views.buttons import Join, Manage
from wordgames.views.friends import leagues as views
from wordgames.views.site import Site

router = Routes(__name__)


@router.command({"league", "friends"})
async def league(turn: Turn, site: Site, invocation: Invocation) -> Answer:
    order, *name = invocation.as_typed.split(maxsplit=1) or [""]
    if order.lower() != "new":
        return await overview(
            turn, site, order and _("To create a league, send <code>/league new NAME</code>.")
        )
    if not await circles.has_room_for_a_league(turn):
        return await overview(turn, site, views.obstacle(Obstacle.TOO_MANY_LEAGUES))
    return await named(turn, site, *name) if name else views.ask_for_name()


@router.answer(views.NAME_PROMPT)
async def named(turn: Turn, site: Site, argument: str) -> Answer:
    roster = await circles.create_league(turn, argument)
    if roster is Obstacle.BAD_NAME:
        return views.ask_for_name(views.obstacle(roster))
    if isinstance(roster, Obstacle):
        return await overview(turn, site, views.obstacle(roster))
    created = await screen(
        turn, roster, _("Your league is ready. Forward the message below to invite friends.")
    )
    return Reply([created, views.invitation(roster.circle, site)])


async def follow_link(turn: Turn, _site: Site, token: str) -> Answer | None:
    if not (roster := await circles.by_invitation(turn, token)):
        return None
    if roster.member(turn.player.id):
        return await screen(turn, roster, _("You are in this league already."))
    return views.consent(roster, turn.player.name)


@router.button(Join)
async def join(turn: Turn, site: Site, callback_data: Join) -> Answer:
    if not (roster := await circles.by_invitation(turn, callback_data.token)):
        return View(menu.broken_link(), sort=INFORMATION)
    if roster.member(turn.player.id):
        return _("You are in this league already.")
    joined = await circles.join(turn, roster)
    if isinstance(joined, Obstacle):
        return await overview(turn, site, views.obstacle(joined))
    return await screen(turn, joined, _("Welcome to the league!"))


@router.answer(views.JOIN_PROMPT)
async def typed_consent(turn: Turn, site: Site, argument: str, about: str) -> Answer:
    answer = read_yes_or_no(argument)
    if answer is None and (roster := await circles.by_invitation(turn, about)):
        return views.consent(roster, turn.player.name, unread=True)
    if answer is False:
        return menu.carry_on(turn, _("Cancelled."))
    return await join(turn, site, Join(token=about))


@router.button(Manage)
async def manage(turn: Turn, site: Site, callback_data: Manage, confirmed: bool) -> Answer:
    if not (roster := await circles.own(turn, callback_data.circle, lock=True)):
        return gone()
    if not roster.is_owner(turn.player.id):
        return views.obstacle(Obstacle.NOT_OWNER)
    if callback_data.action == "remove":
        return await _remove(turn, roster, callback_data.number, confirmed)
    if callback_data.action == "members":
        month = await scoreboard.month(turn.db, roster, month_of(turn.own_today))
        return Reply(edit=views.members(roster, month, callback_data.number))
    if not confirmed:
        return Reply(edit=views.confirm_new_link(turn, roster.circle))
    if isinstance(relinked := await circles.replace_link(turn, roster), Obstacle):
        return views.obstacle(relinked)
    note = View(_("The old link no longer works. This is the new one:"), sort=INFORMATION)
    return Reply([note, views.invitation(relinked.circle, site)], edit=await screen(turn, relinked))


async def _remove(turn: Turn, roster: Roster, seat: int, confirmed: bool) -> Answer:
    if isinstance(member := circles.removable(turn, roster, seat), Obstacle):
        return views.obstacle(member)
    if not confirmed:
        month = await scoreboard.month(turn.db, roster, month_of(turn.own_today))
        return Reply(edit=views.confirm_removal(turn, roster.circle, month, member))
    if isinstance(rest := await circles.remove(turn, roster, seat), Obstacle):
        return views.obstacle(rest)
    note = _("{name} is removed. Replace the link if they should not come back.")
    return Reply(edit=await screen(turn, rest, note.format(name=text.member(member.player_id, member.name))))
