"""/feedback, the button that reports a mistake, and /cancel."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot.routing import Answer, Invocation, routes
from wordgames.delivery.replies import Reply, View
from wordgames.i18n import _, speaking
from wordgames.model.messages import Address
from wordgames.model.operating import About
from wordgames.model.players import Player
from wordgames.services import feedback, play, writing
from wordgames.services.feedback import Reportable
from wordgames.services.turn import Turn
from wordgames.views import feedback as views
from wordgames.views import rounds
from wordgames.views.admin.feedback import arrived
from wordgames.views.feedback import Report
from wordgames.views.site import Site

PROMPT = "feedback"


async def write(event: TelegramObject, turn: Turn, site: Site, invocation: Invocation | None) -> Answer:
    typed = invocation.as_typed if invocation else isinstance(event, Message) and event.text
    words = writing.cleaned(typed or "")
    if not words or views.too_long(words):
        turn.player = replace(turn.player, prompt=PROMPT)
        return views.ask_for_message(views.too_long(words))
    turn.player = replace(turn.player, prompt=None)
    admins = await feedback.write(turn, site.admins, Reportable(About.ANYTHING, "", words))
    note = views.too_many() if admins is None else views.thanks()
    return Reply([_carry_on(turn, note)], notify=_nudges(admins or []))


async def report(_event: TelegramObject, turn: Turn, site: Site, callback_data: Report) -> Answer:
    round_ = await play.find(turn, callback_data.round)
    choices = feedback.reportable(round_, turn.dictionaries.lexicons[round_.language]) if round_ else []
    if callback_data.theme:
        choices = [it for it in choices if it.about is About.THEME]
    elif callback_data.word:
        choices = [it for it in choices if (it.about, it.subject) == (About.DEFINITION, callback_data.word)]
    if not round_ or not choices:
        return rounds.out_of_date()
    if len(choices) > 1:
        return views.ask_what_is_wrong(round_, choices)
    admins = await feedback.write(turn, site.admins, choices[0])
    toast = views.too_many() if admins is None else views.reported(choices[0])
    return Reply(toast=toast, notify=_nudges(admins or []))


def _nudges(admins: list[Player]) -> list[tuple[Address, View]]:
    nudges = []
    for admin in admins:
        with speaking(admin.language):
            nudges.append((Address(admin.id), arrived()))
    return nudges


async def cancel(_event: TelegramObject, turn: Turn) -> Answer:
    """Any command drops the prompt. This one closes a question too, and does nothing else."""
    before = turn.snapshot.player
    pending = before and (before.prompt or before.question)
    turn.player = replace(turn.player, question=None)
    return _carry_on(turn, _("Cancelled.") if pending else _("There is nothing to cancel."))


def _carry_on(turn: Turn, note: str) -> View:
    resume = [rounds.resume_button(turn.focused)] if turn.focused else []
    return View(note, [resume, [rounds.menu_button()]])


def router() -> Router:
    return routes(
        commands={"feedback": write, "cancel": cancel}, buttons={Report: report}, prompts={PROMPT: write}
    )
