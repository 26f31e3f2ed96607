"""/daily."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.rounds import Round
from wordgames.services import daily, play
from wordgames.services.results import result_of
from wordgames.services.turn import Turn
from wordgames.views import boards, rounds
from wordgames.views import daily as views
from wordgames.views.buttons import SkipToToday, button
from wordgames.views.site import Site


async def open_daily(_event: TelegramObject, turn: Turn, site: Site) -> View:
    round_ = await daily.open_daily(turn)
    if not round_:
        return views.attempt_used(turn.now)
    if round_.ended:
        return boards.result(turn, site, await result_of(turn, round_))
    if round_.day and round_.day < turn.today:
        skip = button(_("Give it up and open today's"), SkipToToday(round=round_.id), "danger")
        return boards.board(turn, site, round_, views.overtime(round_.day, turn.now), [[skip]])
    return boards.board(turn, site, round_, views.stakes())


async def skip_to_today(
    event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: SkipToToday, confirmed: bool
) -> Answer:
    if not round_.day or round_.day >= turn.today:
        return rounds.out_of_date()
    if not confirmed:
        return rounds.confirm_give_up(turn, round_, callback_data)
    ending = boards.after_move(turn, site, await play.give_up(turn, round_))
    return ending.then(await open_daily(event, turn, site))


def router() -> Router:
    return routes(commands={"daily": open_daily}, round_buttons={SkipToToday: skip_to_today})
