def replies(page):
    return page.locator(".message[data-from=bot] .text")


async def type_in(page, text):
    await page.fill("#input", text)
    await page.press("#input", "Enter")
