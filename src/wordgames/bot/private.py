"""The private chat: its routers, and what happens around every handler."""

from dataclasses import replace

from aiogram import Bot, Dispatcher

from wordgames.backend import Backend
from wordgames.bot.handlers import (
    admin,
    challenges,
    daily,
    fallback,
    feedback,
    fillword,
    leagues,
    menu,
    play,
    privacy,
    reminders,
    settings,
    solver,
    standings,
    words,
)
from wordgames.bot.parsing import parsed
from wordgames.bot.routing import Invocation, as_reply, obeyed
from wordgames.delivery.replies import Reply
from wordgames.delivery.updates import Incoming
from wordgames.i18n import _, closest_language, speaking
from wordgames.services import solving, taps
from wordgames.services.play import find_open, invite
from wordgames.services.taps import Standing
from wordgames.services.turn import Turn, arrive, look, set_reachable
from wordgames.storage.database import Transaction
from wordgames.views import questions
from wordgames.views.buttons import Answered, Cell


class PrivateHandlers:
    def __init__(self, backend: Backend, bot: Bot) -> None:
        self._backend = backend
        self._bot = bot
        self._dispatcher = Dispatcher(disable_fsm=True, backend=backend, site=backend.site)
        modules = (
            fillword,
            play,
            words,
            daily,
            menu,
            standings,
            settings,
            reminders,
            solver,
            challenges,
            leagues,
            feedback,
            privacy,
            admin,
            fallback,
        )
        self._dispatcher.include_routers(*(module.router() for module in modules))

    async def take_turn(self, db: Transaction, update: Incoming) -> Reply:
        """Read the player's state, and answer in their language."""
        assert update.user_id
        backend, button = self._backend, update.button
        turn = await look(
            db, update.moment, backend.dictionaries, update.user_id, closest_language(update.language)
        )
        with speaking(turn.player.language):
            if button is not None and turn.is_new:
                # A stray tap must not bring back a player who has just erased their data.
                return Reply(toast=_("Send /start to begin."))
            arrive(turn, update.name)
            set_reachable(turn, True)
            if button is None:
                reply = await self._handle(turn, update)
                taps.remember(turn, None)
                return reply
            if (first := turn.player.tap) and taps.is_echo(first, button, turn.now):
                return Reply(toast=first["toast"])
            reply = await self._handle_tap(turn, update)
        taps.remember(turn, obeyed(button, reply, backend.clock()))
        return reply

    async def _handle_tap(self, turn: Turn, update: Incoming) -> Reply:
        """An answer to a question acts as the button that it stands for. A late Yes asks again."""
        if not (answered := Answered.read(update.button)):
            return await self._handle(turn, update)
        standing, button = taps.answer(turn, answered.question, answered.yes)
        if not button:
            return Reply(toast=questions.too_soon() if standing is Standing.TOO_SOON else questions.closed())
        return await self._handle(
            turn, update.with_button(button), answered.yes and standing is Standing.OPEN
        )

    async def _handle(self, turn: Turn, update: Incoming, confirmed: bool = False) -> Reply:
        invocation = Invocation.of(update)
        if invocation and invocation.name == "cancel":
            turn.player = replace(turn.player, invited_to=None)
        elif solving.PROMPT in (turn.player.prompt, invocation and invocation.name):
            invite(turn, solving.PROMPT)
        if invocation and turn.player.prompt:
            turn.player = replace(turn.player, prompt=None)
        # Guesses and taps on a grid are most of the traffic, so they skip aiogram's models and routers.
        if update.text and not invocation and not turn.player.prompt:
            answer = await words.typed(update.text, turn, self._backend.site)
        elif (cell := Cell.read(update.button)) and (round_ := find_open(turn, cell.round)):
            answer = await fillword.tap(None, turn, self._backend.site, round_, cell)
        else:
            given = {"turn": turn, "invocation": invocation, "confirmed": confirmed}
            answer = await self._dispatcher.feed_update(self._bot, parsed(update, self._bot), **given)
        return as_reply(answer, update)
