"""Messages that need the solver. A handler writes a job to the outbox, and the search runs when it is sent.

So a search holds no transaction, delays no other update and survives a restart.
"""

from dataclasses import replace

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.model.account import Player
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.screens import Information, Sort
from wordgames.services.coach import solving
from wordgames.services.coach.coaching import CoachBusyError, Coaching
from wordgames.services.coach.solving import Puzzle
from wordgames.storage.machinery.database import Database
from wordgames.views.buttons import ReviewRound, SolverStep
from wordgames.views.coach import solver
from wordgames.views.coach.commentary import commentary
from wordgames.views.coach.review import review as review_page


def advice_job(player: Player, puzzle: Puzzle) -> View:
    return _job("advice", player, solver.sort_of(puzzle), sheet=puzzle.state(), player=player.id)


def review_job(player: Player, round_: Round) -> View:
    return _job(
        "review",
        player,
        Information(offer="review"),
        round=round_.id,
        words=round_.language,
        game=round_.game.state(),
        challenge=round_.purpose is Purpose.CHALLENGE,
        timed_out=round_.timed_out,
    )


def _job(name: str, reader: Player, sort: Sort, **subject: object) -> View:
    return View(
        job={"name": name, "language": reader.language, "high_contrast": reader.high_contrast, **subject},
        sort=sort,
    )


async def advice(coaching: Coaching, database: Database, job: Json) -> View:
    puzzle = Puzzle.from_state(job["sheet"])
    with speaking(job["language"]):
        try:
            found = await coaching.advise(puzzle.language, puzzle.length, puzzle.rows, puzzle.refused)
        except CoachBusyError:
            return solver.busy(SolverStep(action="advise", step=puzzle.step))
        if found.word and not puzzle.closed and (player_id := job["player"]):
            await solving.note_advice(database, player_id, puzzle.step, found.word)
        return solver.advice(puzzle, found, coaching.lexicon_of(puzzle.language), job["high_contrast"])


async def review(coaching: Coaching, job: Json) -> View:
    game = Wordle.from_state(job["game"])
    with speaking(job["language"]):
        try:
            report = await coaching.review(job["words"], game, job["challenge"])
        except CoachBusyError:
            return solver.busy(ReviewRound(round=job["round"]))
        answer = coaching.lexicon_of(job["words"]).shown(game.answer)
        return review_page(
            game, replace(commentary(game, report, job["timed_out"]), answer=answer), job["high_contrast"]
        )
