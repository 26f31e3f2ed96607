"""What the bot shows in a group without being asked. The chat and the jobs both cause it."""

from dataclasses import replace
from datetime import date

from wordgames.delivery.replies import Reply
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services.friends import cards
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import Turn
from wordgames.views.friends import cards as views
from wordgames.views.groups import boards
from wordgames.views.site import Site


async def refresh_card(turn: Turn, site: Site, day: date) -> Reply:
    """If the group has a card of that date."""
    card = await cards.card(turn, day)
    with speaking(turn.group.language):
        return Reply(refresh=replace(views.card(card, turn.group.language, site), optional=True))


async def upgrade(turn: Turn, site: Site, new_chat: int) -> Reply:
    """An open game is shown again, since its old boards cannot be replied to in the new chat."""
    if not await lifecycle.upgrade(turn, new_chat) or not turn.focused:
        return Reply()
    with speaking(turn.group.language):
        return Reply(notify=[(Address(new_chat), boards.board(turn, site, turn.focused))])
