"""What a newcomer does first: start the demo, open its page and win a game, alone or in its group."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from tests.demo.pages import add_bot, type_in
from tests.operations.waiting import until
from tests.support.processes import COMMAND
from wordgames.demo.telegram import BOT_USERNAME

PATIENCE_SECONDS = 60


@pytest.fixture
async def demo_url(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        *COMMAND, "demo", cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        banner = await asyncio.wait_for(demo.stdout.readline(), 2 * PATIENCE_SECONDS)
        address = re.search(r"http://127\.0\.0\.1:\d+/", banner.decode())
        assert address, "The demo printed no address"
        yield address[0]
    finally:
        if demo.returncode is None:
            demo.terminate()
        await demo.communicate()
    assert demo.returncode == 0


async def glance(directory):
    """The bot ignores a tap until half a second after it has noted that the button went out."""

    async def all_sent():
        with closing(sqlite3.connect(directory / "wordgames-demo.db")) as database:
            return not database.execute("SELECT 1 FROM outbox").fetchall()

    await until(all_sent)
    await asyncio.sleep(1)


def answer_in(directory):
    with closing(sqlite3.connect(directory / "wordgames-demo.db")) as database:
        [(answer,)] = database.execute("SELECT answer FROM rounds")
    return answer


def group_answer_in(directory):
    with closing(sqlite3.connect(directory / "wordgames-demo.db")) as database:
        query = "SELECT atom FROM group_rounds, json_tree(state) WHERE key = 'answer'"
        [(answer,)] = database.execute(query)
    return answer


async def test_a_newcomer_wins_a_wordle_on_the_demo_page(browser, demo_url, tmp_path):
    async with await browser.new_page(viewport={"width": 360, "height": 740}) as page:
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        newest = page.locator(".message[data-from=bot]").last

        async def press(label):
            button = newest.get_by_role("button", name=label)
            await button.wait_for()
            await glance(tmp_path)
            await button.click()

        async def guess(word):
            await page.fill("#input", word)
            await page.press("#input", "Enter")

        async def see(words):
            await expect(newest).to_contain_text(words, timeout=1000 * PATIENCE_SECONDS)

        await page.goto(demo_url)
        await page.click("#start")
        await press("More games")
        await see("Play as many as you like")
        await press("Wordle")
        await press("Medium")
        await see("Type a word of 5 letters")
        answer = answer_in(tmp_path)

        await guess("qqqqq")
        await see("QQQQQ is not in my dictionary")
        await guess("house" if answer == "crane" else "crane")
        await see("5 guesses left")
        await guess(answer)
        await see(f"🟩🟩🟩🟩🟩 {' '.join(answer.upper())}")
        await see("You won in 2 guesses!")
        await press("Leaderboard")
        await see("1. Player 1 — 25")
    assert errors == []


async def test_player_1_sets_up_the_demos_group_and_player_2_wins_there(browser, demo_url, tmp_path):
    async with await browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True) as page:
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        newest = page.locator(".message[data-from=bot]").last

        async def see(words):
            await expect(newest).to_contain_text(words, timeout=1000 * PATIENCE_SECONDS)

        async def reply(message, words):
            await message.locator(".reply").tap()
            await type_in(page, words)

        await page.goto(f"{demo_url}?player=1&chat=group")
        await add_bot(page)
        await see("play word games together")
        await type_in(page, f"/settings@{BOT_USERNAME}")
        await see("This group's settings")
        await glance(tmp_path)
        await newest.get_by_role("button", name="Plain words: on").tap()
        await see("Plain words: off")

        await page.uncheck("#privacy")
        await type_in(page, f"/wordle@{BOT_USERNAME}")
        await see("5 letters")
        answer = group_answer_in(tmp_path)
        await page.tap("#players [data-player='2']")
        await page.wait_for_selector("#phone[data-current='2']")
        chatter, miss = [word for word in ("crane", "house", "slate") if word != answer][:2]
        await reply(page.locator(".message[data-from=friend]").last, chatter)
        await reply(newest, miss)
        await see(miss.upper())
        assert chatter.upper() not in await newest.inner_text(), "a reply to Player 1 is no guess"
        await reply(newest, answer)
        await see("Игрок 2 found the word")
