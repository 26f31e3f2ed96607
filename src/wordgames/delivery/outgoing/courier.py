"""Taking one message to Telegram, and what each of Telegram's answers means for it."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordgames.delivery.outgoing.backlog import Pending
from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json, Telegram, TelegramError, Upload
from wordgames.model.keyboards import actions_of, layout_of
from wordgames.model.messages import Address, named_players, unmarked
from wordgames.storage.machinery.database import Database, DatabaseDownError
from wordgames.storage.traffic import outbox, posts

log = logging.getLogger(__name__)

Job = Callable[[Json], Awaitable[View]]

UPLOAD_SECONDS = 60
_GONE = ("message to edit not found", "can't be edited", "MESSAGE_ID_INVALID", "no text in the message")
_NO_TOPIC = ("TOPIC_", "thread not found")
# Nothing that we could mend: the topic is closed, the group has muted the bot, and the like.
_SHUT_OUT = (*_NO_TOPIC, "not enough rights", "CHAT_WRITE_FORBIDDEN", "chat not found")


@dataclass
class Receipt:
    """With only `calls` set, the message is simply done with."""

    calls: int = 0
    new_message: int | None = None
    edited: list[int] = field(default_factory=list)
    # The buttons that went out.
    keyboard: Keyboard = ()
    retry_in: float | None = None
    moved_to: int | None = None
    unreachable: bool = False

    @cached_property
    def layout(self) -> str:
        return layout_of(actions_of(self.keyboard))


@dataclass(frozen=True)
class Courier:
    telegram: Telegram
    database: Database
    jobs: Mapping[str, Job]

    async def deliver(self, pending: Pending, posted: int) -> Receipt:
        """Never raises. A message that can never arrive is given up, so that it does not block its chat.

        `posted` is the newest message on its subject that was sent from here, or 0.
        """
        receipt = Receipt()
        try:
            view = await self._with_names(pending, await self._finished(pending.view))
            await self._attempt(pending, view, posted, receipt)
        except DatabaseDownError:
            receipt.retry_in = 1
        except TelegramError as error:
            if error.moved_to:
                receipt.moved_to, receipt.retry_in = error.moved_to, 0
            elif error.code == 403:
                receipt.unreachable = True
            elif error.code not in (400, 413):
                log.warning("A message will be tried again: %s", error)
                receipt.retry_in = error.pause(pending.failures)
            else:
                level = logging.WARNING if _says(error, _SHUT_OUT) else logging.ERROR
                log.log(level, "Telegram refused a message for good: %s", error)
        except Exception:
            log.exception("A message could not be made")
        return receipt

    async def _finished(self, view: View) -> View:
        if not view.job:
            return view
        try:
            return replace(await self.jobs[view.job["name"]](view.job), elsewhere=view.elsewhere)
        except DatabaseDownError:
            raise
        except Exception:
            log.exception("The job %r failed, and only its text is sent", view.job["name"])
            return view

    async def _with_names(self, pending: Pending, view: View) -> View:
        """An erasure on any replica takes the name out of the outbox, but not out of this one's memory."""
        erased: set[int] = set()
        if (pending.waited or pending.view.job) and (
            players := named_players(f"{pending.view.text}{pending.view.notes}{pending.view.job}")
        ):
            async with self.database.connection() as db:
                erased = players - await outbox.players_named_in(db, pending.rows)
        text, notes = unmarked(view.text, erased), [unmarked(it, erased) for it in view.notes]
        return replace(view, text=text, notes=notes) if notes or text != view.text else view

    async def _attempt(self, pending: Pending, view: View, posted: int, receipt: Receipt) -> None:
        """If Telegram refuses a part that the message can do without, it goes again without that."""
        receipt.keyboard = view.keyboard
        try:
            if pending.is_edit and await self._edit(pending, view, posted, receipt):
                return
            if view.retires and not pending.is_edit:
                await self._retire_earlier(pending, posted, receipt)
            if view.text or view.notes or view.attachment:
                receipt.new_message = await self._send_somewhere(pending.to, view, receipt)
        except TelegramError as error:
            if error.code not in (400, 413) or error.moved_to or (plainer := _plainer(view, error)) == view:
                raise
            log.warning("A message goes without a part that Telegram refused: %s", error)
            await self._attempt(pending, plainer, posted, receipt)

    async def _send_somewhere(self, to: Address, view: View, receipt: Receipt) -> int:
        *earlier, last = dict.fromkeys([to.topic or 0, *view.elsewhere])
        for topic in earlier:
            receipt.calls += 1
            try:
                return await self._send(to, topic, view)
            except TelegramError as error:
                if not _says(error, _NO_TOPIC):
                    raise
        receipt.calls += 1
        return await self._send(to, last, view)

    async def _send(self, to: Address, topic: int, view: View) -> int:
        call = _content(view) | {"chat_id": to.chat_id}
        options = {
            "message_thread_id": topic,
            # Only a reply stays in a channel's comments.
            "reply_parameters": to.thread and {"message_id": to.thread, "allow_sending_without_reply": True},
            "message_effect_id": view.effect,
            "disable_notification": view.silent,
        }
        call |= {name: value for name, value in options.items() if value}
        if not view.attachment:
            return int((await self.telegram.call("sendMessage", call))["message_id"])
        method, name = ("sendDocument", "document") if view.filename else ("sendPhoto", "photo")
        call |= {
            "caption": call.pop("text", ""),
            name: Upload(view.filename or "picture.png", view.attachment),
        }
        call.pop("link_preview_options", None)
        return int((await self.telegram.call(method, call, patience=UPLOAD_SECONDS))["message_id"])

    async def _newest(self, pending: Pending, posted: int) -> int:
        """The newest message on its subject, or 0."""
        recorded = pending.posted
        if pending.view.subject and recorded is None:
            async with self.database.connection() as db:
                recorded = await posts.newest(db, pending.to.chat_id, pending.view.subject)
        return max(posted, recorded or 0)

    async def _retire_earlier(self, pending: Pending, posted: int, receipt: Receipt) -> None:
        """Before the new message, since an edit may be repeated and a message may not."""
        if not (earlier := await self._newest(pending, posted)):
            return
        receipt.calls += 1
        call = {"chat_id": pending.to.chat_id, "message_id": earlier, "text": pending.view.retires}
        try:
            await self.telegram.call("editMessageText", call)
        except TelegramError as error:
            if error.code != 400 or error.moved_to:
                raise

    async def _edit(self, pending: Pending, view: View, posted: int, receipt: Receipt) -> bool:
        """False if it takes a new message, as the newest of those to edit is gone."""
        posted = await self._newest(pending, posted)
        method = "editMessageText" if view.text else "editMessageReplyMarkup"
        call, shown = _content(view) | {"chat_id": pending.to.chat_id}, False
        for message_id in sorted(pending.tapped | {posted} if posted else pending.tapped):
            receipt.calls += 1
            try:
                await self.telegram.call(method, call | {"message_id": message_id})
                shown = True
            except TelegramError as error:
                shown = "message is not modified" in error.description
                if not shown and not _says(error, _GONE):
                    raise
            if shown:
                receipt.edited.append(message_id)
        return shown or view.optional


def _says(error: TelegramError, phrases: tuple[str, ...]) -> bool:
    return any(phrase in error.description for phrase in phrases)


def _content(view: View) -> Json:
    content: Json = {}
    if text := "\n\n".join(filter(None, [view.text, "\n".join(view.notes)])):
        content |= {"text": text, "parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
    if rows := [row for row in view.keyboard if row]:
        content["reply_markup"] = {"inline_keyboard": rows}
    return content


def _plainer(view: View, error: TelegramError) -> View:
    if _says(error, ("URL", "BUTTON_")):
        # The operator's address is far likelier to be at fault than one of Telegram's own.
        for stays in (_stays_in_telegram, _is_no_link):
            if not all(stays(button) for row in view.keyboard for button in row):
                return replace(view, keyboard=[list(filter(stays, row)) for row in view.keyboard])
    if view.effect:
        # Effect ids are not documented, so one may stop working.
        return replace(view, effect=None)
    return replace(view, attachment=None)


def _is_no_link(button: Json) -> bool:
    return "url" not in button and "web_app" not in button


def _stays_in_telegram(button: Json) -> bool:
    return _is_no_link(button) or button.get("url", "").startswith("https://t.me/")
