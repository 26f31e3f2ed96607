"""Private leagues."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY, game_of, month_of
from wordgames.i18n import _, ngettext, speaking
from wordgames.model.account import Player
from wordgames.model.friends import DailyRecord, League, Member
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION, Question
from wordgames.services.friends.leagues import MAX_LEAGUES, MAX_NAME, Handover, Obstacle, Overview, Table
from wordgames.services.friends.scoreboard import MAX_MEMBERS
from wordgames.services.play.turn import Turn
from wordgames.services.standings import ranks
from wordgames.views import text
from wordgames.views.buttons import Join, OnLeague, button, go, link
from wordgames.views.friends import scoreboard
from wordgames.views.play import questions, rounds
from wordgames.views.site import LEAGUE, Site
from wordgames.views.standings import leaderboard

PAGE = 20
BUTTON_NAME = 16
MAX_CHAMPIONS = 3
NAME_PROMPT = "league"
JOIN_PROMPT = "join"


def _on(league: League, label: str, action: Any, number: int = 0, style: str | None = None) -> Json:
    return button(label, OnLeague(action=action, league=league.id, number=number), style)


def overview(leagues: list[League], note: str = "") -> View:
    words = _(
        "👥 <b>Leagues</b>\nA league is the monthly leaderboard among friends, and "
        "shows who has solved today's Daily."
    )
    keyboard = [[_on(league, f"👥 {league.name}", "show")] for league in leagues]
    keyboard.append([go(_("➕ New league"), "league", "new"), rounds.menu_button()])
    return View(text.paragraphs(note, words), keyboard, sort=INFORMATION)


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


def table(shown: Overview, viewer: Player, today: date, page: int = 0, note: str = "") -> View:
    """The Daily's results are those of the members on this page."""
    league, owner, members = shown.table.league, shown.table.owner, shown.table.members
    start, turns = _paged(league, "show", page, len(members))
    on_page = {member.player_id for member in members[start : start + PAGE]}

    def daily(day: date, heading: str) -> str:
        theirs = (it for it in shown.dailies if it.day == day and it.player_id in on_page)
        results = text.lines(*(scoreboard.result(it, viewer.language) for it in theirs))
        return results and text.lines(heading.format(game=rounds.game_name(game_of(day)[0])), results)

    words = text.paragraphs(
        note,
        f"👥 {text.inert(league.name)} · {text.month(today)}",
        text.lines(*_ranked(members, viewer.id)[start : start + PAGE]),
        daily(today, _("<b>Today's Daily</b>, {game}")) or _("No results of today's Daily yet."),
        daily(today - DAY, _("<b>Yesterday's Daily</b>, {game}")),
        text.lines(_champions(shown.champions), _("Owner: {name}").format(name=text.person(owner.name))),
    )
    manage = [_on(league, _("Remove player"), "members"), _on(league, _("Replace the link"), "relink")]
    keyboard = [
        turns,
        [_on(league, _("◀️ Last month"), "last"), _on(league, _("📅 Daily table"), "daily")],
        [_on(league, _("📤 Invite friends"), "invite", style="primary")],
        manage if owner.player_id == viewer.id else [],
        [_on(league, _("Leave"), "ask"), go(_("👥 Leagues"), "league")],
    ]
    return View(words, keyboard, sort=INFORMATION)


def _ranked(members: Sequence[Member], viewer_id: int) -> list[str]:
    return [
        leaderboard.line(rank, text.person(member.name), member.points, member.player_id == viewer_id)
        for rank, member in zip(ranks([member.points for member in members]), members, strict=True)
    ]


def _champions(members: Sequence[Member]) -> str:
    names = ", ".join(text.person(member.name) for member in members[:MAX_CHAMPIONS])
    names += "…" if len(members) > MAX_CHAMPIONS else ""
    words = (
        _("🏅 Last month's winner: {names}") if len(members) == 1 else _("🏅 Last month's winners: {names}")
    )
    return names and words.format(names=names)


def last_month(league: League, final: Sequence[Member], viewer_id: int, today: date, page: int) -> View:
    start, turns = _paged(league, "last", page, len(final))
    words = text.paragraphs(
        f"👥 {text.inert(league.name)} · {text.month(month_of(today) - DAY)}",
        _champions([member for member in final if member.points == final[0].points]),
        text.lines(*_ranked(final, viewer_id)[start : start + PAGE])
        or _("Nobody earned points here that month."),
    )
    return View(words, [turns, [_on(league, _("◀️ Back"), "show")]], sort=INFORMATION)


def daily_table(league: League, records: Sequence[DailyRecord], today: date) -> View:
    words = text.lines(f"👥 {text.inert(league.name)}", scoreboard.daily_table(records, today))
    return View(words, [[_on(league, _("◀️ Back"), "show")]], sort=INFORMATION)


def _paged(league: League, action: str, page: int, entries: int) -> tuple[int, list[Json]]:
    """Where the page starts, and the buttons to its neighbours."""
    last = max(0, entries - 1) // PAGE
    page = min(page, last)
    turns = (("◀️", page - 1), ("▶️", page + 1))
    return page * PAGE, [_on(league, arrow, action, number) for arrow, number in turns if 0 <= number <= last]


def invitation(league: League, site: Site) -> View:
    words, payload = _("👥 Join my word games league: {name}"), LEAGUE + league.token
    share = link(_("📤 Send to a friend"), site.share_link(words.format(name=league.name), payload))
    return View(
        text.lines(words.format(name=text.inert(league.name)), site.link(payload)),
        [[share]],
        sort=INFORMATION,
    )


def consent(league_table: Table, name: str, unread: bool = False) -> View:
    league, count = league_table.league, len(league_table.members)
    size = ngettext("{n} member", "{n} members", count).format(n=count)
    words = _(
        "If you join, its members will see your name ({name}), your monthly points and your Daily results."
    )
    answers = [button(_("Join"), Join(token=league.token), "success"), go(_("No, thanks"), "start")]
    problem = _("Please answer yes or no.") if unread else ""
    return View(
        text.paragraphs(
            problem, f"👥 {text.inert(league.name)} · {size}", words.format(name=text.person(name))
        ),
        [answers],
        sort=Question(f"{JOIN_PROMPT} {league.token}"),
    )


def _label(league_table: Table, member: Member, name: str) -> str:
    """Members whose names look alike are numbered in the order of joining, and shown with their points."""
    short = text.shortened(member.name, BUTTON_NAME)
    seats = sorted(it.seat for it in league_table.members if text.shortened(it.name, BUTTON_NAME) == short)
    return (
        name if len(seats) == 1 else f"{name} ({seats.index(member.seat) + 1}) · {text.points(member.points)}"
    )


def members(league_table: Table, page: int) -> View:
    league = league_table.league
    others = [member for member in league_table.members if member != league_table.owner]
    start, turns = _paged(league, "members", page, len(others))
    keyboard = [
        [
            _on(
                league,
                "🚫 "
                + _label(league_table, member, text.shortened(member.name, BUTTON_NAME) or _("Anonymous")),
                "remove",
                member.seat,
            )
        ]
        for member in others[start : start + PAGE]
    ]
    words = _("Tap a member to remove them.") if others else _("You are the only member.")
    return View(words, [*keyboard, turns, [_on(league, _("◀️ Back"), "show")]], sort=INFORMATION)


def _question(turn: Turn, words: str, yes: str, no: str, data: OnLeague) -> View:
    return questions.confirm(turn, words, (yes, data), (no, OnLeague(action="show", league=data.league)))


def confirm_removal(turn: Turn, league_table: Table, member: Member) -> View:
    league = league_table.league
    words = _("Remove {name} from {league}?").format(
        name=_label(league_table, member, text.person(member.name)), league=text.inert(league.name)
    )
    data = OnLeague(action="remove", league=league.id, number=member.seat)
    return _question(turn, words, _("Yes, remove"), _("Cancel"), data)


def confirm_new_link(turn: Turn, league: League) -> View:
    words = _("Replace the link to {league}? The old one will stop working. Nobody leaves the league.")
    data = OnLeague(action="relink", league=league.id)
    return _question(turn, words.format(league=text.inert(league.name)), _("Yes, replace"), _("Cancel"), data)


def confirm_leaving(turn: Turn, league_table: Table) -> View:
    league = league_table.league
    if len(league_table.members) == 1:
        outcome = _("You are its last member, so it will be deleted.")
    elif league_table.owner.player_id == turn.player.id:
        outcome = _("The member who has been here longest will become the owner.")
    else:
        outcome = _("You can come back by an invitation link.")
    words = text.lines(_("Leave {name}?").format(name=text.inert(league.name)), outcome)
    return _question(turn, words, _("Yes, leave"), _("Stay"), OnLeague(action="leave", league=league.id))


def new_owner(handover: Handover) -> tuple[Address, View]:
    league, heir = handover.league, handover.heir
    with speaking(heir.language):
        words = _("👥 The owner of {name} has left, and the league is yours now.")
        keyboard = [[_on(league, _("Open the league"), "show")]]
    return Address(heir.player_id), View(
        words.format(name=text.inert(league.name)), keyboard, sort=INFORMATION
    )
