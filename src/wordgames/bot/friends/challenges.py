"""/challenge, and following a challenge's link."""

from wordgames.bot.play.rounds import give_up
from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.languages import read_language
from wordgames.delivery.replies import Reply, View
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.model.friends import Challenge
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.screens import Information
from wordgames.services.friends import challenges
from wordgames.services.languages import WhichLanguage
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.results import result_of
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.buttons import SwapChallenge, button
from wordgames.views.friends import challenges as views
from wordgames.views.play import boards, rounds
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("challenge")
@router.answer(views.PROMPT)
async def create(turn: Turn, site: Site, argument: str, about: str = "") -> Answer:
    """`about` is a word whose language they were asked for."""
    if about and (code := read_language(turn, argument, turn.player.offered)):
        argument = f"{about} {code}"
    challenge = await challenges.create(turn, argument) if argument else None
    asking = not isinstance(challenge, Challenge | challenges.TooManyChallenges)
    if not challenge:
        return views.ask_for_word()
    if isinstance(challenge, WhichLanguage):
        return views.which_language(challenge)
    if isinstance(challenge, Refusal):
        return views.refused(challenge, asking)
    return Reply([views.created(challenge), views.invitation(challenge, site)])


async def follow_link(turn: Turn, site: Site, token: str) -> Answer | None:
    if await challenges.used_before_erasure(turn, token):
        return View(
            _("You have had your attempt at this challenge."),
            [[rounds.menu_button()]],
            sort=Information(offer="challenge"),
        )
    challenge = await challenges.find(turn, token)
    return await _open(turn, site, challenge) if challenge else None


async def _open(turn: Turn, site: Site, challenge: Challenge) -> View:
    if (attempts := await challenges.results(turn, challenge, views.RESULTS_SHOWN)) is not None:
        return views.results(turn, challenge, attempts)
    attempt = await challenges.accept(turn, challenge)
    if isinstance(attempt, SlotTaken):
        swap = SwapChallenge(round=attempt.round.id, token=challenge.token)
        offer = button(_("Give up and take the new one"), swap, "danger")
        return boards.board(turn, site, attempt.round, _("You have another challenge open."), offer)
    if attempt.ended:
        note = _("You have had your attempt at this challenge.")
        return boards.result(turn, site, await result_of(turn, attempt), note)
    author = await challenges.author_of(turn, challenge)
    greeting = views.greeting(views.stranger(turn, author.name, author.anonymous)) if author else ""
    return boards.board(turn, site, attempt, greeting)


@router.button(SwapChallenge, open_round=True)
async def swap(
    turn: Turn,
    site: Site,
    round_: Round,
    callback_data: SwapChallenge,
    confirmed: bool,
) -> Answer:
    if round_.purpose is not Purpose.CHALLENGE:
        return rounds.out_of_date()
    if not (challenge := await challenges.find(turn, callback_data.token)):
        return menu.broken_link()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _open(turn, site, challenge)) if isinstance(ending, Reply) else ending
