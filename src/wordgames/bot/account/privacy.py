"""/privacy and /export, and the switch for announcements."""

from wordgames.bot.routing import Answer, Routes
from wordgames.delivery.replies import Reply
from wordgames.services.account import export
from wordgames.services.admin import announcements
from wordgames.services.play.turn import Turn
from wordgames.views.account import privacy as views
from wordgames.views.account.announcements import switch

router = Routes(__name__)


@router.command("privacy")
async def show() -> Answer:
    return views.privacy()


@router.command("export")
async def send_export(turn: Turn) -> Answer:
    return views.export(await export.export(turn), turn.today)


@router.command("announcements")
async def switch_announcements(turn: Turn, argument: str) -> Answer:
    """The button under an announcement says `mute`, as it must not write over its message."""
    if argument in ("on", "off", "mute"):
        await announcements.switch(turn, argument == "on")
    view = switch(await announcements.are_on(turn))
    return Reply(edit=view) if argument in ("on", "off") else view
