from io import BytesIO

import aiohttp
import pytest

from tests.demo.pictures import png
from tests.support.quick import takes_long


@pytest.fixture
def upload(telegram, user, url, http):
    async def upload(kind, content, **fields):
        form = aiohttp.FormData({"chat_id": "1", "parse_mode": "HTML", **fields})
        form.add_field(kind, BytesIO(content), filename="мой файл")
        async with http.post(f"{url}/bot{telegram.token}/send{kind}", data=form) as response:
            return await response.json()

    return upload


async def test_a_photo_arrives_and_its_id_can_be_sent_again(user, api, upload):
    caption = f"<b>{'я' * 1024}</b>"
    [size] = (await upload("photo", png(), caption=caption))["result"]["photo"]
    await api("sendPhoto", chat_id=1, photo=size["file_id"])
    assert [(each.photo, each.document, each.html) for each in user.messages] == [
        (png(), None, caption),
        (png(), None, ""),
    ]
    assert "type Photo" in (await api("sendDocument", chat_id=1, document=size["file_id"]))["description"]
    assert "wrong file identifier" in (await api("sendPhoto", chat_id=1, photo="other"))["description"]


@pytest.mark.parametrize(
    ("content", "caption", "detail"),
    [
        (b"", "", "non-empty"),
        (b"<svg/>", "", "IMAGE_PROCESS_FAILED"),
        (png(400, 300)[:200], "", "IMAGE_PROCESS_FAILED"),
        (png(201, 10), "", "PHOTO_INVALID_DIMENSIONS"),
        (png(9500, 501), "", "PHOTO_INVALID_DIMENSIONS"),
        (png().ljust(10 * 2**20 + 1), "", "too big for a photo"),
        (png(), "a" * 1025, "caption is too long"),
    ],
    ids=["empty", "no image", "cut short", "narrow", "wide", "heavy", "long caption"],
)
async def test_a_bad_photo_is_the_bots_mistake(telegram, user, upload, content, caption, detail):
    description = (await upload("photo", content, caption=caption))["description"]
    assert detail in description
    assert (telegram.rejections, user.messages) == ([("sendPhoto", description)], [])


@takes_long
async def test_a_document_may_have_50_megabytes(user, upload):
    assert (await upload("document", bytes(50 * 2**20 + 1)))["error_code"] == 413
    await upload("document", bytes(50 * 2**20))
    assert [(len(each.document), each.filename) for each in user.messages] == [(50 * 2**20, "мой файл")]


async def test_a_caption_and_a_text_are_edited_by_different_methods(user, api, say, upload):
    [size] = (await upload("photo", png(), caption="One"))["result"]["photo"]
    await say()
    photo, text = ({"chat_id": 1, "message_id": message.id} for message in user.messages)
    assert "no text in the message" in (await api("editMessageText", **photo, text="Two"))["description"]
    assert "no caption in the message" in (await api("editMessageCaption", **text))["description"]
    assert "not modified" in (await api("editMessageCaption", **photo, caption="One"))["description"]
    await api("editMessageCaption", **photo, caption="Two")
    await api("editMessageMedia", **text, media={"type": "photo", "media": size["file_id"], "caption": "3"})
    assert [(each.photo, each.text) for each in user.messages] == [(png(), "Two"), (png(), "3")]
