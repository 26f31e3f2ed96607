"""What the bot shows in a group without being asked. The chat and the jobs both cause it."""

from dataclasses import replace

from wordgames.delivery.replies import Reply
from wordgames.i18n import speaking
from wordgames.model.circles import Roster
from wordgames.model.messages import Address
from wordgames.services.friends import cards, duel_news
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import Turn
from wordgames.views.friends import cards as views
from wordgames.views.friends import duels
from wordgames.views.groups import boards
from wordgames.views.site import Site


async def refresh_card(turn: Turn, site: Site, roster: Roster) -> Reply:
    """If the group has a card. It stays silent, should it replace a daily post that still waits."""
    card = views.card(await cards.live_card(turn, roster), turn.player.puzzle_language, site)
    return Reply(refresh=replace(card, optional=True, silent=True))


async def upgrade(turn: Turn, site: Site, new_chat: int) -> Reply:
    """Open duels and the open game are shown again: in the new chat, old messages take no edit or reply."""
    # Read first, since a duel that began in the new chat has its card there.
    tables = await duel_news.open_in_group(turn)
    if not await lifecycle.upgrade(turn, new_chat):
        return Reply()
    with speaking(turn.group.language):
        cards_again = [replace(duels.card(it, site), silent=True) for it in tables]
        board = [boards.board(turn, site, turn.focused)] if turn.focused else []
    return Reply(notify=[(Address(new_chat), it) for it in (*cards_again, *board)])
