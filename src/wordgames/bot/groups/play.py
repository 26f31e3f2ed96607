"""A group's games: starting one, moves and giving up."""

from collections.abc import Callable
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from wordgames.bot.groups.hearing import Word
from wordgames.bot.routing import Answer, Handler, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.fillword import Fillword
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.engine.shared import SHARED_KINDS, Hunt
from wordgames.i18n import _
from wordgames.model.groups import GroupRound
from wordgames.services.groups import play
from wordgames.services.groups.play import Answered
from wordgames.services.groups.turn import GroupTurn
from wordgames.views import fillword, rounds
from wordgames.views.buttons import AskToGiveUp, Cell, Check, Clear, Hint, OnRound
from wordgames.views.groups import boards
from wordgames.views.groups.buttons import GiveUpAnswer, Reveal
from wordgames.views.site import Site

THEMED = "themed"
_LEVELS = {name: level for level in Level for name in (level.value, str(level.size))}


def said(turn: GroupTurn, site: Site, word: Word) -> Reply | None:
    """None for a word that turns out to be chatter."""
    if not word.is_reply:
        moved = play.overhear(turn, word.text)
        return boards.after_message(turn, site, play.keep(turn, moved)) if moved else None
    if not turn.round or word.board not in (None, str(turn.round.id)):
        return None
    return boards.after_message(turn, site, play.type_word(turn, turn.round, word.text))


def guess(turn: GroupTurn, site: Site, argument: str) -> Answer:
    if not turn.round:
        return boards.nothing_in_play(turn)
    if not argument:
        how = _("Put your word after the command: {command}. Or reply to the board with it.")
        return boards.note(turn, how.format(command=boards.guess_command(site)))
    return boards.after_message(turn, site, play.type_word(turn, turn.round, argument))


def _starter(kind: str) -> Handler:
    async def start(_event: TelegramObject, turn: GroupTurn, site: Site, argument: str) -> Answer:
        if turn.round:
            return boards.board(site, turn.round, [_("This game is still open. Finish it first.")])
        level = argument.replace(THEMED, "").strip()
        if level and level not in _LEVELS:
            return boards.note(turn, _("There is no such level. Try easy, medium or hard."))
        return boards.board(
            site, await play.start(turn, kind, _LEVELS.get(level, Level.MEDIUM), THEMED in argument)
        )

    return start


async def show_board(_event: TelegramObject, turn: GroupTurn, site: Site) -> Answer:
    return boards.board(site, turn.round) if turn.round else boards.nothing_in_play(turn)


def _in_fillword(move: Callable[[Fillword], Fillword | Refusal]) -> play.Move:
    return lambda game, seat: game.after(seat, move(game.seen_by(seat)))


async def hint(_event: TelegramObject, turn: GroupTurn, site: Site) -> Answer:
    if not turn.round or not isinstance(turn.round.game, Hunt):
        return boards.note(turn, _("Hints are for Fillword, and none is open here."))
    return boards.after_message(turn, site, play.move(turn, turn.round, _in_fillword(Fillword.hint)))


def _tapped_round(turn: GroupTurn, button: OnRound) -> GroupRound | None:
    """Only the open round of this very chat and topic."""
    return turn.round if turn.round and turn.round.id == button.round else None


async def on_grid(
    _event: TelegramObject, turn: GroupTurn, site: Site, callback_data: Cell | Check | Clear | Hint
) -> Answer:
    round_ = _tapped_round(turn, callback_data)
    if not round_ or not isinstance(round_.game, Hunt):
        return rounds.already_over(None)
    puzzle, lexicon = round_.game.fillword, turn.dictionaries.lexicons[round_.language]
    move: Callable[[Fillword], Fillword | Refusal]
    match callback_data:
        case Cell(cell=cell) if puzzle.found and puzzle.found[-1][-1] == cell:
            return fillword.latest_find(puzzle)
        case Cell(cell=cell):
            move = lambda game: game.tap(cell)  # noqa: E731
        case Check():
            move = lambda game: game.trace(game.selection, lexicon)  # noqa: E731
        case Clear():
            move = Fillword.clear
        case Hint(used=used) if used != puzzle.effort:
            return _("That hint is already on the board.")
        case Hint():
            move = Fillword.hint
    reply = boards.after_tap(turn, site, play.move(turn, round_, _in_fillword(move)))
    # The hint's button comes back ready to spend the next one.
    return replace(reply, steady=not isinstance(callback_data, Hint))


async def ask_to_give_up(
    event: TelegramObject, turn: GroupTurn, callback_data: AskToGiveUp | None = None
) -> Answer:
    round_ = _tapped_round(turn, callback_data) if callback_data else turn.round
    if not round_:
        return rounds.already_over(None) if callback_data else boards.nothing_in_play(turn)
    from_tap = isinstance(event, CallbackQuery)
    if (question := play.ask_to_give_up(turn, round_, from_tap)) is not None:
        return boards.confirm_give_up(round_, question)
    refusal = boards.not_given_up(Answered.NOT_ALLOWED)
    return refusal if from_tap else boards.note(turn, boards.addressed(turn, refusal))


async def answer(_event: TelegramObject, turn: GroupTurn, site: Site, callback_data: GiveUpAnswer) -> Answer:
    if not (round_ := _tapped_round(turn, callback_data)):
        return rounds.already_over(None)
    outcome = play.answer(turn, round_, callback_data.question, callback_data.yes)
    if outcome is Answered.DECLINED:
        return Reply(edit=View(boards.not_given_up(outcome), optional=True))
    return (
        boards.not_given_up(outcome) if isinstance(outcome, Answered) else boards.ended(turn, site, outcome)
    )


async def reveal(_event: TelegramObject, turn: GroupTurn, site: Site, callback_data: Reveal) -> Answer:
    if not (round_ := _tapped_round(turn, callback_data)):
        return rounds.already_over(None)
    ended = play.reveal(turn, round_)
    return boards.ended(turn, site, ended) if ended else _("Someone still has guesses left.")


def router() -> Router:
    starters = {kind: _starter(kind) for kind in SHARED_KINDS}
    return routes(
        commands={**starters, "board": show_board, "hint": hint, "giveup": ask_to_give_up},
        buttons={
            **dict.fromkeys((Cell, Check, Clear, Hint), on_grid),
            AskToGiveUp: ask_to_give_up,
            GiveUpAnswer: answer,
            Reveal: reveal,
        },
    )
