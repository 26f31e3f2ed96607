"""/solve and /review."""

import re
from dataclasses import replace

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import Alphabet, read_word
from wordgames.engine.levels import SIZES
from wordgames.engine.refusals import OtherAlphabet, WrongLength
from wordgames.engine.wordle import MAX_GUESSES, Clue, Row, Wordle
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.screens import REMARK
from wordgames.services.coach import solving
from wordgames.services.coach.solving import Puzzle
from wordgames.services.languages import readings
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.solver.notation import read_clue, read_entry
from wordgames.views.buttons import ReviewRound, SolverStep
from wordgames.views.coach import review, searches
from wordgames.views.coach import solver as views
from wordgames.views.coach.buttons import NotAccepted, OnRow, Paint
from wordgames.views.daily.puzzles import time_ran_out
from wordgames.views.games.wordle import marks
from wordgames.views.play import refusals
from wordgames.views.play import rounds as round_views

Button = SolverStep | Paint | OnRow | NotAccepted

router = Routes(__name__)


@router.command("solve")
@router.answer(views.LENGTH_PROMPT)
async def solve(turn: Turn, argument: str) -> Answer:
    """Takes a length, a word or rows, and perhaps a language's code."""
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    choices = argument.lower().split()
    length = next((size for size in SIZES if str(size) in choices), None)
    language = next((code for code in turn.player.offered if code in choices), turn.player.puzzle_language)
    if length and set(choices) <= {str(length), language}:
        return _show(turn, Puzzle(language, length).with_rows(()))
    named = language if language in choices else ""
    argument = re.sub(rf"(?<!\S){named}(?!\S)", "", argument.lower()).strip()
    for size in SIZES:
        entry = read_entry(argument, size, turn.dictionaries.languages[language].alphabet.fold)
        found = readings(turn, f"{entry.words[0] if entry and entry.words else argument} {named}")
        if isinstance(found, list) and len(found[0].word) == size and not read_clue(found[0].word):
            view = _read(turn, Puzzle(found[0].language, size), argument)
            # After a refusal too, a word typed next is meant for the solver and not for a game.
            return replace(view, sort=views.ASKING_LENGTH) if view.sort is REMARK else view
    return views.lengths(language, unusable=bool(set(choices) - {language}))


@router.answer(views.PROMPT)
async def typed(turn: Turn, argument: str) -> Answer:
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    puzzle = solving.puzzle_of(turn)
    return _read(turn, puzzle, argument) if puzzle else await solve(turn, argument)


def _read(turn: Turn, puzzle: Puzzle, message: str) -> View:
    """A word, colours or whole rows. Any word of the right length will do: the game has its own list."""
    entry = read_entry(message, puzzle.length, _alphabet(turn, puzzle).fold)
    if not entry and read_clue(message):
        return views.unreadable(puzzle)
    words = []
    for given in entry.words if entry else [message]:
        if isinstance(word := _word(turn, puzzle, given), View):
            return word
        words.append(word)
    if not entry:
        changed = puzzle.drafting(words[0])
        if changed.fixing is None and puzzle.conflict:
            return _show(turn, puzzle.with_rows(puzzle.rows))
        return _show(turn, changed) if _open_to(turn, changed, words[0]) else views.no_room()
    if not (rows := _paired(puzzle, words, entry.clues)):
        return views.words_needed(puzzle)
    changed = puzzle.entering(rows)
    return views.no_room() if len(changed.rows) > MAX_GUESSES else _show(turn, changed)


def _word(turn: Turn, puzzle: Puzzle, given: str) -> str | View:
    word = read_word(given, _alphabet(turn, puzzle))
    if isinstance(word, str):
        return word if len(word) == puzzle.length else refusals.refused(WrongLength(len(word), puzzle.length))
    if isinstance(word, OtherAlphabet) and isinstance(found := readings(turn, given), list):
        return views.other_language(puzzle, found[0].language)
    return refusals.refused(word) if isinstance(word, OtherAlphabet) else views.unreadable(puzzle)


def _alphabet(turn: Turn, puzzle: Puzzle) -> Alphabet:
    return turn.dictionaries.known[puzzle.language].alphabet


def _paired(puzzle: Puzzle, words: list[str], clues: tuple[Clue, ...]) -> list[Row]:
    """Colours without a word are the draft's. A shared grid may repeat the rows that came before it."""
    if words:
        return list(zip(words, clues, strict=True)) if len(words) == len(clues) else []
    *earlier, clue = clues
    known = not earlier or earlier == [shown for _word, shown in puzzle.rows]
    return [(puzzle.draft[0], clue)] if puzzle.draft and known else []


@router.button(SolverStep, Paint, OnRow, NotAccepted)
async def tapped(turn: Turn, callback_data: Button) -> Answer:
    if at_stake := solving.wordle_at_stake(turn):
        return views.not_now(at_stake)
    puzzle = solving.puzzle_of(turn)
    if not puzzle or puzzle.step != callback_data.step:
        return _("That step is over. Use the solver's newest message.")
    rows = puzzle.rows
    match callback_data:
        case Paint(word=word, position=at, colour=colour, advised=advised) if _open_to(
            turn, puzzle, word, at
        ):
            return _paint(turn, puzzle.recolour(word, at, colour), word, advised)
        case SolverStep(action="done", word=str(word)) if _open_to(turn, puzzle, word):
            return _show(turn, puzzle.entering([(word, puzzle.clue_for(word))]))
        case NotAccepted(word=word) if _open_to(turn, puzzle, word):
            return _show(turn, puzzle.refusing(word))
        case SolverStep(action="undo") if rows:
            return _show(turn, puzzle.with_rows(rows[:-1], rows[-1]))
        case SolverStep(action="advise"):
            return Reply(edit=_show(turn, puzzle.with_rows(rows)))
        case OnRow(action="choose") if rows:
            solving.keep(turn, puzzle := puzzle.with_rows(rows))
            return Reply(edit=views.which_row(puzzle, turn.player.high_contrast))
        case OnRow(action="correct", row=row) if row < len(rows):
            return Reply(edit=_show(turn, puzzle.correcting(row)))
        case OnRow(action="remove", row=row) if row == puzzle.fixing:
            return _show(turn, puzzle.without(row))
    return round_views.out_of_date()


def _open_to(turn: Turn, puzzle: Puzzle, word: str, position: int = 0) -> bool:
    """Anyone can forge a button."""
    is_word = position < len(word) == puzzle.length and _alphabet(turn, puzzle).spells(word)
    return is_word and (puzzle.fixing is not None or len(puzzle.rows) < MAX_GUESSES)


def _paint(turn: Turn, puzzle: Puzzle, word: str, advised: bool) -> Reply:
    solving.keep(turn, puzzle)
    contrast = turn.player.high_contrast
    palette = View(
        keyboard=views.palette(puzzle, word, contrast, advised), optional=True, sort=views.sort_of(puzzle)
    )
    return Reply(edit=palette, toast=marks.squares(puzzle.clue_for(word), contrast))


def _show(turn: Turn, puzzle: Puzzle) -> View:
    solving.keep(turn, puzzle)
    contrast = turn.player.high_contrast
    if puzzle.draft:
        return views.draft(puzzle, puzzle.draft[0], contrast)
    if puzzle.conflict:
        return views.conflict(puzzle, contrast)
    return views.solved(puzzle, contrast) if puzzle.solved else searches.advice_job(turn.player, puzzle)


@router.command("review")
async def review_last(turn: Turn) -> Answer:
    return _review(turn, await playing.last_finished(turn, Wordle.kind))


@router.button(ReviewRound)
async def review_this(turn: Turn, callback_data: ReviewRound) -> Answer:
    return _review(turn, await playing.find(turn, callback_data.round))


def _review(turn: Turn, round_: Round | None) -> View:
    if not round_ or not round_.ended or not isinstance(round_.game, Wordle):
        return review.nothing_to_review()
    if round_.language not in turn.dictionaries.known:
        return review.language_gone()
    if round_.concealed:
        return time_ran_out(round_, turn.player)
    # A challenge can be set up to mirror an open game, and its review would then solve that one.
    if round_.purpose is Purpose.CHALLENGE and (at_stake := solving.wordle_at_stake(turn)):
        return views.not_now(at_stake)
    return searches.review_job(turn.player, round_)
