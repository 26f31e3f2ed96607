"""Looking at a round, starting one and moving in it, whatever its kind."""

from dataclasses import replace

from aiohttp import web

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import Level
from wordgames.model.rounds import Round
from wordgames.services import play
from wordgames.services.play import Ended, Outcome, Refused, SlotTaken
from wordgames.services.results import Result, result_of
from wordgames.services.turn import Turn
from wordgames.views import boards
from wordgames.views.boards import Via
from wordgames.views.site import Site
from wordgames.web.api import turns
from wordgames.web.api.games import GAMES
from wordgames.web.api.rounds import state
from wordgames.web.auth import caller
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body

KIND = f"/api/{{kind:{'|'.join(GAMES)}}}"
_MOVES = "|".join(name for game in GAMES.values() for name in game.moves)

routes = web.RouteTableDef()


class NewGame(Body):
    level: Level
    themed: bool = False


@routes.get(KIND)
@routes.get("/api/rounds/{round}")
async def look(request: web.Request) -> web.Response:
    user, site, kind = caller(request), request.app[BACKEND].site, request.match_info.get("kind")
    named = request.match_info.get("round", request.query.get("round"))
    asked = None if named is None else turns.round_id(named)

    async def view(turn: Turn) -> Json:
        if asked:
            return await shown(turn, site, await own(turn, asked, kind))
        assert kind
        return state(turn, site, kind, play.played_last(turn, kind))

    # A result tells of other players too.
    return await turns.show(request, user, view, lambda turn: not asked or bool(play.find_open(turn, asked)))


@routes.post(f"{KIND}/new")
async def start(request: web.Request) -> web.Response:
    """With a game in the slot already, that one is returned: there is no free re-roll."""
    user, site, kind = turns.mover(request), request.app[BACKEND].site, request.match_info["kind"]
    asked = await NewGame.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        got = await play.start(turn, kind, asked.level, asked.themed)
        return await opened(turn, site, got.round if isinstance(got, SlotTaken) else got)

    return await turns.play(request, user, action)


@routes.post(f"{KIND}/{{round}}/give-up")
async def give_up(request: web.Request) -> web.Response:
    user, site = turns.mover(request), request.app[BACKEND].site
    round_id = turns.round_id(request.match_info["round"])

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_ = await own(turn, round_id, request.match_info["kind"])
        if round_.ended:
            return await unchanged(turn, site, round_)
        return _moved(turn, site, await play.give_up(turn, round_), "lost")

    return await turns.play(request, user, action)


@routes.post(f"{KIND}/{{round}}/{{move:{_MOVES}}}")
async def move(request: web.Request) -> web.Response:
    user, site, kind = turns.mover(request), request.app[BACKEND].site, request.match_info["kind"]
    round_id = turns.round_id(request.match_info["round"])
    if not (model := GAMES[kind].moves.get(request.match_info["move"])):
        raise web.HTTPNotFound(text="That game has no such move.")
    asked = await model.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        round_ = await own(turn, round_id, kind)
        if round_.ended:
            return await unchanged(turn, site, round_)
        after = asked.play(round_.game, turn.dictionaries.lexicons[round_.language])
        if after is round_.game:
            return await unchanged(turn, site, round_, asked.repeated(after))
        moved = await play.move(turn, round_, after)
        name = "refused" if isinstance(moved, Refused) else asked.outcome(round_.game, after)
        return _moved(turn, site, moved, name)

    return await turns.play(request, user, action)


async def own(turn: Turn, round_id: int, kind: str | None) -> Round:
    """Open or ended, and of any kind if none is named. Somebody else's gets the 404 of one that never was."""
    round_ = await play.find(turn, round_id)
    if not round_ or round_.game.kind not in ([kind] if kind else GAMES):
        raise web.HTTPNotFound(text="You have no such round.")
    return round_


async def shown(turn: Turn, site: Site, round_: Round) -> Json:
    return state(turn, site, round_.game.kind, await result_of(turn, round_) if round_.ended else round_)


async def opened(turn: Turn, site: Site, round_: Round, text: str = "") -> tuple[Json, Reply]:
    """A new round posts its board. Any other posts nothing, so typed words go on going where they went."""
    if round_.ended or any(it.id == round_.id for it in turn.snapshot.open_rounds):
        if was := turn.snapshot.player:
            turn.player = replace(turn.player, focus=was.focus, prompt=was.prompt, invited_to=was.invited_to)
        return await unchanged(turn, site, round_, text)
    return await shown(turn, site, round_) | outcome("started"), Reply([boards.board(turn, site, round_)])


async def unchanged(turn: Turn, site: Site, round_: Round, text: str = "") -> tuple[Json, Reply]:
    return await shown(turn, site, round_) | outcome("unchanged", text), Reply()


def outcome(kind: str, text: str = "") -> Json:
    return {"outcome": {"kind": kind, "text": text}}


def _moved(turn: Turn, site: Site, moved: Outcome, name: str) -> tuple[Json, Reply]:
    """Words typed in the chat go to the game that is last there, so only a new message changes the focus."""
    after: Round | Result = moved.round
    if isinstance(moved, Ended):
        after = moved.result
        play.focus(turn, moved.round)
    answer = state(turn, site, moved.round.game.kind, after) | outcome(name, boards.news(moved))
    return answer, boards.after_move(turn, site, moved, Via.APP)
