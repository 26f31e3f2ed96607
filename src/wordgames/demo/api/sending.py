"""The Bot API's methods that send, edit, delete and react to messages."""

import re

from wordgames.demo.chats import Chat, Content, Message
from wordgames.demo.checks import markup
from wordgames.demo.checks.keyboards import Keyboard, check_hosts, read_keyboard
from wordgames.demo.checks.params import Params
from wordgames.demo.checks.reactions import read_reaction
from wordgames.demo.errors import ApiError, BotMistakeError, Json
from wordgames.demo.telegram import Telegram

_CHAT_ACTION = re.compile(
    r"typing|choose_sticker|find_location|upload_(photo|document)|(record|upload)_(video|voice|video_note)"
)
_NOT_MODIFIED = (
    "Bad Request: message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


def send_message(telegram: Telegram, params: Params) -> Json:
    return _send(telegram, params, _text(params))


def send_file(kind: str, telegram: Telegram, params: Params) -> Json:
    file = telegram.files.take(kind, params.values.get(kind), params)
    return _send(telegram, params, _caption(params)._replace(file=file))


def edit_text(telegram: Telegram, params: Params) -> Json:
    content, message = _text(params), _editable(telegram, params)
    if message.file:
        raise ApiError(400, "Bad Request: there is no text in the message to edit")
    return _edit(telegram, params, message, content)


def edit_caption(telegram: Telegram, params: Params) -> Json:
    content, message = _caption(params), _editable(telegram, params)
    if not message.file:
        raise ApiError(400, "Bad Request: there is no caption in the message to edit")
    return _edit(telegram, params, message, content._replace(file=message.file))


def edit_media(telegram: Telegram, params: Params) -> Json:
    """A text can become a photo or a document, but never the other way round."""
    media = Params(params.nested("media", dict) or {})
    if media.text("type") not in ("photo", "document"):
        raise BotMistakeError("can't parse InputMedia: the local Bot API takes only photos and documents")
    file = telegram.files.take(media.text("type"), media.text("media"), params)
    return _edit(telegram, params, _editable(telegram, params), _caption(media)._replace(file=file))


def edit_keyboard(telegram: Telegram, params: Params) -> Json:
    message = _editable(telegram, params)
    return _edit(telegram, params, message, message.content)


def delete_message(telegram: Telegram, params: Params) -> bool:
    message = _message(telegram, params, "delete")
    group = telegram.groups.get(message.chat.id)
    if group and not message.by_bot and group.bot_status != "administrator":
        raise ApiError(400, "Bad Request: message can't be deleted")
    message.chat.remove(message)
    return True


def set_reaction(telegram: Telegram, params: Params) -> bool:
    reaction, message = read_reaction(params), _message(telegram, params, "react")
    group = telegram.groups.get(message.chat.id)
    if reaction and group and not group.allows_reactions:
        raise ApiError(400, "Bad Request: REACTION_INVALID")
    message.reaction = reaction
    message.chat.changed()
    return True


def send_chat_action(telegram: Telegram, params: Params) -> bool:
    _topic(telegram, _chat(telegram, params), params)
    if not _CHAT_ACTION.fullmatch(params.text("action")):
        raise BotMistakeError("wrong parameter action in request")
    return True


def _send(telegram: Telegram, params: Params, content: Content) -> Json:
    chat = _chat(telegram, params)
    keyboard = _keyboard(telegram, chat, params)
    effect = params.text("message_effect_id")
    if effect and not (chat.private and effect.isdecimal()):
        raise BotMistakeError("EFFECT_ID_INVALID")
    answered = _answered(chat, params)
    topic = _topic(telegram, chat, params, answered)
    _spend_allowance(telegram, chat)
    message = chat.add(telegram.bot, content, keyboard=keyboard, reply_to=answered, topic=topic)
    message.effect, message.silent = effect or None, params.flag("disable_notification")
    return message.to_json()


def _edit(telegram: Telegram, params: Params, message: Message, content: Content) -> Json:
    """An edit without a reply_markup takes the keyboard away."""
    keyboard = _keyboard(telegram, message.chat, params)
    _spend_allowance(telegram, message.chat)
    if content._replace(html=message.html) == message.content and keyboard == message.keyboard:
        raise ApiError(400, _NOT_MODIFIED)
    message.keyboard = keyboard
    message.edit(content)
    return message.to_json()


def _text(params: Params) -> Content:
    html = params.text("text")
    return Content(html, *markup.parse(html, params.text("parse_mode")))


def _caption(params: Params) -> Content:
    html = params.text("caption")
    return Content(html, *markup.parse(html, params.text("parse_mode"), caption=True))


def _keyboard(telegram: Telegram, chat: Chat, params: Params) -> Keyboard:
    keyboard = read_keyboard(params.nested("reply_markup", dict), private=chat.private)
    check_hosts(keyboard, telegram.refused_hosts)
    return keyboard


def _chat(telegram: Telegram, params: Params) -> Chat:
    return telegram.chat(params.number("chat_id"))


def _answered(chat: Chat, params: Params) -> Message | None:
    reply = Params(params.nested("reply_parameters", dict) or {})
    if not reply.values:
        return None
    message = chat.history.get(reply.number("message_id"))
    if not message and not reply.flag("allow_sending_without_reply"):
        raise ApiError(400, "Bad Request: message to be replied not found")
    return message


def _topic(telegram: Telegram, chat: Chat, params: Params, answered: Message | None = None) -> int | None:
    topic = params.number("message_thread_id", 0) or (answered.topic if answered else None)
    if topic and not chat.json.get("is_forum"):
        raise BotMistakeError("message thread not found")
    if topic and topic not in chat.topics:
        raise ApiError(400, "Bad Request: message thread not found")
    group = telegram.groups.get(chat.id)
    if group and topic in group.closed_topics and group.bot_status != "administrator":
        raise ApiError(400, "Bad Request: TOPIC_CLOSED")
    return topic


def _message(telegram: Telegram, params: Params, verb: str) -> Message:
    message = _chat(telegram, params).history.get(params.number("message_id"))
    if not message:
        raise ApiError(400, f"Bad Request: message to {verb} not found")
    return message


def _editable(telegram: Telegram, params: Params) -> Message:
    message = _message(telegram, params, "edit")
    if not message.by_bot:
        raise ApiError(400, "Bad Request: message can't be edited")
    return message


def _spend_allowance(telegram: Telegram, chat: Chat) -> None:
    if telegram.flood_control:
        spend = telegram.flood.spend if chat.private else telegram.flood.spend_in_group
        spend(str(chat.id))
