"""The player's settings, which are the chat's own."""

from dataclasses import replace
from typing import Annotated

from aiohttp import web
from pydantic import Field

from wordgames.delivery.replies import Reply
from wordgames.delivery.telegram import Json
from wordgames.i18n import _, interface_languages
from wordgames.services import languages
from wordgames.services.daily import own_day, reminders
from wordgames.services.friends import duels
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.web.api import shapes
from wordgames.web.api.play import turns
from wordgames.web.api.play.rounds import next_puzzles
from wordgames.web.auth import caller
from wordgames.web.bodies import Body

routes = web.RouteTableDef()


class Changes(Body):
    """Each names the value that is wanted, so sending it twice switches nothing back."""

    language: str | None = None
    words: str | None = None
    strict: bool | None = None
    high_contrast: bool | None = None
    anonymous: bool | None = None


class Zone(Body):
    """The phone's time zone by name, and its minutes ahead of UTC in case the name is not known here."""

    zone: str = ""
    offset: Annotated[int, Field(ge=-12 * 60, le=14 * 60)]

    def follow(self, turn: Turn) -> None:
        if not reminders.set_zone(turn, self.zone):
            reminders.set_offset(turn, self.offset)


class OwnDay(Zone):
    on: bool


class Reminder(Zone):
    hour: Annotated[int, Field(ge=0, le=23)] | None


@routes.get("/api/settings")
async def show(request: web.Request) -> web.Response:
    return await turns.show(request, caller(request), _settings)


@routes.post("/api/settings")
async def change(request: web.Request) -> web.Response:
    user = turns.mover(request)
    changes = await Changes.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        for name, code, codes in (
            ("language", changes.language, interface_languages(turn.player.offered)),
            ("words", changes.words, [languages.AUTO, *turn.player.offered]),
        ):
            if code is not None and code not in codes:
                raise web.HTTPBadRequest(text=f"{name}: it must be one of {', '.join(codes)}.")
        if changes.anonymous is not None:
            await duels.set_anonymous(turn, changes.anonymous)
        turn.player = replace(turn.player, **changes.model_dump(exclude_none=True, exclude={"words"}))
        if changes.words:
            languages.choose_words(turn, changes.words)
        return {**await _settings(turn)}, Reply()

    return await turns.play(request, user, action)


@routes.post("/api/time-zone")
async def pass_on_zone(request: web.Request) -> web.Response:
    """Sent at every launch, and seldom news. It moves the reminder, and never the player's day."""
    user = turns.mover(request)
    phone = await Zone.of(request)
    async with turns.reading(request, user) as turn:
        if turn.player.zone == phone.zone:
            return web.json_response({"moved": False})

    async def action(turn: Turn) -> tuple[Json, Reply]:
        before = turn.player.remind_time
        phone.follow(turn)
        return {"moved": turn.player.remind_time != before}, Reply()

    return await turns.play(request, user, action)


@routes.post("/api/reminder")
async def remind(request: web.Request) -> web.Response:
    user = turns.mover(request)
    wanted = await Reminder.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        wanted.follow(turn)
        reminders.set_hour(turn, wanted.hour)
        return {**await _settings(turn)}, Reply()

    return await turns.play(request, user, action)


@routes.post("/api/own-day")
async def move_day(request: web.Request) -> web.Response:
    user = turns.mover(request)
    wanted = await OwnDay.of(request)

    async def action(turn: Turn) -> tuple[Json, Reply]:
        zone = wanted.zone if reminders.is_zone(wanted.zone) else reminders.offset_name(wanted.offset)
        await own_day.move(turn, zone if wanted.on else None)
        return {**await _settings(turn)}, Reply()

    return await turns.play(request, user, action)


async def _settings(turn: Turn) -> shapes.Settings:
    player = turn.player
    names = {languages.AUTO: _("Auto")} | {code: it.name for code, it in turn.dictionaries.languages.items()}
    return {
        "languages": [
            {"id": code, "name": text.own_name(code)} for code in interface_languages(player.offered)
        ],
        "word_languages": [{"id": code, "name": name} for code, name in names.items()],
        "words": player.words if player.words and player.words in player.offered else languages.AUTO,
        "switches": {
            "strict": player.strict,
            "high_contrast": player.high_contrast,
            "anonymous": player.anonymous,
        },
        "reminder": f"{player.remind_time:%H:%M}" if player.remind_time else None,
        "own_day": bool(player.day_zone),
        "next": next_puzzles(turn),
    }
