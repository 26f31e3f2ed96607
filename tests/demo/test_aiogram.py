"""aiogram's models are an independent reading of the Bot API, so what they accept has the right shape."""

import pytest
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import (
    BotCommand,
    BufferedInputFile,
    InaccessibleMessage,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaDocument,
)
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tests.demo.pictures import png
from wordgames.demo.members import CHANNEL


@pytest.fixture
async def bot(telegram, url):
    async with Bot(telegram.token, AiohttpSession(api=TelegramAPIServer.from_base(url))) as bot:
        yield bot


async def test_every_kind_of_update_validates(bot, telegram, user, say):
    await say("Hello", [{"text": "A", "callback_data": "a"}])
    [message] = user.messages
    user.send("/start x", date=1000)
    user.edit_last("/help")
    user.send_sticker()
    telegram.group(user).send(user, "/guess@wordgames_demo_bot crane")
    user.tap(message, "a")
    await bot.delete_message(user.id, message.id)
    user.tap(message, "a")
    user.block()
    user.unblock()

    start, edit, sticker, group, tap, late_tap, block, unblock = await bot.get_updates()
    assert (start.message.entities[0].extract_from("/start x"), start.message.date.timestamp()) == (
        "/start",
        1000,
    )
    assert edit.edited_message.text == "/help"
    assert sticker.message.content_type == "sticker"
    assert group.message.chat.type == "supergroup"
    assert tap.callback_query.message.reply_markup.inline_keyboard[0][0].callback_data == "a"
    assert isinstance(late_tap.callback_query.message, InaccessibleMessage)
    assert [each.my_chat_member.new_chat_member.status for each in (block, unblock)] == ["kicked", "member"]


async def test_results_validate_and_html_makes_the_round_trip(telegram, bot, user):
    html = '🟩 <b>a<i>b</i></b> <tg-time unix="9" format="r">c</tg-time> <code>d</code>'
    html += "<blockquote expandable>&lt;</blockquote>"
    key = InlineKeyboardButton(text="A", callback_data="a", style="success")
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[key]])
    sent = await bot.send_message(
        user.id, html, parse_mode="HTML", reply_markup=keyboard, message_effect_id="5"
    )
    assert (sent.html_text, sent.reply_markup.inline_keyboard[0][0].style) == (html, "success")
    assert (await sent.edit_text("Two")).edit_date
    assert user.messages[0].effect == "5"
    assert (await bot.get_me()).username == "wordgames_demo_bot"
    assert (await bot.get_webhook_info()).url == ""
    await bot.set_my_commands([BotCommand(command="top", description="Лучшие")], language_code="ru")
    assert telegram.commands == {"ru": [{"command": "top", "description": "Лучшие"}]}


async def test_a_groups_updates_and_members_validate(telegram, bot, user):
    other = telegram.user(2, "Player 2")
    group = telegram.group(user, kind="group", bot=False)
    group.add_bot(payload="play")
    group.join(other)
    group.promote(other)
    group.promote_bot()
    group.upgrade(["new", "member", "old"], kind="forum")
    topic = group.open_topic("Games")
    group.send_photo(CHANNEL, "/top", topic=topic)
    group.send_sticker(group.anonymous_admin, reply_to=group.newest)
    group.pin(user, group.newest)
    group.close_topic(topic)
    admins = await bot.get_chat_administrators(group.id)
    assert [(each.user.id, each.status) for each in admins] == [
        (1, "creator"),
        (2, "administrator"),
        (42, "administrator"),
    ]
    group.leave(other)
    assert (await bot.get_chat_member(group.id, other.id)).status == "left"
    group.remove_bot()
    user.pin(user.chat.history[user.send_photo()["message"]["message_id"]])

    kinds = [
        each.message.content_type if each.message else each.my_chat_member.new_chat_member.status
        for each in await bot.get_updates()
    ]
    assert " ".join(kinds) == (
        "member new_chat_members text new_chat_members administrator "
        "migrate_from_chat_id administrator migrate_to_chat_id "
        "forum_topic_created photo sticker pinned_message forum_topic_closed "
        "left_chat_member left_chat_member kicked photo pinned_message"
    )


async def test_uploads_validate(bot, user):
    sent = await bot.send_photo(
        user.id, BufferedInputFile(png(), "a.png"), caption="<b>a</b>", parse_mode="HTML"
    )
    assert (sent.photo[-1].width, sent.html_text, sent.text) == (40, "<b>a</b>", None)
    edited = await sent.edit_media(InputMediaDocument(media=BufferedInputFile(b"{}", "мои игры.json")))
    assert (edited.document.file_name, user.messages[0].document) == ("мои игры.json", b"{}")


async def test_a_webhook_response_may_carry_a_call(telegram, bot, user, say):
    dispatcher = Dispatcher()

    @dispatcher.callback_query()
    async def answer(tap):
        return tap.answer("Ёж")

    app = web.Application()
    SimpleRequestHandler(dispatcher, bot, handle_in_background=False, secret_token="s").register(app, "/")
    async with Server(app) as server:
        await bot.set_webhook(str(server.make_url("/")), secret_token="s")
        await say()
        user.send("Its response is empty")
        user.tap(user.messages[0], "a")
        await telegram.drained()
    assert user.toasts == ["Ёж"]


def test_init_data_is_signed_with_the_bots_token(telegram):
    init_data = telegram.user(2, "Игрок & 2+", "ru").init_data(auth_date=1000)
    parsed = safe_parse_webapp_init_data(telegram.token, init_data)
    assert (parsed.user.id, parsed.user.first_name, parsed.auth_date.timestamp()) == (2, "Игрок & 2+", 1000)
    with pytest.raises(ValueError, match="signature"):
        safe_parse_webapp_init_data("42:other", init_data)
