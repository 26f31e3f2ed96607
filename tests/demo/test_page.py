import time
from urllib.parse import quote, urlencode

import aiohttp
import pytest
from playwright.async_api import expect

from tests.demo.pages import replies, type_in
from tests.demo.pictures import png
from tests.web.phone import Finger
from wordgames.demo.checks.params import Upload
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram

KEY = {"text": "A", "callback_data": "a"}
LINK = "https://t.me/wordgames_demo_bot?start=c_1"


async def test_typed_text_stays_text_and_survives_a_reload(page):
    markup = "<img src=x><b>&lt;" + "w" * 200
    await page.click("#start")
    await type_in(page, markup)
    await page.click("#sticker")
    await expect(replies(page)).to_have_text(["Got /start", f"Got {markup}", "Got a sticker"])
    await page.reload()
    await expect(page.locator(".message[data-from=player] .text")).to_have_text(["/start", markup, "🦊"])
    assert await page.evaluate("scroller.scrollWidth") == 320


async def test_the_second_half_of_a_double_tap_on_start_reaches_no_button_of_the_reply(page, say, user):
    finger = await Finger.on(page)
    await finger.tap("#start")
    await say("Menu", [KEY, {"text": "B", "callback_data": "b"}])
    await expect(replies(page)).to_have_count(2)
    await finger.tap_at(await finger.spot("[data-callback=a]"), after=0.2)
    await finger.tap("[data-callback=b]")
    await user.until(lambda: "b" in user.toasts)
    assert list(user.toasts) == ["b"]


async def test_commands_work_from_the_menu_and_from_a_message(page, api, say):
    await api("setMyCommands", commands=[{"command": "top", "description": "Leaders"}])
    await api("setMyCommands", commands=[{"command": "top", "description": "Лучшие"}], language_code="ru")
    await say("3/6, see /help.")
    await page.click("#messages .command")
    await page.click("#menu")
    await page.get_by_text("Leaders").click()
    await expect(replies(page)).to_have_text(["3/6, see /help.", "Got /help", "Got /top"])
    await page.click("#players [data-player='2']")
    await page.fill("#input", "/t")
    await expect(page.locator("#commands")).to_have_text("/topЛучшие")


async def test_buttons_bring_toasts_and_alerts_and_copy(page, say):
    copy = {"text": "Copy", "copy_text": {"text": "🟩⬛"}}
    await say("Hello", [KEY, {"text": "B", "callback_data": "alert"}, copy])
    await page.click("[data-callback=a]")
    await expect(page.locator("#toast")).to_have_text("a")
    await page.click("[data-callback=alert]")
    await expect(page.locator("#alert-text")).to_have_text("alert")
    await page.click("#alert .close")
    await page.click("[data-action=copy_text]")
    await expect(page.locator("#toast")).to_have_text("Copied to clipboard")
    assert await page.evaluate("navigator.clipboard.readText()") == "🟩⬛"


async def test_edits_and_deletions_happen_in_place(page, api, say):
    first, second, _ = [(await say(text, [KEY]))["result"]["message_id"] for text in "123"]
    await page.focus(f"[data-id='{first}'] button")
    keyboard = {"inline_keyboard": [[KEY | {"text": "B"}]]}
    await api("editMessageText", chat_id=1, message_id=first, text="Edited", reply_markup=keyboard)
    await api("deleteMessage", chat_id=1, message_id=second)
    await expect(replies(page)).to_have_text(["Edited", "3"])
    await expect(page.get_by_role("button", name="B", exact=True)).to_be_focused()


async def test_buttons_share_the_bubbles_width_equally(page, say):
    await say("Short", [KEY, KEY | {"text": "A label far wider than the bubble"}])
    await expect(page.locator(".row button")).to_have_count(2)
    widths = "nodes => nodes.map(node => node.getBoundingClientRect().width)"
    bubble, short, long = await page.locator(".bubble, .row button").evaluate_all(widths)
    assert short == long
    assert short + long < bubble <= 200


async def test_an_old_client_shows_no_colours_and_no_live_dates(page, say):
    soon = int(time.time()) + 3 * 3600 + 600
    await say(f'<tg-time unix="{soon}" format="r">soon</tg-time>', [KEY, KEY | {"style": "success"}])
    colours = "nodes => new Set(nodes.map(node => getComputedStyle(node).backgroundColor)).size"
    await expect(replies(page)).to_have_text("in 3 hours")
    assert await page.locator(".row button").evaluate_all(colours) == 2
    await page.click("#settings-button")
    await page.check("#old-client")
    await page.reload()
    await expect(replies(page)).to_have_text("soon")
    assert await page.locator(".row button").evaluate_all(colours) == 1


async def test_formatting_is_drawn_from_entities(page, say):
    await say(
        '🟩<b>a<i>b</i></b> <code>/c</code> <tg-spoiler>d</tg-spoiler> <a href="javascript:1">e</a>'
        "<blockquote expandable>1\n2\n3\n4\n5</blockquote>",
        message_effect_id="5046509860389126442",
    )
    await expect(page.locator("#confetti i").first).to_be_attached()
    await expect(page.locator(".text b > i")).to_have_text("b")
    await expect(page.locator(".text a")).to_have_count(0)
    await expect(page.locator(".spoiler span")).to_be_hidden()
    await page.click(".spoiler")
    await expect(page.locator(".spoiler span")).to_be_visible()
    quote_block = page.locator(".expandable")
    folded = (await quote_block.bounding_box())["height"]
    await quote_block.click()
    assert (await quote_block.bounding_box())["height"] > folded


async def test_a_shared_link_works_for_the_player_who_gets_it(telegram, page, say):
    query = urlencode({"url": LINK, "text": "Beat <me>"}, quote_via=quote)
    await say("You won", [{"text": "Share", "url": f"https://t.me/share/url?{query}"}])
    await page.click("[data-action=url]")
    await expect(page.locator("#share-text")).to_have_text(f"{LINK}\nBeat <me>")
    await page.click("#share [data-player='2']")
    await expect(page.locator("#players [data-player='2'] .badge")).to_have_text("1")
    await page.click("#players [data-player='2']")
    await page.click(".message[data-from=friend] a")
    await expect(replies(page)).to_have_text(["Got /start c_1"])
    await expect(page.locator("#players [data-player='2'] .badge")).to_be_hidden()
    assert [message.text for message in telegram.users[2].messages] == ["Got /start c_1"]


async def test_an_added_player_has_a_chat_and_an_address(telegram, page, url):
    await page.click("#add-player")
    await page.fill("#new-player [name=name]", "<i>Третий")
    await page.select_option("#new-player [name=language]", "ru")
    await page.click("#new-player [type=submit]")
    await expect(page).to_have_url(f"{url}/?player=3")
    await page.reload()
    await expect(page.locator("#players [aria-pressed=true] .name")).to_have_text("<i>Третий")
    assert list(telegram.users.values())[-1].profile["language_code"] == "ru"


async def test_a_photo_is_shown_and_a_file_can_be_downloaded(telegram, page, api):
    photo = telegram.files.add("photo", Upload("grid.png", png(900, 600)))
    document = telegram.files.add("document", Upload("<мои> игры.json", b"{}"))
    await api("sendPhoto", chat_id=1, photo=photo.id, caption="A grid")
    await api("sendDocument", chat_id=1, document=document.id)
    await expect(page.locator(".photo")).to_have_js_property("naturalWidth", 900)
    await expect(replies(page)).to_have_text(["A grid", ""])
    async with page.expect_download() as started:
        await page.get_by_text("<мои> игры.json").tap()
    download = await started.value
    assert download.suggested_filename.endswith(" игры.json")
    assert (await download.path()).read_bytes() == b"{}"
    assert await page.evaluate("scroller.scrollWidth") == 320


async def test_a_reply_below_the_view_shows_a_sign_and_moves_nothing(page, say):
    await say("First", [KEY])
    await say("\n".join("x" * 60))
    await expect(replies(page)).to_have_count(2)
    button = page.locator("[data-callback=a]")
    await button.tap()
    before = await button.bounding_box()
    await expect(page.locator("#unseen")).to_be_hidden()
    await say("The reply")
    await expect(page.locator("#unseen .badge")).to_have_text("1")
    assert await button.bounding_box() == pytest.approx(before, abs=1)
    await page.tap("#unseen")
    await expect(replies(page).last).to_be_in_viewport()
    await expect(page.locator("#unseen")).to_be_hidden()


async def test_every_player_fits_in_the_bar(page):
    add = "action => import('./page/connection.js').then(({act}) => act(action))"
    for count in range(3, 21):
        await page.evaluate(add, {"type": "add", "name": "W" * 64, "language": "en"})
        await expect(page.locator("#players .player")).to_have_count(count)
        edges = "nodes => nodes.map(node => node.getBoundingClientRect().right)"
        assert max(await page.locator("nav button").evaluate_all(edges)) <= 320


async def test_text_typed_while_the_server_is_down_is_sent_when_it_is_back(browser):
    async with await browser.new_page() as page:
        async with serve(Telegram("4242:a")) as url:
            await page.goto(f"{url}/?player=2")
            await page.wait_for_selector("#phone[data-current='2']")
        await expect(page.locator("#status")).to_have_text("соединение…")
        await type_in(page, "слово")
        restarted = Telegram("4242:a")
        async with serve(restarted, int(url.rpartition(":")[2])):
            await expect(page.locator(".message .text")).to_have_text(["слово"])
    assert [message.text for message in restarted.users[2].chat.history.values()] == ["слово"]


async def test_another_site_cannot_open_the_socket(url, http):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{url}/socket", origin="https://elsewhere.invalid")


@pytest.mark.parametrize(
    "action",
    [
        "{",
        "[]",
        '{"type": "open", "player": 0}',
        '{"type": "send", "text": " "}',
        '{"type": "open", "player": 3}',
    ],
)
async def test_a_bad_action_gets_an_error_and_changes_nothing(telegram, url, http, action):
    async with http.ws_connect(f"{url}/socket?player=nobody", origin=url) as socket:
        assert (await socket.receive_json())["player"] == 1
        await socket.send_str(action)
        assert (await socket.receive_json())["type"] == "error"
    assert telegram.pending == 0
