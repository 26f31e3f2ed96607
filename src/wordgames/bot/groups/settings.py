"""/help, /settings and /language in a group."""

from dataclasses import replace

from wordgames.bot.routing import Answer, Routes
from wordgames.bot.typed.languages import read_language
from wordgames.bot.typed.zones import read_clock
from wordgames.delivery.replies import Reply
from wordgames.i18n import interface_languages, speaking
from wordgames.services.groups import settings
from wordgames.services.play.turn import Turn
from wordgames.views.groups import boards
from wordgames.views.groups import settings as views
from wordgames.views.groups.buttons import Setting
from wordgames.views.site import Site

_SWITCHES = {
    "plain": settings.set_plain_words,
    "results": settings.set_results,
    "finale": settings.set_finale,
}

router = Routes(__name__)


@router.command("help")
async def show_help(site: Site) -> Answer:
    return views.how_to_play(site)


@router.command("settings")
async def show(turn: Turn, site: Site, argument: str) -> Answer:
    """Each setting can be typed too, since an anonymous admin's taps may not count as an admin's."""
    if not turn.is_admin:
        return views.admins_only()
    how = views.typed_settings(site) if not turn.player.id else ""
    match argument.split():
        case [name, "on" | "off" as state] if name in _SWITCHES:
            _SWITCHES[name](turn, state == "on")
        case ["post", "off"]:
            settings.set_post_hour(turn, None)
        case ["post", typed] if (time := read_clock(typed)) and not time.minute:
            settings.set_post_hour(turn, time.hour)
        case [_first, *_rest]:
            how = views.typed_settings(site)
    return replace(views.settings(turn, how), subject=f"settings:{turn.chat.topic}", mergeable=True)


@router.command("language")
async def language(turn: Turn, site: Site, argument: str) -> Answer:
    code = read_language(turn, argument, interface_languages(turn.player.offered))
    if not code or not settings.set_language(turn, code):
        return await show(turn, site, "")
    with speaking(code):
        return boards.note(turn, views.language_changed(turn.player))


@router.button(Setting)
async def change(turn: Turn, callback_data: Setting) -> Answer:
    match callback_data:
        case Setting(name="language", language=str(code)) if code in interface_languages(turn.player.offered):
            allowed = settings.set_language(turn, code)
        case Setting(name=name, on=on) if name in _SWITCHES:
            allowed = _SWITCHES[name](turn, on)
        case Setting(name="hour", hour=hour):
            allowed = settings.set_post_hour(turn, hour)
        case _:
            allowed = turn.is_admin
    if not allowed:
        return views.not_an_admin()
    with speaking(turn.group.language):
        return Reply(edit=views.hours(turn.now) if callback_data.name == "hours" else views.settings(turn))
