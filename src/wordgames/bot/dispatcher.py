"""Which updates concern the bot. Every one that does goes to the dispatcher."""

from dataclasses import replace

from aiogram import Bot

from wordgames.backend import Backend
from wordgames.bot.groups import hearing
from wordgames.bot.groups.hearing import Heard, Left, Membership, Tapped, Upgraded, Word
from wordgames.bot.parsing import parsed
from wordgames.bot.routers import dispatcher
from wordgames.bot.routing import Invocation
from wordgames.delivery import members
from wordgames.delivery.incoming.inbox import Interest, Trouble
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.runner import Work
from wordgames.delivery.updates import Incoming
from wordgames.i18n import _, closest_language, speaking
from wordgames.model.messages import Address
from wordgames.model.play.screens import REMARK
from wordgames.services.groups.overhearing import overhear
from wordgames.services.play.turn import Turn, Visitor, language_of, look
from wordgames.storage.machinery.database import Transaction
from wordgames.views import menu
from wordgames.views.groups import boards, settings


class ChatHandlers:
    def __init__(self, backend: Backend, bot: Bot) -> None:
        self._backend = backend
        self._bot = bot
        self._languages = backend.dictionaries.languages
        self._commands = {*settings.admin_commands(), *menu.commands()}

    def interest(self, update: Incoming) -> Interest:
        if not _in_group(update):
            said = update.text is not None or update.has_media or update.allows_writing
            from_player = said or "message" not in update.body
            return Interest.SURE if update.user_id and from_player else Interest.NONE
        match self._hear(update):
            case None:
                return Interest.NONE
            case Invocation(name=name) if name not in self._commands:
                return Interest.NONE
            case Word(board=None):
                return Interest.MAYBE
        return Interest.SURE

    async def may_count(self, db: Transaction, update: Incoming) -> bool:
        return bool(overhear(await self._look(db, update), update.text or ""))

    async def prepare(self, update: Incoming) -> Work:
        backend, event = self._backend, parsed(update, self._bot)
        heard, visitor = self._hear(update), hearing.visitor_of(update, self._languages)
        if isinstance(heard, Upgraded):
            update = replace(update, chat=Address(heard.old_chat))
        elif isinstance(heard, Left):
            visitor = Visitor(heard.player_id)
        elif update.chat and visitor.id and hearing.needs_admin(heard):
            is_admin = await members.is_admin(backend.telegram, update.chat.chat_id, visitor.id)
            visitor = replace(visitor, is_admin=is_admin)
        if _in_group(update):
            in_person = isinstance(heard, Invocation | Tapped) or heard == Membership(added=True)
        else:
            in_person = not event.my_chat_member
        given = {"incoming": update, "heard": heard, "visitor": visitor, "in_person": in_person}

        async def work(db: Transaction) -> Reply | None:
            reply: Reply | None = await dispatcher.feed_update(
                self._bot, event, db=db, backend=backend, site=backend.site, **given
            )
            return reply

        return work

    async def notice(self, db: Transaction, update: Incoming, trouble: Trouble) -> Reply | None:
        if not _in_group(update):
            language = await language_of(db, update.user_id) if update.user_id else None
            with speaking(language or closest_language(update.language, self._languages)):
                return Reply([View(_explain(trouble), sort=REMARK)])
        if not isinstance(heard := self._hear(update), Invocation | Tapped | Word):
            return Reply()
        if isinstance(heard, Word) and not heard.board:
            return None
        turn = await self._look(db, update)
        with speaking(turn.group.language):
            return Reply([boards.note(turn, boards.addressed(turn, _explain(trouble)))])

    def _hear(self, update: Incoming) -> Heard | None:
        return (
            hearing.hear(update, self._bot.id, self._backend.site.username, self._languages)
            if _in_group(update)
            else None
        )

    async def _look(self, db: Transaction, update: Incoming) -> Turn:
        assert update.chat
        return await look(
            db,
            update.moment,
            self._backend.dictionaries,
            update.chat,
            hearing.visitor_of(update, self._languages),
        )


def _in_group(update: Incoming) -> bool:
    return bool(update.chat and not update.chat.private)


def _explain(trouble: Trouble) -> str:
    if trouble is Trouble.FLOOD:
        return _(
            "That is too fast for me, so I am skipping your messages. Pause for ten seconds, then go on."
        )
    return _("Sorry, something went wrong on my side. Nothing has changed: please try again.")
