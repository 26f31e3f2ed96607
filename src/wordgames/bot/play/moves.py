"""Moves that are made with a board's buttons."""

from typing import Any

from aiogram.types import CallbackQuery

from wordgames.bot.play.rounds import round_is_over
from wordgames.bot.routing import Answer
from wordgames.model.play.screens import Board
from wordgames.services.play import playing, screens
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import MoveOnRound, read_move
from wordgames.views.play import boards, rounds
from wordgames.views.play.boards import Via
from wordgames.views.site import Site


async def is_move(query: CallbackQuery) -> Any:
    asked = read_move(query.data or "")
    return asked and {"callback_data": asked}


async def tap(turn: Turn, site: Site, callback_data: MoveOnRound) -> Answer:
    """The toast tells at once what the edit will show."""
    if not (round_ := playing.find_open(turn, callback_data.round)):
        return await round_is_over(turn, callback_data.round)
    if type(callback_data.move) not in round_.game.moves:
        return rounds.out_of_date()
    # Even a tap that is refused shows which game the player is looking at.
    screens.show(turn, Board(round_.slot))
    return boards.after_move(turn, site, await playing.make(turn, round_, callback_data.move), Via.BOARD)
