"""/admin by itself, and the screens of figures."""

from functools import partial

from wordgames.bot.admin.orders import Orders
from wordgames.bot.routing import Answer
from wordgames.model.admin import Period
from wordgames.services.admin import feedback, operating, words
from wordgames.services.play.turn import Turn
from wordgames.views.admin import usage as views

WORDS_SHOWN = 3


async def home(turn: Turn, _rest: str, note: str = "") -> Answer:
    figures, waiting = await operating.overview(turn), await feedback.waiting(turn)
    return views.overview(figures, await words.wanted(turn, WORDS_SHOWN), waiting, note)


async def unknown(turn: Turn, rest: str) -> Answer:
    return await home(turn, rest, views.unknown_order())


async def history(period: Period, turn: Turn, _rest: str) -> Answer:
    return views.history(period, await operating.history(turn, period))


async def blockers(turn: Turn, _rest: str) -> Answer:
    return views.blockers((await operating.census(turn)).blocked, await operating.blockers(turn))


ORDERS: Orders = {
    "": home,
    "home": home,
    **{it: partial(history, it) for it in (Period.DAY, Period.WEEK, Period.MONTH)},
    "blockers": blockers,
}
