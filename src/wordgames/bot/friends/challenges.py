"""/challenge. Its link is followed as any duel's is."""

from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.languages import read_language
from wordgames.delivery.replies import Reply
from wordgames.engine.refusals import Refusal
from wordgames.model.duels import Duel
from wordgames.services.friends import challenges
from wordgames.services.languages import WhichLanguage
from wordgames.services.play.turn import Turn
from wordgames.views.friends import challenges as views
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("challenge")
@router.answer(views.PROMPT)
async def create(turn: Turn, site: Site, argument: str, about: str = "") -> Answer:
    """`about` is a word whose language they were asked for."""
    if about and (code := read_language(turn, argument, turn.player.offered)):
        argument = f"{about} {code}"
    challenge = await challenges.create(turn, argument) if argument else None
    asking = not isinstance(challenge, Duel | challenges.TooManyChallenges)
    if not challenge:
        return views.ask_for_word()
    if isinstance(challenge, WhichLanguage):
        return views.which_language(challenge)
    if isinstance(challenge, Refusal):
        return views.refused(challenge, asking)
    return Reply([views.created(challenge), views.invitation(challenge, site)])
