"""Messages that need the solver. A handler writes a job to the outbox, and the search runs when it is sent.

So a search holds no transaction, delays no other update and survives a restart.
"""

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.model.players import Player
from wordgames.model.rounds import Round
from wordgames.services.coaching import CoachBusyError, Coaching
from wordgames.services.solving import Puzzle
from wordgames.views import review, solver
from wordgames.views.buttons import ReviewRound, SolverStep


def advice_job(player: Player, puzzle: Puzzle) -> View:
    return _job("advice", player, sheet=puzzle.state())


def review_job(player: Player, round_: Round) -> View:
    return _job("review", player, round=round_.id, words=round_.language, game=round_.game.state())


def _job(name: str, player: Player, **subject: object) -> View:
    return View(
        job={"name": name, "language": player.language, "high_contrast": player.high_contrast, **subject}
    )


async def render(coaching: Coaching, job: Json) -> View:
    with speaking(job["language"]):
        try:
            if "sheet" in job:
                puzzle = Puzzle.from_state(job["sheet"])
                advice = await coaching.advise(puzzle.language, puzzle.length, puzzle.rows)
                return solver.advice(puzzle, advice, job["high_contrast"])
            game = Wordle.from_state(job["game"])
            return review.review(game, await coaching.review(job["words"], game), job["high_contrast"])
        except CoachBusyError:
            if "sheet" in job:
                return solver.busy(SolverStep(action="advise", step=job["sheet"]["step"]))
            return solver.busy(ReviewRound(round=job["round"]))
