"""The Bot API's methods that send, edit and delete messages."""

import re

from wordgames.demo import markup
from wordgames.demo.chats import Chat, Content, Message
from wordgames.demo.errors import ApiError, BotMistakeError, Json
from wordgames.demo.keyboards import Keyboard, check_hosts, read_keyboard
from wordgames.demo.params import Params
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
    message.chat.remove(message)
    return True


def send_chat_action(telegram: Telegram, params: Params) -> bool:
    _chat(telegram, params)
    if not _CHAT_ACTION.fullmatch(params.text("action")):
        raise BotMistakeError("wrong parameter action in request")
    return True


def _send(telegram: Telegram, params: Params, content: Content) -> Json:
    chat = _chat(telegram, params)
    keyboard = _keyboard(telegram, chat, params)
    effect = params.text("message_effect_id")
    if effect and not (chat.private and effect.isdecimal()):
        raise BotMistakeError("EFFECT_ID_INVALID")
    _spend_allowance(telegram, chat)
    message = chat.add(telegram.bot, *content)
    message.keyboard, message.effect = keyboard, effect or None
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
    chat = telegram.chats.get(params.number("chat_id"))
    if not chat:
        raise ApiError(400, "Bad Request: chat not found")
    if chat.blocked:
        raise ApiError(403, "Forbidden: bot was blocked by the user")
    return chat


def _message(telegram: Telegram, params: Params, verb: str) -> Message:
    message = _chat(telegram, params).history.get(params.number("message_id"))
    if not message:
        raise ApiError(400, f"Bad Request: message to {verb} not found")
    return message


def _editable(telegram: Telegram, params: Params) -> Message:
    message = _message(telegram, params, "edit")
    if not message.sender["is_bot"]:
        raise ApiError(400, "Bad Request: message can't be edited")
    return message


def _spend_allowance(telegram: Telegram, chat: Chat) -> None:
    if telegram.flood_control:
        telegram.flood.spend(str(chat.json["id"]))
