"""/admin feedback."""

from wordgames.bot.admin.orders import Orders, leading_id, page_in
from wordgames.bot.routing import Answer
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.admin import feedback, letters
from wordgames.services.play.turn import Turn
from wordgames.views.admin import feedback as views
from wordgames.views.admin import reports as players_views


async def inbox(turn: Turn, page: str, note: str = "", undo: int | None = None) -> View:
    number = page_in(page)
    notes = await feedback.page(turn, number)
    if number and not notes:
        return await inbox(turn, "", note, undo)
    return views.inbox(notes, number, note, undo)


async def answer(turn: Turn, rest: str) -> Answer:
    feedback_id, typed = leading_id(rest)
    if not (found := await feedback.find(turn, feedback_id)):
        return await inbox(turn, "", views.gone())
    note, author = found
    words = letters.cleaned(typed)
    if not words or players_views.too_long(words):
        return views.ask_for_answer(note, author.name, players_views.too_long(words))
    if not await feedback.close(turn, feedback_id, answered=True):
        return await inbox(turn, "", views.gone())
    with speaking(author.language):
        letter = players_views.answer(note, words)
    return Reply([await inbox(turn, "", views.answered())], notify=[(Address(author.id), letter)])


async def close(turn: Turn, rest: str) -> Answer:
    feedback_id, page = leading_id(rest)
    if not await feedback.close(turn, feedback_id):
        return await inbox(turn, page, views.gone())
    return await inbox(turn, page, views.closed(), undo=feedback_id)


async def reopen(turn: Turn, rest: str) -> Answer:
    await feedback.reopen(turn, leading_id(rest)[0])
    return await inbox(turn, "")


ORDERS: Orders = {"feedback": inbox, "answer": answer, "close": close, "reopen": reopen}
