"""Where a reply goes, what it carries, and what is left of it when Telegram refuses a part."""

from dataclasses import replace

import pytest

from tests.support.chat import STOP, buttons, fillword, in_russian, on_both, on_sqlite, rows, wordle
from tests.support.groups import Club
from wordgames.delivery.outgoing.backlog import Backlog, Pace
from wordgames.delivery.replies import Reply, View
from wordgames.demo import faults
from wordgames.model.messages import Address, Lane
from wordgames.model.play.screens import INFORMATION


async def send(world, *messages):
    async def work(_db):
        return Reply(notify=messages)

    await world.app.backend.runner.run(Address(1), work)
    await world.settle()


@on_both
async def test_a_reply_goes_to_any_chat_and_topic_with_a_picture_or_a_file_and_outlives_a_restart(world):
    club, player, picture = Club(world, kind="forum"), world.player(), world.telegram.files.snapshot.content
    topic = club.group.open_topic("Games")
    photo = View(
        "<b>Look</b>",
        [[{"text": "Menu", "callback_data": "go:start:"}]],
        attachment=picture,
        sort=INFORMATION,
    )
    file = View("Ваши данные", attachment=b'{"a": "\xff"}', filename="данные.json", sort=INFORMATION)
    world.telegram.fail("sendPhoto", faults.server_error())
    world.telegram.fail("sendDocument", faults.html_502())
    await send(world, (Address(club.group.id, topic), photo), (Address(player.id), file))
    assert (club.last.topic, club.last.text, club.last.photo, len(buttons(club.last))) == (
        topic,
        "Look",
        picture,
        1,
    )
    assert (player.last.text, player.last.document, player.last.filename) == (
        file.text,
        file.attachment,
        file.filename,
    )


async def test_the_text_arrives_if_its_picture_cannot_be_sent_or_made(troubled):
    player = troubled.player()
    views = [
        View("Refused", attachment=b"no picture", sort=INFORMATION),
        View("Not made", job={"name": "nothing"}, sort=INFORMATION),
    ]
    await send(troubled, *((Address(player.id), view) for view in views))
    assert [(it.text, it.photo) for it in player.user.messages] == [("Refused", None), ("Not made", None)]


async def test_a_message_arrives_without_a_link_that_telegram_refuses(world):
    player = world.player()
    world.telegram.refused_hosts.add("127.0.0.1")
    for command in ("/start", "/help", "/fillword easy"):
        assert "127.0.0.1" not in str((await player.say(command)).keyboard)
    assert await player.tap_cells([0])
    await wordle(player, "plant")
    assert "t.me/share" in str((await player.say("plant")).keyboard)
    world.telegram.refused_hosts.add("t.me")
    await wordle(player, "plant")
    assert "You won" in (await player.say("plant")).text


@pytest.mark.parametrize("refusal", ["MESSAGE_ID_INVALID", "message can't be edited"])
async def test_a_board_that_cannot_be_edited_is_sent_anew(world, refusal):
    player = world.player()
    board = await fillword(player)
    world.telegram.fail("editMessageText", faults.error(400, f"Bad Request: {refusal}"))
    await player.tap_cells(STOP[:1])
    assert player.last is not board
    assert "🔵" in str(player.last.keyboard)


async def test_a_message_with_values_of_a_later_bot_api_is_played_and_a_service_message_is_not(world):
    player = world.player()
    await wordle(player, "plant")
    message = {"message_id": 1, "date": 1, "from": player.user.profile, "chat": player.user.chat.json}
    unknown = {"forward_origin": {"type": "hologram"}, "entities": [{"type": 7}], "link_preview_options": []}
    world.telegram.push({"message": message | unknown | {"text": "crane"}})
    player.user.pin(player.last)
    for service in ("chat_background_set", "write_access_allowed", "something_new"):
        world.telegram.push({"message": message | {service: {"type": {"type": "new"}}}})
    await world.settle()
    assert [len(rows(it)) for it in player.user.messages] == [0, 1]


async def test_a_malformed_update_is_logged_without_its_words(troubled, caplog):
    player = troubled.player("Zebedee")
    message = {"date": ["my secret"], "from": player.user.profile, "chat": player.user.chat.json}
    troubled.telegram.push({"message": message | {"text": "/feedback my secret"}})
    await troubled.settle()
    assert "message.date" in caplog.text
    assert not {"secret", "Zebedee"} & set(caplog.text.replace("'", " ").split())


async def test_rusyn_is_not_taken_for_russian(world):
    assert [in_russian(await world.player(language=it).say("/start")) for it in ("rue", "RU-by")] == [
        False,
        True,
    ]


def test_a_newer_board_replaces_a_waiting_edit_and_never_a_waiting_message():
    backlog, chat = Backlog(Pace(), rested_at=1), Address(1)
    for text, lane, tapped in [("1", Lane.REPLY, None), ("2", Lane.EDIT, 7), ("3", Lane.EDIT, 8)]:
        backlog.add(View(text, subject="round", sort=INFORMATION).outgoing(chat, lane, tapped))
    assert [(it.view.text, it.tapped) for it in backlog.waiting] == [("1", set()), ("3", {7, 8})]
    backlog.add(View("4", subject="round", sort=INFORMATION).outgoing(chat, Lane.REPLY))
    assert [(it.view.text, it.is_edit) for it in backlog.waiting] == [("1", False), ("4", False)]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_of_two_waiting_boards_the_newer_is_sent_whichever_came_first(order):
    backlog = Backlog(Pace())
    for number in order:
        board = View(f"Board {number}", subject="round", mergeable=True, sort=INFORMATION)
        backlog.add(replace(board.outgoing(Address(-1), Lane.REPLY), id=number))
    assert [(it.view.text, it.rows) for it in backlog.waiting] == [("Board 2", (1, 2))]


@on_sqlite
async def test_answers_to_taps_do_not_pile_up_while_earlier_ones_wait(world, monkeypatch):
    monkeypatch.setattr("wordgames.delivery.outgoing.sender.MAX_TOASTS", 3)
    for number in range(10):
        world.app.sender.toast(str(number), "")
    await world.stop()
    assert world.telegram.calls["answerCallbackQuery"] == 3
    # They were answers to no tap.
    world.telegram.rejections.clear()
