"""The screen of a league or a group's card, in the private chat."""

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.daily import DAY, month_of
from wordgames.engine.week import WEEK, week_of
from wordgames.i18n import _
from wordgames.model.circles import Roster
from wordgames.services.friends import circles, scoreboard
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import OnCircle
from wordgames.views.friends import circles as views
from wordgames.views.friends import leagues
from wordgames.views.site import Site

router = Routes(__name__)


async def overview(turn: Turn, site: Site, note: str = "") -> View:
    return views.overview(await circles.joined(turn), site, note)


async def screen(turn: Turn, roster: Roster, note: str = "", page: int = 0) -> View:
    board = await scoreboard.scoreboard_of(turn.db, roster, turn.own_today, turn.now)
    return views.screen(board, turn.player, page, note)


def gone() -> str:
    return _("You are no longer a member there.")


@router.button(OnCircle)
async def act(turn: Turn, site: Site, callback_data: OnCircle, confirmed: bool) -> Answer:
    action, number, today = callback_data.action, callback_data.number, turn.own_today
    if not (roster := await circles.own(turn, callback_data.circle, lock=confirmed)):
        return gone()
    circle, viewer_id = roster.circle, turn.player.id
    match action:
        case "open":
            return await screen(turn, roster)
        case "week":
            week = await scoreboard.past_week(turn.db, roster, week_of(today) - WEEK)
            return Reply(edit=views.last_week(circle, week, viewer_id, turn.now, number))
        case "month" | "last":
            first = month_of(month_of(today) - DAY if action == "last" else today)
            lines = await scoreboard.month(turn.db, roster, first)
            return Reply(edit=views.month(circle, lines, first, action == "last", viewer_id, number))
        case "invite" if circle.is_league:
            return leagues.invitation(circle, site)
        case "mute":
            await circles.set_hears_finale(turn, roster, False)
            return _("Done. You can turn them on again on the league's screen.")
        case "finale":
            return Reply(edit=await screen(turn, await circles.set_hears_finale(turn, roster, bool(number))))
        case "leave" if not confirmed:
            return Reply(edit=leagues.confirm_leaving(turn, roster))
        case "leave":
            handovers = await circles.leave(turn, roster)
            left = _("You have left {name}.").format(name=text.inert(views.name_of(circle)))
            return Reply(edit=await overview(turn, site, left), notify=[*map(leagues.new_owner, handovers)])
    return Reply(edit=await screen(turn, roster, page=number))
