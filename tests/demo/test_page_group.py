import pytest
from playwright.async_api import expect

from tests.demo.pages import add_bot, replies, type_in

BOT = "https://t.me/wordgames_demo_bot"


@pytest.fixture
async def group(telegram, page):
    """The page's group, opened by Player 1, who has added the bot."""
    await page.tap("#other-chat")
    await add_bot(page)
    await expect(page.locator(".service")).to_have_text("Player 1 added the bot")
    [group] = telegram.groups.values()
    return group


async def become(page, number):
    await page.tap(f"#players [data-player='{number}']")
    await page.wait_for_selector(f"#phone[data-current='{number}']")


async def test_the_bot_hears_commands_and_replies_until_privacy_mode_is_off(page, api, group):
    top = [{"command": "top", "description": "Our table"}]
    await api("setMyCommands", commands=top, scope={"type": "all_group_chats"})
    await type_in(page, "hello")
    await expect(page.locator(".stamp")).to_contain_text("hidden from the bot")
    await page.tap("#menu")
    await page.get_by_text("Our table").tap()
    await become(page, 2)
    await page.tap("[data-from=bot] .reply")
    await type_in(page, "слово")
    await expect(page.locator(".message .quote b")).to_have_text("Word Games")
    await type_in(page, "привет")
    await page.tap("#privacy")
    await type_in(page, "ладно")
    await expect(replies(page)).to_have_text(["Got /top@wordgames_demo_bot", "Got слово", "Got ладно"])
    await page.reload()
    await expect(page.locator("[data-from=friend] .author")).to_have_text(["Player 1"] * 2)
    await expect(page.locator("#privacy")).not_to_be_checked()


async def test_a_toast_is_for_the_player_who_tapped(page, url, say, group):
    other = await page.context.new_page()
    await other.goto(f"{url}/?player=2&chat=group")
    await say("A grid", [{"text": "A", "callback_data": "a"}], chat_id=group.id)
    await other.tap("[data-callback=a]")
    await expect(other.locator("#toast")).to_have_text("a")
    await say("Afterwards", chat_id=group.id)
    await expect(replies(page)).to_have_count(2)
    assert await page.text_content("#toast") == ""


async def test_links_lead_to_the_group_and_back_to_ones_own_chat(telegram, page, say):
    await say("Menu", [{"text": "Add", "url": f"{BOT}?startgroup=play"}])
    await page.tap("[data-action=url]")
    await expect(replies(page)).to_have_text(["Got /start@wordgames_demo_bot play"])
    [group] = telegram.groups.values()
    await say("Card", [{"text": "Play", "url": f"{BOT}?start=daily"}], chat_id=group.id)
    await become(page, 2)
    await page.tap("[data-action=url]")
    await expect(replies(page)).to_have_text(["Got /start daily"])
    assert [message.text for message in telegram.users[2].messages] == ["Got /start daily"]
