"""/admin announce."""

from functools import partial

from wordgames.bot.admin.orders import Orders, leading_id
from wordgames.bot.routing import Answer
from wordgames.bot.typed.yes_or_no import read_yes_or_no
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import catalogued
from wordgames.model.play.screens import REMARK
from wordgames.services.admin import announcements, letters, operating
from wordgames.services.play import taps
from wordgames.services.play.turn import Turn
from wordgames.views.admin import announcements as views
from wordgames.views.admin.reports import too_long
from wordgames.views.play import questions, rounds


async def announce(turn: Turn, typed: str) -> Answer:
    words = letters.cleaned(typed)
    if not words or too_long(words):
        return views.ask_for_text(await announcements.latest(turn), too_long(words))
    audience = (await operating.census(turn)).audience
    return views.question(await announcements.draft(turn, words), audience)


async def send(turn: Turn, rest: str) -> Answer:
    """The progress is a new message, as only those can be found again to be updated."""
    draft_id, language = leading_id(rest)
    if language not in (*catalogued(), views.EVERYONE):
        return rounds.out_of_date()
    if taps.unread(turn):
        return questions.too_soon()
    if not (
        sent := await announcements.send(turn, draft_id, None if language == views.EVERYONE else language)
    ):
        return questions.closed()
    return Reply([views.progress(sent)], edit=View(optional=True, sort=REMARK))


async def typed_at_draft(turn: Turn, rest: str) -> Answer:
    """Sending cannot be undone, so it takes a button."""
    draft_id, typed = leading_id(rest)
    draft = await announcements.own_draft(turn, draft_id)
    if not draft or read_yes_or_no(typed) is False:
        await announcements.discard(turn, draft_id)
        return views.discarded()
    return views.question(draft, (await operating.census(turn)).audience, questions.tap_a_button())


async def discard(turn: Turn, rest: str) -> Answer:
    return views.discarded() if await announcements.discard(turn, leading_id(rest)[0]) else questions.closed()


async def progress(turn: Turn, rest: str) -> Answer:
    found = await announcements.find(turn, leading_id(rest)[0])
    return Reply([views.progress(found)]) if found else rounds.out_of_date()


async def set_stopped(stopped: bool, turn: Turn, rest: str) -> Answer:
    if not (found := await announcements.find(turn, leading_id(rest)[0])):
        return rounds.out_of_date()
    return views.progress(await announcements.set_stopped(turn, found, stopped))


ORDERS: Orders = {
    "announce": announce,
    "send": send,
    "draft": typed_at_draft,
    "discard": discard,
    "progress": progress,
    "stop": partial(set_stopped, True),
    "resume": partial(set_stopped, False),
}
