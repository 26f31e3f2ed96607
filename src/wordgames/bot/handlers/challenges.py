"""/challenge, and following a challenge's link."""

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot import boards
from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.services import challenges, play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn
from wordgames.storage import challenges as stored
from wordgames.storage import players
from wordgames.storage.challenges import Challenge
from wordgames.storage.rounds import Round, Slot
from wordgames.views import challenges as views
from wordgames.views import menu, rounds
from wordgames.views.buttons import SwapChallenge, button
from wordgames.views.site import Site

PROMPT = "challenge"


async def create(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
    if not argument:
        await turn.change(prompt=PROMPT)
        return views.ask_for_word()
    challenge = await challenges.create(turn, argument)
    if isinstance(challenge, Refusal):
        return views.refused(challenge, still_asking=turn.player.prompt == PROMPT)
    await turn.change(prompt=None)
    return Reply([views.created(challenge), views.invitation(challenge, site)])


async def follow_link(turn: Turn, site: Site, token: str) -> Answer | None:
    challenge = await stored.get(turn.db, token)
    return await _open(turn, site, challenge) if challenge else None


async def _open(turn: Turn, site: Site, challenge: Challenge) -> View:
    if challenge.author_id == turn.player.id:
        return views.results(
            challenge, await stored.best_attempts(turn.db, challenge.token, views.RESULTS_SHOWN)
        )
    attempt = await challenges.accept(turn, challenge)
    if isinstance(attempt, SlotTaken):
        swap = SwapChallenge(round=attempt.round.id, token=challenge.token)
        offer = button(_("Give up and take the new one"), swap, "danger")
        return boards.board(turn, site, attempt.round, _("You have another challenge open."), [[offer]])
    if attempt.ended:
        return await boards.result(turn, site, attempt, _("You have had your attempt at this challenge."))
    author = await players.get(turn.db, challenge.author_id)
    return boards.board(turn, site, attempt, views.greeting(author) if author else "")


async def swap(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: SwapChallenge
) -> Answer:
    if round_.slot is not Slot.CHALLENGE:
        return rounds.out_of_date()
    if not (challenge := await stored.get(turn.db, callback_data.token)):
        return menu.broken_link()
    ending = await boards.after_move(turn, site, await play.give_up(turn, round_))
    return boards.then(ending, await _open(turn, site, challenge))


def router() -> Router:
    return routes(
        commands={"challenge": create}, round_buttons={SwapChallenge: swap}, prompts={PROMPT: create}
    )
