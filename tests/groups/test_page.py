"""Three strangers to the bot play on the demo page, by touch, with privacy mode on."""

import re

import pytest
from playwright.async_api import expect

from tests.demo.pages import add_bot
from wordgames.model.messages import Address
from wordgames.storage import groups

WORDS = {
    "en": ("Wordle", "Fillword", "crane", "slate", "found the word", "Every word is found"),
    "ru": ("Wordle", "Филворд", "канал", "добро", "Побеждает", "Все слова найдены"),
}


class Phone:
    def __init__(self, world, page):
        self.world, self.page = world, page
        self.newest = page.locator(".message[data-from=bot]").last

    async def become(self, number):
        await self.page.tap(f"#players [data-player='{number}']")
        await self.page.wait_for_selector(f"#phone[data-current='{number}'][data-chat=group]")

    async def act(self, action):
        """Waits until the bot has heard of it, and has said all that it will."""
        self.world.clock.advance(seconds=1)
        heard, push = [], self.world.telegram.push
        self.world.telegram.push = lambda update: heard.append(update) or push(update)
        await action
        assert await self.world.telegram.updates.changes.until(lambda: heard, 15)
        del self.world.telegram.push
        await self.world.settle()

    async def write(self, words):
        await self.page.fill("#input", words)
        await self.act(self.page.press("#input", "Enter"))

    async def reply(self, words):
        await self.newest.locator(".reply").tap()
        await self.write(words)

    async def game(self):
        [group] = self.world.telegram.groups.values()
        async with self.world.database.connection() as db:
            return (await groups.snapshot(db, Address(group.id), 0)).open_rounds[0].game


@pytest.mark.parametrize("language", WORDS)
async def test_three_members_win_a_wordle_and_a_fillword(browser, world, language):
    wordle, fillword, first, second, won, all_found = WORDS[language]
    async with await browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True) as page:
        phone = Phone(world, page)
        await page.goto(world.api_url)
        await page.tap("#add-player")
        await page.tap("#new-player [type=submit]")
        await page.wait_for_selector("#phone[data-current='3']")
        await page.goto(f"{world.api_url}/?player={2 if language == 'ru' else 1}&chat=group")
        await expect(page.locator("#privacy")).to_be_checked()
        await phone.act(add_bot(page))
        greeting = page.locator(".message[data-from=bot]").first

        await phone.act(greeting.get_by_role("button", name=wordle).tap())
        await expect(phone.newest).to_contain_text("/guess@")
        answer = (await phone.game()).answer
        assert answer not in (first, second)
        command = re.search(r"/guess@\w+", await phone.newest.inner_text())[0]
        await phone.become(1)
        await phone.reply(first)
        await phone.become(2)
        await phone.write(f"{command} {second}")
        await expect(phone.newest).to_contain_text(second.upper())
        await phone.become(3)
        await phone.reply(answer)
        await expect(phone.newest).to_contain_text(won)

        await phone.act(greeting.get_by_role("button", name=fillword).tap())
        await expect(phone.newest).to_contain_text("5×5")
        puzzle = await phone.game()
        tapped, *typed = puzzle.paths
        for cell in tapped:
            await phone.act(phone.newest.locator(f"[data-callback^='c:'][data-callback$=':{cell}']").tap())
        for number, path in enumerate(typed):
            await phone.become(1 + number % 2)
            await phone.reply(puzzle.spell(path))
            await expect(phone.newest).to_contain_text(puzzle.spell(path).upper())
        await expect(page.locator(".message[data-from=bot]").filter(has_text=all_found)).to_have_count(1)
    assert await world.sql("SELECT id FROM players") == []
    assert await world.sql("SELECT count(DISTINCT player_id), sum(points) FROM group_awards") == [(3, 50)]
