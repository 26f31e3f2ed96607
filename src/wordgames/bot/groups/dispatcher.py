"""What the bot does with an update from a group."""

from collections.abc import Callable
from dataclasses import replace

from aiogram import Bot, Dispatcher, Router
from aiogram.types import CallbackQuery, Message

from wordgames.backend import Backend
from wordgames.bot.groups import play, settings, standings
from wordgames.bot.groups.hearing import Heard, Left, Membership, Tapped, Upgraded, Word, hear, visitor_of
from wordgames.bot.parsing import parsed
from wordgames.bot.routing import Answer, Invocation, as_reply, obeyed
from wordgames.delivery import members
from wordgames.delivery.inbox import Interest
from wordgames.delivery.replies import Reply
from wordgames.delivery.runner import Work
from wordgames.delivery.updates import Incoming
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.services import taps
from wordgames.services.groups import lifecycle
from wordgames.services.groups import standings as cards
from wordgames.services.groups.play import overhear
from wordgames.services.groups.turn import GroupTurn, Visitor, arrive, guard, keep_member, look
from wordgames.storage.database import Transaction
from wordgames.views import menu, rounds
from wordgames.views.buttons import AskToGiveUp
from wordgames.views.groups import boards, upkeep
from wordgames.views.groups import settings as views
from wordgames.views.groups.buttons import GiveUpAnswer, Setting
from wordgames.views.site import Site

# Where it matters whether the sender is an admin.
_ADMIN_COMMANDS = ("settings", "language", "giveup")
_ADMIN_BUTTONS = tuple(f"{it.__prefix__}:" for it in (Setting, AskToGiveUp, GiveUpAnswer))


class GroupHandlers:
    def __init__(self, backend: Backend, bot: Bot) -> None:
        self._backend = backend
        self._bot = bot
        self._ours = {*views.admin_commands(), *menu.commands()}
        self._dispatcher = Dispatcher(disable_fsm=True, site=backend.site)
        self._dispatcher.include_routers(play.router(), standings.router(), settings.router(), _fallback())

    def interest(self, update: Incoming) -> Interest:
        match self._hear(update):
            case None:
                return Interest.NONE
            case Invocation(name=name) if name not in self._ours:
                return Interest.NONE
            case Word(is_reply=False):
                return Interest.MAYBE
        return Interest.SURE

    async def may_count(self, db: Transaction, update: Incoming) -> bool:
        """Moves that are still waiting may keep the game going, so the time since the last is not judged."""
        return bool(
            overhear(await self._look(db, update, visitor_of(update)), update.text or "", however_late=True)
        )

    async def prepare(self, update: Incoming) -> Work:
        heard, visitor = self._hear(update), visitor_of(update)
        if isinstance(heard, Upgraded):
            update = replace(update, chat=Address(heard.old_chat))
        elif isinstance(heard, Left):
            visitor = Visitor(heard.player_id)
        elif update.chat and visitor.player_id and _needs_admin(heard):
            is_admin = await members.is_admin(self._backend.telegram, update.chat.chat_id, visitor.player_id)
            visitor = replace(visitor, is_admin=is_admin)

        async def work(db: Transaction) -> Reply | None:
            turn = await self._look(db, update, visitor)
            with speaking(turn.group.language):
                if not isinstance(heard, Invocation | Tapped):
                    return await self._without_a_command(turn, update, heard)
                arrive(turn)
                return await (self._handle_tap if update.query_id else self._handle)(turn, update)

        return work

    async def notice(self, db: Transaction, update: Incoming, words: Callable[[], str]) -> Reply | None:
        if not isinstance(heard := self._hear(update), Invocation | Tapped | Word):
            return Reply()
        if isinstance(heard, Word) and not heard.is_reply:
            return None
        turn = await self._look(db, update, visitor_of(update))
        with speaking(turn.group.language):
            return Reply([boards.note(turn, boards.addressed(turn, words()))])

    async def _handle_tap(self, turn: GroupTurn, update: Incoming) -> Reply:
        """The second half of a member's double tap is ignored."""
        button = update.button or ""
        if turn.member and (first := turn.member.tap) and taps.is_echo(first, button, turn.now):
            return Reply(toast=first["toast"])
        reply = await self._handle(turn, update)
        if turn.member:
            keep_member(turn, replace(turn.member, tap=obeyed(button, reply, self._backend.clock())))
        return reply

    async def _handle(self, turn: GroupTurn, update: Incoming) -> Reply:
        invocation = Invocation.of(update)
        # Most of the traffic, so it skips aiogram's models and routers.
        if invocation and invocation.name == "guess":
            return as_reply(play.guess(turn, self._backend.site, invocation.argument), update)
        event = parsed(update, self._bot)
        return as_reply(
            await self._dispatcher.feed_update(self._bot, event, turn=turn, invocation=invocation), update
        )

    async def _without_a_command(
        self, turn: GroupTurn, update: Incoming, heard: Heard | None
    ) -> Reply | None:
        site = self._backend.site
        match heard:
            case Word():
                guard(turn)
                return play.said(turn, site, heard)
            case Left():
                guard(turn)
                return await upkeep.refresh_card(turn, site, turn.today) if cards.leave(turn) else None
            case Upgraded(new_chat=new_chat):
                return await upkeep.upgrade(turn, site, new_chat)
            case Membership(added=True):
                arrive(turn)
                return Reply([views.how_to_play(site)] if lifecycle.greet(turn) else [])
            # A group's old chat may report the bot gone after an upgrade.
            case Membership() if update.chat and update.chat.chat_id == turn.group.chat_id:
                await lifecycle.removed(turn)
        return Reply()

    def _hear(self, update: Incoming) -> Heard | None:
        return hear(update, self._bot.id, self._backend.site.username)

    async def _look(self, db: Transaction, update: Incoming, visitor: Visitor) -> GroupTurn:
        assert update.chat
        return await look(db, update.moment, self._backend.dictionaries, update.chat, visitor)


def _needs_admin(heard: Heard | None) -> bool:
    if isinstance(heard, Tapped):
        return heard.data.startswith((*_ADMIN_BUTTONS, *(f"go:{name}:" for name in _ADMIN_COMMANDS)))
    return isinstance(heard, Invocation) and heard.name in _ADMIN_COMMANDS


def _fallback() -> Router:
    async def private_command(_message: Message, site: Site) -> Answer:
        return views.in_private(site)

    async def other_button(_query: CallbackQuery) -> Answer:
        return rounds.already_over(None)

    router = Router()
    router.message.register(private_command)
    router.callback_query.register(other_button)
    return router
