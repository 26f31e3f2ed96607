"""Taps on a Fillword's grid and controls."""

from collections.abc import Callable
from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.fillword import Fillword
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.model.rounds import Round
from wordgames.services import play
from wordgames.services.turn import Turn
from wordgames.views import boards, fillword, rounds
from wordgames.views.boards import Via
from wordgames.views.buttons import Cell, Check, Clear, Hint, go
from wordgames.views.games import title
from wordgames.views.site import Site


async def _move(
    turn: Turn, site: Site, round_: Round, move: Callable[[Fillword], Fillword | Refusal]
) -> Reply:
    """The toast tells at once what the edit will show."""
    if not isinstance(before := round_.game, Fillword):
        return Reply(toast=rounds.out_of_date())
    play.focus(turn, round_)
    return boards.after_move(turn, site, await play.move(turn, round_, move(before)), Via.BOARD)


async def tap(
    _event: TelegramObject | None, turn: Turn, site: Site, round_: Round, callback_data: Cell
) -> Answer:
    game = round_.game
    if isinstance(game, Fillword) and game.found and game.found[-1][-1] == callback_data.cell:
        # Most likely the second half of a double tap, which deserves no telling-off.
        play.focus(turn, round_)
        return fillword.latest_find(game)
    return await _move(turn, site, round_, lambda game: game.tap(callback_data.cell))


async def check(_event: TelegramObject, turn: Turn, site: Site, round_: Round) -> Answer:
    lexicon = turn.dictionaries.lexicons[round_.language]
    return await _move(turn, site, round_, lambda game: game.trace(game.selection, lexicon))


async def clear(_event: TelegramObject, turn: Turn, site: Site, round_: Round) -> Answer:
    return await _move(turn, site, round_, Fillword.clear)


async def tap_hint(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: Hint
) -> Answer:
    if isinstance(round_.game, Fillword) and callback_data.used != round_.game.effort:
        play.focus(turn, round_)
        return Reply(edit=boards.board(turn, site, round_), toast=_("That hint is already on the board."))
    # The edit puts the next hint's button under the finger, so it is not steady.
    return replace(await _move(turn, site, round_, Fillword.hint), steady=False)


async def hint(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    round_ = turn.focused
    if not round_ or not isinstance(before := round_.game, Fillword):
        opened = turn.rounds.values()
        ways = [[rounds.resume_button(it)] for it in opened if isinstance(it.game, Fillword)]
        if ways:
            play.invite(turn, Fillword.kind)
        start = [[go(title(Fillword.kind), Fillword.kind)]]
        return View(_("Hints are for Fillword, and you are not playing one right now."), ways or start)
    return boards.after_move(turn, site, await play.move(turn, round_, before.hint()))


def router() -> Router:
    return routes(
        commands={"hint": hint}, round_buttons={Cell: tap, Check: check, Clear: clear, Hint: tap_hint}
    )
