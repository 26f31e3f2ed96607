import asyncio
from html import escape

import aiohttp
import pytest

from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram

TOKEN = "42:demo"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    return Telegram(TOKEN, clock=clock, backoff_scale=0.001)


@pytest.fixture
def user(telegram):
    return telegram.user(1, "Player 1")


@pytest.fixture
async def url(telegram):
    async with serve(telegram) as url:
        yield url


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def api(url, http):
    """Calls a method and returns the whole answer, whose error code must be the HTTP status too."""

    async def call(method, **params):
        async with http.post(f"{url}/bot{TOKEN}/{method}", json=params) as response:
            answer = await response.json()
        assert response.status == answer.get("error_code", 200)
        return answer

    return call


@pytest.fixture
def say(api, user):
    """The bot writes to the user, or to the chat_id given."""

    async def say(text="Hello", *rows, **params):
        keyboard = {"reply_markup": {"inline_keyboard": rows}} if rows else {}
        return await api(
            "sendMessage", **{"chat_id": user.id, "text": text, "parse_mode": "HTML"} | keyboard | params
        )

    return say


@pytest.fixture
async def echo(api, say):
    """A bot that repeats each message, and answers each tap with its data."""

    async def answer(update):
        match update:
            case {"callback_query": {"id": tap_id, "data": data}}:
                await api(
                    "answerCallbackQuery", callback_query_id=tap_id, text=data, show_alert=data == "alert"
                )
            case {"message": {"text": text, "chat": chat}}:
                await say(f"Got {escape(text)}", chat_id=chat["id"])
            case {"message": {"sticker": _, "chat": chat}}:
                await say("Got a sticker", chat_id=chat["id"])

    async def run():
        offset = 0
        while True:
            for update in (await api("getUpdates", offset=offset, timeout=30))["result"]:
                offset = update["update_id"] + 1
                await answer(update)

    task = asyncio.create_task(run())
    yield
    task.cancel()


@pytest.fixture
async def page(browser, url, echo):
    context = await browser.new_context(
        viewport={"width": 320, "height": 640},
        has_touch=True,
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = await context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    await page.goto(url)
    await page.wait_for_selector("#phone[data-current='1']")
    yield page
    await context.close()
    assert errors == []
