"""Which updates concern the bot, and who handles each."""

from aiogram import Bot
from aiogram.types import Update
from pydantic import ValidationError

from wordgames.backend import Backend
from wordgames.bot import private
from wordgames.bot.routing import Invocation
from wordgames.delivery.inbox import Interest, Trouble
from wordgames.delivery.replies import Reply, View
from wordgames.delivery.runner import Work
from wordgames.delivery.updates import Incoming, field
from wordgames.i18n import _, closest_language, speaking
from wordgames.services.turn import guard, language_of, look, set_reachable
from wordgames.storage.database import Transaction
from wordgames.views import menu


class MalformedUpdateError(Exception):
    """Names the fields, and not their values: those are a player's words."""


class ChatHandlers:
    def __init__(self, backend: Backend, bot: Bot) -> None:
        self._backend = backend
        self._bot = bot
        self._private = private.build_dispatcher(backend)

    def interest(self, update: Incoming) -> Interest:
        if update.chat and not update.chat.private:
            invocation = Invocation.of_text(update.text or "")
            ours = invocation and invocation.addressee in ("", self._backend.site.username.lower())
            wanted = invocation and ours and invocation.name in menu.commands()
            return Interest.SURE if wanted or update.query_id else Interest.NONE
        from_player = update.text is not None or update.has_media or "message" not in update.body
        return Interest.SURE if update.user_id and from_player else Interest.NONE

    async def may_count(self, db: Transaction, update: Incoming) -> bool:
        return True

    async def prepare(self, update: Incoming) -> Work:
        if "my_chat_member" in update.body:
            return lambda db: self._blocked_or_back(db, update)
        event = self._parsed(update)

        async def work(db: Transaction) -> Reply | None:
            if update.chat and not update.chat.private:
                with speaking(closest_language(update.language)):
                    return Reply([] if update.query_id else [menu.come_to_private_chat(self._backend.site)])
            reply = await self._private.feed_update(self._bot, event, db=db, now=update.moment)
            return reply if isinstance(reply, Reply) else None

        return work

    async def notice(self, db: Transaction, update: Incoming, trouble: Trouble) -> Reply | None:
        if not update.chat or not update.chat.private:
            return Reply()
        language = closest_language(update.language)
        with speaking(await language_of(db, update.chat.chat_id) or language):
            if trouble is Trouble.FLOOD:
                text = _(
                    "That is too fast for me, so I am skipping your messages. "
                    "Pause for ten seconds, then go on."
                )
            else:
                text = _("Sorry, something went wrong on my side. Nothing has changed: please try again.")
        return Reply([View(text)])

    def _parsed(self, update: Incoming) -> Update:
        try:
            return Update.model_validate(update.body, context={"bot": self._bot})
        except ValidationError as error:
            fields = sorted({".".join(map(str, fault["loc"])) for fault in error.errors()})
        raise MalformedUpdateError(", ".join(fields))

    async def _blocked_or_back(self, db: Transaction, update: Incoming) -> Reply:
        assert update.chat
        turn = await look(db, update.moment, self._backend.dictionaries, update.chat.chat_id)
        if not turn.is_new:
            guard(turn)
            set_reachable(
                turn, field(update.body, str, "my_chat_member", "new_chat_member", "status") != "kicked"
            )
        return Reply()
