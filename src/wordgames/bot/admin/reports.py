"""/feedback, the button that reports a mistake, and /cancel."""

from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import plain
from wordgames.i18n import speaking
from wordgames.model.account import Player
from wordgames.model.admin import About
from wordgames.model.messages import Address
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin import feedback, letters
from wordgames.services.admin.feedback import Reportable
from wordgames.services.play import playing, screens
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.admin import reports as views
from wordgames.views.admin.feedback import arrived
from wordgames.views.admin.reports import Report
from wordgames.views.play import rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("feedback")
async def ask(turn: Turn, site: Site, invocation: Invocation) -> Answer:
    return await write(turn, site, invocation.as_typed)


@router.answer(views.PROMPT)
async def write(turn: Turn, site: Site, argument: str) -> Answer:
    words = letters.cleaned(argument)
    if not words or views.too_long(words):
        return views.ask_for_message(views.too_long(words))
    admins = await feedback.write(turn, site.admins, Reportable(About.ANYTHING, "", words))
    note = views.too_many() if admins is None else views.thanks()
    return Reply([menu.carry_on(turn, note)], notify=_nudges(admins or []))


async def _reportable(turn: Turn, round_id: int) -> tuple[Round | None, list[Reportable]]:
    round_ = await playing.find(turn, round_id)
    return round_, feedback.reportable(round_, turn.dictionaries.lexicons[round_.language]) if round_ else []


@router.button(Report)
async def report(turn: Turn, site: Site, callback_data: Report) -> Answer:
    round_, choices = await _reportable(turn, callback_data.round)
    if callback_data.theme:
        choices = [it for it in choices if it.about is About.THEME]
    elif callback_data.word:
        choices = [it for it in choices if (it.about, it.subject) == (About.DEFINITION, callback_data.word)]
    if not round_ or not choices:
        return rounds.out_of_date()
    if len(choices) > 1:
        return views.ask_what_is_wrong(round_, choices)
    screens.show(turn, INFORMATION)
    thanks, nudges = await _report(turn, site, choices[0])
    return Reply(toast=thanks, notify=nudges)


@router.answer(views.REPORT_PROMPT)
async def typed_report(turn: Turn, site: Site, argument: str, about: str) -> Answer:
    round_, choices = await _reportable(turn, int(about))
    assert round_
    if not (named := [it for it in choices if plain(it.subject) == plain(argument)]):
        return views.ask_what_is_wrong(round_, choices, unread=True)
    thanks, nudges = await _report(turn, site, named[0])
    return Reply([menu.carry_on(turn, thanks)], notify=nudges)


async def _report(turn: Turn, site: Site, what: Reportable) -> tuple[str, list[tuple[Address, View]]]:
    admins = await feedback.write(turn, site.admins, what)
    return views.too_many() if admins is None else views.reported(what), _nudges(admins or [])


def _nudges(admins: list[Player]) -> list[tuple[Address, View]]:
    nudges = []
    for admin in admins:
        with speaking(admin.language):
            nudges.append((Address(admin.id), arrived()))
    return nudges
