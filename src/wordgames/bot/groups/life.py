"""Being added to a group and removed, its upgrade, and its members leaving."""

from wordgames.bot.groups.hearing import IsHeard, Left, Membership, Upgraded
from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply
from wordgames.services.friends import circles
from wordgames.services.groups import lifecycle
from wordgames.services.play.turn import Turn
from wordgames.views.groups import settings, upkeep
from wordgames.views.site import Site

router = Routes(__name__)


@router.command("start")
async def greet(turn: Turn, site: Site) -> Answer:
    return settings.how_to_play(site) if lifecycle.greet(turn) else Reply()


@router.my_chat_member()
async def added_or_removed(turn: Turn, site: Site, heard: Membership) -> Answer:
    if heard.added:
        return await greet(turn, site)
    # A group's old chat may report the bot gone after an upgrade.
    if turn.chat.chat_id == turn.group.chat_id:
        await lifecycle.removed(turn)
    return Reply()


@router.message(IsHeard(Upgraded))
async def upgraded(turn: Turn, site: Site, heard: Upgraded) -> Answer:
    return await upkeep.upgrade(turn, site, heard.new_chat)


@router.message(IsHeard(Left))
async def left(turn: Turn, site: Site) -> Answer:
    if not (roster := await circles.own(turn, turn.group.id, lock=True)):
        return None
    return await upkeep.refresh_card(turn, site, await circles.drop(turn, roster, turn.player.id))
