"""The app when the server says that it asks for too much."""

from playwright.async_api import expect

from tests.support.chat import on_sqlite, wordle
from tests.web.phone import failing_requests, played
from wordgames.fairness.allowances import Allowances


@on_sqlite
@failing_requests
async def test_a_refused_guess_stays_and_the_board_catches_up_by_itself(world, resume, monkeypatch):
    ann = world.player()
    await wordle(ann, "apple")
    page, _ = await resume(ann)
    with monkeypatch.context() as overdrawn:
        overdrawn.setattr(Allowances, "wait", lambda _, client: 5 if client == (ann.id,) else 0)
        await page.keyboard.type("mound\n")
        await expect(page.locator("main .notice")).to_contain_text("too fast")
        await ann.say("crane")
    await expect(played(page)).to_have_text(["crane"])
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_text(["crane", "mound"])
