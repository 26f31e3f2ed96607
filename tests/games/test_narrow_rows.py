"""A row of a group's Wordle shares one line of a narrow phone with its author's name."""

import pytest
from playwright.async_api import expect

from tests.demo.pages import add_bot, type_in
from tests.support.groups import to_bot

# How many lines the first row takes, from its word to the end of its name.
LINES_TAKEN = """text => {
    const [word] = text.querySelectorAll("code");
    const range = document.createRange();
    range.setStart(word, 0);
    range.setEnd(word.nextSibling, word.nextSibling.data.indexOf("\\n"));
    return Math.round(range.getBoundingClientRect().height / parseFloat(getComputedStyle(text).lineHeight));
}"""


@pytest.mark.parametrize(("name", "word"), [("Александра Шмелёва", "planet"), ("Wolfgang Mozart", "crane")])
async def test_a_row_does_not_wrap_at_360_px(browser, world, name, word):
    async with await browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True) as page:
        await page.goto(f"{world.api_url}/?player=1&chat=group")
        await add_bot(page)
        world.telegram.users[1].profile["first_name"] = name
        board = page.locator(".message[data-from=bot] .text").last
        await type_in(page, to_bot(f"/wordle {len(word)}"))
        await expect(board).to_contain_text("Everyone has six guesses")
        await type_in(page, to_bot(f"/guess {word}"))
        await expect(board).to_contain_text("rows left")
        assert name[:5] in await board.inner_text()
        assert await board.evaluate(LINES_TAKEN) == 1
