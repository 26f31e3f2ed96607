"""A message finds its place: a channel's comments, or another topic than a closed one."""

import pytest

from tests.operations.test_replies import send
from tests.support.groups import Club, rows
from wordgames.delivery.replies import View
from wordgames.delivery.updates import Incoming
from wordgames.demo import faults
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION


async def test_a_game_in_a_channels_comments_stays_there(world):
    ann, bob, cat = club = Club(world)
    post = club.group.channel_post()
    world.telegram.fail("sendMessage", faults.server_error())
    board = await club.say(ann, "/wordle 5", thread=post.id)
    guessed = await club.say(bob, "crane", reply_to=board)
    assert rows(guessed) == [("crane", "Bob")]
    assert (board.thread, guessed.thread) == (post.id, post.id)

    help_ = await club.say(cat, "/help", thread=post.id)
    tap = Incoming.of(cat.user.tap(help_, "stale"), world.clock())
    assert tap.chat == Address(club.group.id, thread=post.id)


async def test_boards_quote_nothing_in_an_ordinary_chain_of_replies(world):
    ann, bob, cat = club = Club(world)
    club.group.send(bob.user, "Shall we play?")
    club.group.send(club.group.anonymous_admin, "Yes", reply_to=club.group.newest)
    board = await club.say(ann, "/wordle 5", reply_to=club.group.newest)
    await club.say(bob, "crane", reply_to=board)
    guess = next(it for it in club.group.chat.history.values() if it.text == "crane")
    await club.say(cat, "/guess slate", reply_to=guess)
    assert [it.reply_to for it in club.group.messages] == [None] * 3


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.parametrize("place", ["thread", "topic"])
async def test_the_opening_of_a_thread_or_topic_is_not_what_a_message_answers(world, place):
    ann, _, _ = club = Club(world, kind="forum" if place == "topic" else "supergroup")
    club.group.privacy_mode = False
    where = {place: club.group.open_topic("Games") if place == "topic" else club.group.channel_post().id}
    plain = club.group.send(ann.user, "hello there", **where)
    first = club.group.newest
    reply = club.group.send(ann.user, "hello again", reply_to=first)
    assert plain["message"]["reply_to_message"]
    assert Incoming.of(plain, world.clock()).replied_to is None
    assert Incoming.of(reply, world.clock()).replied_to["message_id"] == first.id


async def test_a_message_tries_other_topics_in_turn_when_its_own_is_closed_or_deleted(world):
    club = Club(world, kind="forum")
    closed, deleted, open_ = map(club.group.open_topic, ("Closed", "Deleted", "Open"))
    club.group.close_topic(closed)
    club.group.delete_topic(deleted)

    async def lands(topic, *elsewhere):
        before = len(club.group.messages)
        await send(
            world, (Address(club.group.id, topic), View("Post", elsewhere=elsewhere, sort=INFORMATION))
        )
        return [it.topic for it in club.group.messages[before:]]

    assert await lands(open_, 0) == [open_]
    assert await lands(closed, deleted, 0, open_) == [None]
    club.group.close_topic(None)
    assert await lands(deleted, 0, open_) == [open_]
    assert await lands(None, closed) == []
