def replies(page):
    return page.locator(".message[data-from=bot] .text")


async def type_in(page, text):
    await page.fill("#input", text)
    await page.press("#input", "Enter")


async def add_bot(page):
    """With a reader's pause after it, or the next tap would count as half of a double tap."""
    await page.tap("#add-bot")
    await page.wait_for_timeout(600)
