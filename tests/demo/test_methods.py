import asyncio
from datetime import UTC, datetime

import aiohttp
import pytest

from wordgames.demo import faults

KEY = {"text": "A", "callback_data": "a"}


@pytest.mark.parametrize("way", ["json", "data", "params", "multipart"])
async def test_parameters_come_in_any_encoding(telegram, user, url, http, way):
    fields = {
        "chat_id": "1",
        "text": "ёж",
        "reply_markup": '{"inline_keyboard":[[{"text":"A","callback_data":"a"}]]}',
    }
    body = (
        {"data": aiohttp.FormData(fields, default_to_multipart=True)} if way == "multipart" else {way: fields}
    )
    async with http.post(f"{url}/bot{telegram.token}/SENDmessage", **body) as response:
        assert response.status == 200
    assert [(message.text, message.keyboard) for message in user.messages] == [("ёж", [[KEY]])]
    assert telegram.calls == {"sendMessage": 1}


@pytest.mark.parametrize(
    ("path", "body", "code", "description"),
    [
        ("/bot42:other/getMe", "{}", 401, "Unauthorized"),
        ("/botnonsense/getMe", "{}", 404, "Not Found"),
        ("/elsewhere", "{}", 404, "Not Found"),
        ("/bot42:demo/sendPigeon", "{}", 404, "Not Found: method not found"),
        ("/bot42:demo/getMe", "{", 400, "Bad Request: can't parse the request body"),
        ("/bot42:demo/getMe", "[1]", 400, "Bad Request: can't parse the request body"),
    ],
)
async def test_a_bad_request_gets_an_error_in_json(url, http, path, body, code, description):
    async with http.post(url + path, data=body, headers={"Content-Type": "application/json"}) as response:
        assert response.status == code
        assert await response.json() == {"ok": False, "error_code": code, "description": description}


@pytest.mark.parametrize(
    ("rows", "detail"),
    [
        ([[KEY] * 9], "more than 8 buttons"),
        ([[KEY]] * 101, "reply markup is too long"),
        ([[KEY | {"text": "a" * 200}]] * 50, "reply markup is too long"),
        ([[KEY | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[KEY | {"callback_data": ""}]], "BUTTON_DATA_INVALID"),
        ([[KEY | {"text": " "}]], "non-empty"),
        ([[KEY | {"style": "warning"}]], "style"),
        ([[KEY | {"url": "https://t.me"}]], "exactly one action"),
        ([[{"text": "A"}]], "Text buttons are unallowed"),
        ([[{"text": "A", "url": "https://games/practice?a.b"}]], "Wrong HTTP URL"),
        ([[{"text": "A", "web_app": {"url": "https://games:8443/app"}}]], "Wrong HTTP URL"),
        ([[{"text": "A", "web_app": {"url": "http://127.0.0.1.example.org"}}]], "Only HTTPS"),
        ([[{"text": "A", "copy_text": {"text": "a" * 257}}]], "COPY_TEXT"),
    ],
)
async def test_a_bad_keyboard_is_the_bots_mistake(telegram, user, say, rows, detail):
    description = (await say("Hello", *rows))["description"]
    assert detail in description
    assert telegram.rejections == [("sendMessage", description)]
    assert not user.messages


@pytest.mark.parametrize(
    "link", [{"url": "http://a.example/b"}, {"web_app": {"url": "https://a.example:88"}}]
)
async def test_a_refused_host_fails_the_message_through_no_mistake(telegram, user, say, link):
    assert (await say("One", [{"text": "A", **link}]))["ok"]
    telegram.refused_hosts.add("a.example")
    assert "Wrong HTTP URL" in (await say("Two", [KEY, {"text": "A", **link}]))["description"]
    assert (len(user.messages), telegram.rejections) == (1, [])


async def test_a_slow_method_holds_up_no_other(telegram, user, api, say):
    telegram.slow(0.2)
    telegram.slow(0, "sendMessage")
    slow = asyncio.create_task(api("getMe"))
    await say()
    assert not slow.done()
    assert (await slow)["ok"]


async def test_messages_are_dated_by_the_given_clock(telegram, user, say):
    telegram.now = lambda: datetime.fromtimestamp(1000, UTC)
    assert user.send("a")["message"]["date"] == (await say())["result"]["date"] == 1000
    assert user.edit_last("b")["edited_message"]["edit_date"] == 1000


async def test_a_keyboard_at_every_limit_is_taken(say):
    last = [
        KEY | {"callback_data": "я" * 32, "style": "danger"},
        {"text": "A", "url": "http://localhost:8080/practice"},
        {"text": "A", "web_app": {"url": "http://127.0.0.1:8080/app"}},
        {"text": "A", "copy_text": {"text": "a" * 256}},
    ]
    assert (await say("Hello", *[[KEY] * 8] * 12, last))["ok"]


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("setMyCommands", {"commands": [{"command": "Top", "description": "a"}]}),
        ("setMyCommands", {"commands": [{"command": "top", "description": ""}]}),
        ("setMyDescription", {"description": "a" * 513}),
        ("setMyShortDescription", {"short_description": "a" * 121}),
        ("sendChatAction", {"chat_id": 1, "action": "thinking"}),
        ("answerCallbackQuery", {"callback_query_id": "1", "text": "a" * 201}),
        ("sendMessage", {"text": "a"}),
    ],
)
async def test_other_limits_are_the_bots_mistakes_too(telegram, user, api, method, params):
    answer = await api(method, **params)
    assert answer["error_code"] == 400
    assert telegram.rejections == [(method, answer["description"])]


async def test_an_edit_changes_the_message_in_place(user, api, say):
    await say("One", [KEY])
    [message] = user.messages
    target = {"chat_id": user.id, "message_id": message.id}
    await api("editMessageReplyMarkup", **target, reply_markup={"inline_keyboard": [[KEY, KEY]]})
    assert (message.text, message.keyboard) == ("One", [[KEY, KEY]])
    await api("editMessageText", **target, text="<b>Two</b>", parse_mode="HTML")
    assert (message.html, message.text, message.keyboard, message.edits) == ("<b>Two</b>", "Two", [], 2)


async def test_errors_that_a_correct_bot_meets_are_not_rejections(telegram, user, api, say):
    await say("<b>One</b>")
    own = {"chat_id": user.id, "message_id": user.messages[0].id}
    theirs = own | {"message_id": user.send("Hi")["message"]["message_id"]}

    async def problem(method, **params):
        return (await api(method, **params))["description"]

    assert "not modified" in await problem(
        "editMessageText", **own, text="<strong>One</strong>", parse_mode="HTML"
    )
    assert "can't be edited" in await problem("editMessageText", **theirs, text="Two")
    assert (await api("deleteMessage", **own))["ok"]
    assert "message to edit not found" in await problem("editMessageText", **own, text="Two")
    assert "message to delete not found" in await problem("deleteMessage", **own)
    assert "chat not found" in await problem("sendMessage", chat_id=99, text="Two")
    assert telegram.rejections == user.messages == []


async def test_a_tap_is_answered_once_and_only_while_it_is_fresh(user, api, say, clock):
    await say()
    first, second = (user.tap(user.messages[0], "forged")["callback_query"]["id"] for _ in range(2))
    assert (await api("answerCallbackQuery", callback_query_id=first))["ok"]
    assert (
        "too old" in (await api("answerCallbackQuery", callback_query_id=first, text="Again"))["description"]
    )
    clock.now = 150
    assert "too old" in (await api("answerCallbackQuery", callback_query_id=second))["description"]
    assert user.toasts == [""]


async def test_a_blocked_bot_cannot_write(user, say):
    user.block()
    assert (await say())["description"] == "Forbidden: bot was blocked by the user"
    user.unblock()
    assert (await say())["ok"]


async def test_a_group_is_apart_and_takes_no_effect_or_mini_app(telegram, user, say):
    group = telegram.group(user).id
    assert not (await say(chat_id=group, message_effect_id="5046509860389126442"))["ok"]
    assert not (await say("Hello", [{"text": "A", "web_app": {"url": "https://t.me"}}], chat_id=group))["ok"]
    await say(chat_id=group)
    assert (len(telegram.groups[group].messages), user.messages) == (1, [])


async def test_a_chat_keeps_only_its_newest_messages(telegram, say):
    telegram.history = 4
    user = telegram.user(7, "Player 7")
    for number in range(5):
        user.send("next")
        await say(str(number), chat_id=7)
    assert [message.text for message in user.messages] == ["3", "4"]


async def test_a_wait_that_times_out_tells_what_the_user_saw(user, say):
    await say("Something else")
    with pytest.raises(TimeoutError, match="Something else"):
        await user.until(lambda: user.toasts, timeout=0.01)


async def test_flood_control_allows_a_burst_and_then_one_message_or_edit_a_second(
    telegram, user, api, say, clock
):
    telegram.flood_control = True
    assert all([(await say())["ok"] for _ in range(20)])
    refused = await api("editMessageText", chat_id=user.id, message_id=user.messages[0].id, text="Two")
    assert (refused["error_code"], refused["parameters"]) == (429, {"retry_after": 1})
    assert (await say(chat_id=telegram.user(2, "Player 2").id))["ok"]
    clock.now = 1
    assert [(await say())["ok"] for _ in range(2)] == [True, False]


async def test_a_flood_wait_holds_one_chat_until_it_has_passed(telegram, user, say, clock):
    other = telegram.user(2, "Player 2")
    telegram.fail("sendMessage", faults.flood_wait(60), chat_id=user.id)
    assert (await say(chat_id=other.id))["ok"]
    assert (await say())["description"] == "Too Many Requests: retry after 60"
    clock.now = 45
    assert (await say())["parameters"] == {"retry_after": 15}
    assert (await say(chat_id=other.id))["ok"]
    clock.now = 60
    assert (await say())["ok"]


async def test_faults_strike_in_order_and_only_a_lost_reply_takes_effect(telegram, user, say):
    telegram.fail("sendMessage", faults.server_error(), times=2)
    telegram.fail("sendMessage", faults.error(403, "Forbidden: user is deactivated"))
    telegram.fail("sendMessage", faults.html_502())
    telegram.fail("sendMessage", faults.lost_reply())
    assert [(await say())["error_code"] for _ in range(3)] == [500, 500, 403]
    with pytest.raises(aiohttp.ContentTypeError, match="502"):
        await say()
    with pytest.raises(aiohttp.ClientConnectionError):
        await say("Lost")
    await say("Fine")
    assert [message.text for message in user.messages] == ["Lost", "Fine"]
