"""The review of a finished Wordle."""

from dataclasses import asdict

from aiohttp import web

from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.model.play.rounds import Purpose
from wordgames.services.coach import solving
from wordgames.services.coach.coaching import CoachBusyError
from wordgames.views.coach.commentary import commentary
from wordgames.web.api.play import turns
from wordgames.web.api.play.playing import own
from wordgames.web.api.play.rounds import heading
from wordgames.web.backend import BACKEND

routes = web.RouteTableDef()


@routes.get("/api/wordle/{round}/review")
async def review(request: web.Request) -> web.Response:
    """The search runs with no connection held."""
    user, round_id = turns.mover(request), turns.round_id(request.match_info["round"])
    async with turns.reading(request, user) as turn:
        round_ = await own(turn, round_id, Wordle.kind)
    game, challenge = round_.game, round_.purpose is Purpose.CHALLENGE
    assert isinstance(game, Wordle)
    # A challenge can be set up to mirror an open game, and its review would then solve that one.
    if not round_.ended or round_.concealed or (challenge and solving.wordle_at_stake(turn)):
        raise web.HTTPConflict(text="Finish your open Wordle first.")
    if round_.language not in turn.dictionaries.known:
        raise web.HTTPGone(text="The word lists no longer hold that game's language.")
    try:
        report = await request.app[BACKEND].coaching.review(round_.language, game, challenge=challenge)
    except CoachBusyError:
        raise web.HTTPServiceUnavailable(text="Try again.") from None
    answer = turn.dictionaries.lexicons[round_.language].shown(game.answer)
    with speaking(turn.player.language):
        told = commentary(game, report, timed_out=round_.timed_out)
        title = f"{heading(round_)} · {answer}"
    return turns.tagged(request, turn, {"title": title, "review": asdict(told)})
