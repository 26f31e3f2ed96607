"""Making, joining and leaving a league, and what its owner does."""

from collections.abc import Sequence

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _, ngettext, speaking
from wordgames.model.circles import Circle, Member, Roster
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION, Question
from wordgames.services.friends.circles import MAX_LEAGUES, MAX_MEMBERS, MAX_NAME, Handover, Obstacle
from wordgames.services.friends.scoreboard import Line
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import Join, Manage, OnCircle, button, go, link
from wordgames.views.friends.circles import back, name_of, on_circle, paged
from wordgames.views.friends.scoreboard import SHOWN
from wordgames.views.play import questions
from wordgames.views.site import LEAGUE, Site

BUTTON_NAME = 16
NAME_PROMPT = "league"
JOIN_PROMPT = "join"


def ask_for_name(problem: str = "") -> View:
    words = _("Type a name for the league, up to {n} characters. Its members will see your name and results.")
    return View(
        problem or words.format(n=MAX_NAME), [[go(_("Cancel"), "league")]], sort=Question(NAME_PROMPT)
    )


def obstacle(reason: Obstacle) -> str:
    return {
        Obstacle.BAD_NAME: _("A league's name needs 1 to {n} characters. Type another.").format(n=MAX_NAME),
        Obstacle.TOO_MANY_LEAGUES: _("You can be in at most {n} leagues. Leave one first.").format(
            n=MAX_LEAGUES
        ),
        Obstacle.FULL: _("This league is full: the limit is {n} members.").format(n=MAX_MEMBERS),
        Obstacle.NOT_OWNER: _("Only the league's owner can do that."),
        Obstacle.NO_SUCH_MEMBER: _("That player is no longer in the league."),
    }[reason]


def _invite(name: str) -> str:
    return _("👥 Join my word games league: {name}").format(name=name)


def share_link(league: Circle, site: Site) -> str:
    return site.share_link(_invite(league.name), f"{LEAGUE}{league.token}")


def invitation(league: Circle, site: Site) -> View:
    words = text.lines(_invite(text.inert(league.name)), site.link(f"{LEAGUE}{league.token}"))
    return View(words, [[link(_("📤 Send to a friend"), share_link(league, site))]], sort=INFORMATION)


def consent(roster: Roster, name: str, unread: bool = False) -> View:
    league, count = roster.circle, len(roster.members)
    size = ngettext("{n} member", "{n} members", count).format(n=count)
    words = _("If you join, its members will see your name ({name}), your daily results and your points.")
    answers = [button(_("Join"), Join(token=league.token or ""), "success"), go(_("No, thanks"), "start")]
    problem = _("Please answer yes or no.") if unread else ""
    return View(
        text.paragraphs(
            problem, f"👥 {text.inert(league.name)} · {size}", words.format(name=text.person(name))
        ),
        [answers],
        sort=Question(f"{JOIN_PROMPT} {league.token}"),
    )


def _label(month: Sequence[Line], member: Member, name: str) -> str:
    """Members whose names look alike are numbered in the order of joining, and shown with their points."""
    short = text.shortened(member.name, BUTTON_NAME)
    alike = {it.member.seat: it.score for it in month if text.shortened(it.member.name, BUTTON_NAME) == short}
    number = sorted(alike).index(member.seat) + 1
    return name if len(alike) == 1 else f"{name} ({number}) · {text.points(alike[member.seat])}"


def members(roster: Roster, month: Sequence[Line], page: int) -> View:
    league, others = roster.circle, [it.member for it in month if it.member != roster.owner]
    page, turns = paged(league, "members", page, len(others))

    def removal(member: Member) -> Json:
        name = text.shortened(member.name, BUTTON_NAME) or _("Anonymous")
        return on_circle(league, f"🚫 {_label(month, member, name)}", "remove", member.seat)

    keyboard = [[removal(it)] for it in others[page * SHOWN : (page + 1) * SHOWN]]
    words = _("Tap a member to remove them.") if others else _("You are the only member.")
    return View(words, [*keyboard, turns, [back(league)]], sort=INFORMATION)


def _question(turn: Turn, words: str, yes: str, no: str, data: OnCircle | Manage) -> View:
    return questions.confirm(turn, words, (yes, data), (no, OnCircle(action="show", circle=data.circle)))


def confirm_removal(turn: Turn, league: Circle, month: Sequence[Line], member: Member) -> View:
    words = _("Remove {name} from {league}?").format(
        name=_label(month, member, text.member(member.player_id, member.name)), league=text.inert(league.name)
    )
    data = Manage(action="remove", circle=league.id, number=member.seat)
    return _question(turn, words, _("Yes, remove"), _("Cancel"), data)


def confirm_new_link(turn: Turn, league: Circle) -> View:
    words = _("Replace the link to {league}? The old one will stop working. Nobody leaves the league.")
    data = Manage(action="relink", circle=league.id)
    return _question(turn, words.format(league=text.inert(league.name)), _("Yes, replace"), _("Cancel"), data)


def if_you_leave(roster: Roster, player_id: int) -> str:
    if not roster.circle.is_league:
        return _("Your results will no longer show in that group. You can join again there.")
    if len(roster.members) == 1:
        return _("You are its last member, so it will be deleted.")
    if roster.is_owner(player_id):
        return _("The member who has been here longest will become the owner.")
    return _("You can come back by an invitation link.")


def confirm_leaving(turn: Turn, roster: Roster) -> View:
    question = _("Leave {name}?").format(name=text.inert(name_of(roster.circle)))
    words = text.lines(question, if_you_leave(roster, turn.player.id))
    return _question(
        turn, words, _("Yes, leave"), _("Stay"), OnCircle(action="leave", circle=roster.circle.id)
    )


def new_owner(handover: Handover) -> tuple[Address, View]:
    league, heir = handover.league, handover.heir
    with speaking(heir.language):
        words = _("👥 The owner of {name} has left, and the league is yours now.")
        keyboard = [[on_circle(league, _("Open the league"), "show")]]
    return Address(heir.player_id), View(
        words.format(name=text.inert(league.name)), keyboard, sort=INFORMATION
    )
