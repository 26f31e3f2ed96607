"""The player's leagues and groups."""

from collections.abc import Sequence
from typing import Annotated

from aiohttp import web
from pydantic import Field

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import LEVELS, month_of
from wordgames.engine.week import WEEK, week_of
from wordgames.i18n import _
from wordgames.model.circles import Finish, Member, Roster
from wordgames.services.friends import circles, scoreboard
from wordgames.services.friends.circles import Obstacle
from wordgames.services.friends.scoreboard import Day, Line
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.friends import circles as views
from wordgames.views.friends import leagues
from wordgames.views.friends import scoreboard as tables
from wordgames.views.games import view_of
from wordgames.views.site import Site
from wordgames.web.api import shapes
from wordgames.web.api.play import turns
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

# A group's id is negative.
ONE = r"/api/friends/{circle:-?\d{1,18}}"
MOST_LINES = 50

routes = web.RouteTableDef()


class NewLeague(Body):
    name: Annotated[str, Field(max_length=1000)]


class Finale(Body):
    on: bool


def _name(person: Member | Finish) -> str:
    return person.name or _("Anonymous")


def finishes(turn: Turn, shown: Sequence[Finish], language: str) -> list[shapes.FriendsResult]:
    return [
        {
            "name": _name(it),
            "stars": it.stars,
            "outcome": tables.outcome(it, language),
            "own": it.player_id == turn.player.id,
        }
        for it in shown
    ]


async def _own(turn: Turn, request: web.Request, lock: bool = False) -> Roster:
    if not (roster := await circles.own(turn, int(request.match_info["circle"]), lock)):
        raise web.HTTPNotFound(text="You are in no such league or group.")
    return roster


@routes.get("/api/friends")
async def overview(request: web.Request) -> web.Response:
    async def view(turn: Turn) -> shapes.Friends:
        return {
            "circles": [
                {
                    "id": it.id,
                    "name": views.name_of(it),
                    "about": _("League") if it.is_league else _("Group chat"),
                }
                for it in await circles.joined(turn)
            ],
            "add_to_group": request.app[BACKEND].site.group_link(),
        }

    return await turns.show(request, caller(request), view)


@routes.post("/api/friends/new")
async def create(request: web.Request) -> web.Response:
    user = turns.mover(request)
    wanted = await NewLeague.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        made = await circles.create_league(turn, wanted.name)
        if isinstance(made, Obstacle):
            return {"circle": None, "refusal": leagues.obstacle(made)}, Reply()
        return {"circle": made.circle.id, "refusal": ""}, Reply()

    return await turns.play(request, user, action)


@routes.post(f"{ONE}/leave")
async def leave(request: web.Request) -> web.Response:
    async def action(turn: Turn) -> tuple[Json, Reply]:
        """Leaving again is no fault: the first answer may have been lost."""
        roster = await circles.own(turn, int(request.match_info["circle"]), lock=True)
        handovers = await circles.leave(turn, roster) if roster else []
        return {}, Reply(notify=[*map(leagues.new_owner, handovers)])

    return await turns.play(request, turns.mover(request), action)


@routes.post(f"{ONE}/finale")
async def switch_finale(request: web.Request) -> web.Response:
    user = turns.mover(request)
    wanted = await Finale.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        await circles.set_hears_finale(turn, await _own(turn, request), wanted.on)
        return {}, Reply()

    return await turns.play(request, user, action)


@routes.get(ONE)
async def show(request: web.Request) -> web.Response:
    site, table = request.app[BACKEND].site, request.query.get("table", "week")

    async def view(turn: Turn) -> shapes.Circle:
        return await _circle(turn, site, await _own(turn, request), table)

    return await turns.show(request, caller(request), view)


async def _circle(turn: Turn, site: Site, roster: Roster, table: str) -> shapes.Circle:
    db, today, circle, own = turn.db, turn.own_today, roster.circle, roster.member(turn.player.id)
    board = await scoreboard.scoreboard_of(db, roster, today, turn.now)
    match table:
        case "week":
            title, lines, note = tables.dates(board.week.monday), board.week.lines, tables.rule(board.week)
        case "last":
            week = await scoreboard.past_week(db, roster, week_of(today) - WEEK)
            title, lines = tables.dates(week.monday), week.lines
            note = tables.still_open(week, turn.now) or (
                tables.rule(week) if lines else tables.nobody_played()
            )
        case "month":
            lines = await scoreboard.month(db, roster, month_of(today))
            title, note = text.month(today).capitalize(), tables.month_rule()
        case _:
            raise web.HTTPBadRequest(text="There is no such table.")
    choices = {"week": _("This week"), "last": _("Last week"), "month": _("Points")}
    return {
        "id": circle.id,
        "name": views.name_of(circle),
        "days": [_day(turn, it) for it in board.days],
        "streak": tables.streak(board.streak),
        "table": table,
        "tables": [{"id": key, "name": name} for key, name in choices.items()],
        "title": title,
        "lines": _lines(lines, turn.player.id, in_stars=table != "month"),
        "note": note,
        "invitation": leagues.share_link(circle, site) if circle.is_league else None,
        "finale": own.hears_finale if own and circle.is_league else None,
        "leaving": leagues.if_you_leave(roster, turn.player.id),
    }


def _day(turn: Turn, day: Day) -> shapes.FriendsDay:
    by_kind = {kind: [it for it in day.finishes if it.kind == kind] for kind in LEVELS}
    return {
        "title": text.day(day.day),
        "puzzles": [
            {
                "name": view_of(kind).name(),
                "results": finishes(turn, found[: tables.SHOWN], turn.player.puzzle_language),
                "more": tables.more(len(found) - tables.SHOWN),
            }
            for kind, found in by_kind.items()
            if found
        ],
        "waiting": [
            *map(_name, day.waiting[: tables.NAMED]),
            *(["…"] if day.waiting[tables.NAMED :] else []),
        ],
    }


def _lines(lines: Sequence[Line], viewer_id: int, in_stars: bool) -> list[shapes.FriendsLine]:
    """The leaders, and always the player's own line."""
    return [
        {
            "rank": line.rank,
            "name": _name(line.member),
            "score": f"{line.score} ★" if in_stars else str(line.score),
            "crowns": tables.crowns(line.member.crowns) if in_stars else "",
            "own": line.member.player_id == viewer_id,
            "apart": place > MOST_LINES,
        }
        for place, line in enumerate(lines)
        if place < MOST_LINES or line.member.player_id == viewer_id
    ]


def wording() -> dict[str, str]:
    return {
        "friends": _("Friends"),
        "about_friends": views.pitch(),
        "ways_in": views.ways_in(),
        "new_league": _("New league"),
        "add_to_group": _("Add to a group"),
        "league_name": _("The league's name"),
        "about_league": _("Its members will see your name and results."),
        "create": _("Create"),
        "invite": _("Invite friends"),
        "no_result_yet": _("No result yet:"),
        "finale": _("Weekly results"),
        "about_finale": _("A quiet message on Monday, if you have played."),
        "leave": _("Leave"),
        "leave_title": _("Leave {name}?"),
        "stay": _("Stay"),
    }
