"""/solve and /review."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import ALPHABETS, read_word
from wordgames.engine.levels import SIZES
from wordgames.engine.refusals import Refusal, WrongLength
from wordgames.engine.wordle import Wordle
from wordgames.i18n import _
from wordgames.model.rounds import Purpose, Round
from wordgames.services import play, solving
from wordgames.services.solving import Puzzle
from wordgames.services.turn import Turn
from wordgames.views import refusals, searches, text
from wordgames.views import rounds as round_views
from wordgames.views import solver as views
from wordgames.views.buttons import ReviewRound, SolverStep, go


async def solve(_event: TelegramObject, turn: Turn, argument: str) -> Answer:
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    if argument not in map(str, SIZES):
        return views.lengths()
    return await _show(turn, Puzzle(turn.player.language, int(argument)).with_rows(()))


async def own_word(_event: TelegramObject, turn: Turn, argument: str) -> Answer:
    """Any word of the right length will do: the other game has its own dictionary."""
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    puzzle = solving.puzzle_of(turn)
    assert puzzle
    word = read_word(argument, ALPHABETS[puzzle.language])
    if isinstance(word, Refusal):
        return refusals.refused(word)
    if len(word) != puzzle.length:
        return refusals.refused(WrongLength(len(word), puzzle.length))
    return await _show(turn, puzzle.with_rows(puzzle.rows, (word, puzzle.clue_for(word))))


async def step(_event: TelegramObject, turn: Turn, callback_data: SolverStep) -> Answer:
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    puzzle, word = solving.puzzle_of(turn), callback_data.word or ""
    if not puzzle or puzzle.step != callback_data.step:
        return _("That step is over. Use the solver's newest message.")
    playable = not puzzle.closed and len(word) == puzzle.length and ALPHABETS[puzzle.language].spells(word)
    match callback_data.action:
        case "advise":
            return await _show(turn, puzzle.with_rows(puzzle.rows))
        case "undo" if puzzle.rows:
            return await _show(turn, puzzle.with_rows(puzzle.rows[:-1], puzzle.rows[-1]))
        case "done" if playable:
            return await _show(turn, puzzle.with_rows((*puzzle.rows, (word, puzzle.clue_for(word)))))
        case "colour" if playable and callback_data.position < len(word):
            puzzle, contrast = puzzle.recolour(word, callback_data.position), turn.player.high_contrast
            solving.keep(turn, puzzle)
            palette = View(keyboard=views.palette(puzzle, word, contrast), optional=True)
            return Reply(edit=palette, toast=text.squares(puzzle.clue_for(word), contrast), steady=True)
    return round_views.out_of_date()


async def _show(turn: Turn, puzzle: Puzzle) -> View:
    solving.keep(turn, puzzle)
    contrast = turn.player.high_contrast
    if puzzle.draft:
        return views.draft(puzzle, puzzle.draft[0], contrast)
    if (row := puzzle.impossible_row) is not None:
        return views.impossible(puzzle, row, contrast)
    return views.solved(puzzle, contrast) if puzzle.solved else searches.advice_job(turn.player, puzzle)


async def review_last(_event: TelegramObject, turn: Turn) -> Answer:
    return await _review(turn, await play.last_finished(turn, Wordle.kind))


async def review_this(_event: TelegramObject, turn: Turn, callback_data: ReviewRound) -> Answer:
    return await _review(turn, await play.find(turn, callback_data.round))


async def _review(turn: Turn, round_: Round | None) -> View:
    if not round_ or not round_.ended or not isinstance(round_.game, Wordle):
        return View(
            _("Finish a Wordle first, and I will go through it with you."), [[go(_("🟩 Wordle"), "wordle")]]
        )
    # A challenge can be set up to mirror an open game, and its review would then solve that one.
    if round_.purpose is Purpose.CHALLENGE and (at_stake := solving.wordle_at_stake(turn)):
        return views.not_now(at_stake)
    return searches.review_job(turn.player, round_)


def router() -> Router:
    return routes(
        commands={"solve": solve, "review": review_last},
        buttons={SolverStep: step, ReviewRound: review_this},
        prompts={solving.PROMPT: own_word},
    )
