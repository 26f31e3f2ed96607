"""A link that hides behind words keeps its address."""

import pytest

from wordgames.delivery.links import written_out

URL = "https://example.org/news?a=1&b=2"
LINKED = '🦊 See <a href="https://example.org/news?a=1&amp;b=2">the news</a>!'


def link(offset, length, url=URL):
    return {"type": "text_link", "offset": offset, "length": length, "url": url}


@pytest.mark.parametrize(
    ("text", "entities", "written"),
    [
        ("🦊 a, b", [link(3, 1), link(6, 1, "tg://x")], f"🦊 a ({URL}), b (tg://x)"),
        (
            "one link",
            [link(0, 4), {"type": "bold", "offset": 4, "length": 4}, link(4, 4)],
            f"one link ({URL})",
        ),
        (URL, [link(0, len(URL))], URL),
        ("odd", [link(2, 9), link(-1, 2), link(0, 0), link(0, 1, None), 7], "odd"),
        ("odd", "no list", "odd"),
    ],
)
def test_the_address_follows_its_words_once(text, entities, written):
    assert written_out(text, entities) == written


async def test_in_an_announcement_in_feedback_and_in_the_answer(world, admin):
    async def send(sender, beginning=""):
        world.clock.advance(seconds=1)
        sender.user.send(beginning + LINKED, html=True)
        await world.settle()

    player, written = world.player(), f"🦊 See the news ({URL})!"
    await send(admin, "/admin announce ")
    assert written in admin.last.text
    await send(player, "/feedback ")
    await admin.say("/admin feedback")
    assert written in admin.last.text
    await admin.press("Answer")
    await send(admin)
    assert written in player.last.text
