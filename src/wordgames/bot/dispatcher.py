"""Which updates concern the bot, and who handles each."""

from functools import partial

from aiogram import Bot

from wordgames.backend import Backend
from wordgames.bot.groups.dispatcher import GroupHandlers
from wordgames.bot.private import PrivateHandlers
from wordgames.delivery.inbox import Interest, Trouble
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.runner import Work
from wordgames.delivery.updates import Incoming, field
from wordgames.i18n import _, closest_language, speaking
from wordgames.services.turn import guard, language_of, look, set_reachable
from wordgames.storage.database import Transaction


class ChatHandlers:
    def __init__(self, backend: Backend, bot: Bot) -> None:
        self._backend = backend
        self._private = PrivateHandlers(backend, bot)
        self._groups = GroupHandlers(backend, bot)

    def interest(self, update: Incoming) -> Interest:
        if _in_group(update):
            return self._groups.interest(update)
        from_player = update.text is not None or update.has_media or "message" not in update.body
        return Interest.SURE if update.user_id and from_player else Interest.NONE

    async def may_count(self, db: Transaction, update: Incoming) -> bool:
        return await self._groups.may_count(db, update)

    async def prepare(self, update: Incoming) -> Work:
        if _in_group(update):
            return await self._groups.prepare(update)
        if "my_chat_member" in update.body:
            return lambda db: self._blocked_or_back(db, update)
        return partial(self._private.take_turn, update=update)

    async def notice(self, db: Transaction, update: Incoming, trouble: Trouble) -> Reply | None:
        if _in_group(update):
            return await self._groups.notice(db, update, partial(_explain, trouble))
        language = await language_of(db, update.user_id) if update.user_id else None
        with speaking(language or closest_language(update.language)):
            return Reply([View(_explain(trouble))])

    async def _blocked_or_back(self, db: Transaction, update: Incoming) -> Reply:
        assert update.chat
        turn = await look(db, update.moment, self._backend.dictionaries, update.chat.chat_id)
        if not turn.is_new:
            guard(turn)
            set_reachable(
                turn, field(update.body, str, "my_chat_member", "new_chat_member", "status") != "kicked"
            )
        return Reply()


def _in_group(update: Incoming) -> bool:
    return bool(update.chat and not update.chat.private)


def _explain(trouble: Trouble) -> str:
    if trouble is Trouble.FLOOD:
        return _(
            "That is too fast for me, so I am skipping your messages. Pause for ten seconds, then go on."
        )
    return _("Sorry, something went wrong on my side. Nothing has changed: please try again.")
