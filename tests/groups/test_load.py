"""A chatty group, and a busy one."""

import asyncio
from dataclasses import replace
from random import Random

from sqlalchemy import event

from tests.operations.replicas import both_modes, use_mode
from tests.operations.waiting import until
from tests.support.chat import on_postgres
from tests.support.groups import MISSES, Club, rows, to_bot
from tests.support.quick import takes_long
from wordgames.delivery.incoming import queues
from wordgames.delivery.incoming.flood import BURST

TALK = ["hello", "ладно", "Thanks!", "ok", "did you see that?", "/ban@other_bot", "/roll", "plant", "😂"]


@on_postgres
@both_modes
async def test_a_thousand_lines_of_chatter_bring_no_message_no_write_and_no_log(
    club, world, mode, caplog, monkeypatch
):
    await use_mode(world, mode)
    ann, *onlookers = club
    club.group.privacy_mode = False
    await club.wordle(ann)
    # As on a slow database, where whatever waits is put aside.
    monkeypatch.setattr(queues, "PATIENCE", 0)
    written = []

    @event.listens_for(world.app.database.engine.sync_engine, "after_cursor_execute")
    def note(_connection, cursor, statement, *_):
        if not statement.startswith("SELECT") and cursor.rowcount > 0:
            written.append(statement)

    random = Random(1)
    caplog.set_level("DEBUG", "wordgames")
    caplog.clear()
    for _ in range(1000):
        user, kind = random.choice(onlookers).user, random.random()
        if kind < 0.9:
            club.group.send(user, random.choice(TALK))
        else:
            (club.group.send_sticker if kind < 0.95 else club.group.send_photo)(user)
    await world.settle()
    assert (written, len(club.group.messages), caplog.records) == ([], 1, [])
    assert rows(await club.say(ann, "crane")) == [("crane", "Ann")]
    assert written


@on_postgres
async def test_sixty_guesses_in_ten_seconds_meet_no_429_and_hold_up_no_private_game(world):
    world.telegram.flood_control = True
    club, loner = Club(world, [f"Player {n}" for n in range(10)]), world.player()
    await loner.say("/wordle 5")
    accepted = []
    for game in range(3):
        await club.wordle(club.members[0])
        started = world.clock()
        for number, word in enumerate([*MISSES[:14], *["zzzzz"] * 5, "plant"]):
            member = club.members[number % 10]
            club.group.send(member.user, to_bot(f"/guess {word}"))
            accepted += [(word, member.user.profile["first_name"])] * (word != "zzzzz")
            await world.telegram.drained()
            world.clock.advance(seconds=0.1)
        boards = len(loner.user.messages)
        loner.user.send(MISSES[game] if (await loner.game()).answer != MISSES[game] else "added")
        await loner.user.until(lambda boards=boards: len(loner.user.messages) > boards)
        await world.settle()
        assert (world.clock() - started).total_seconds() < 30
    results = [message for message in club.group.messages if "found the word" in message.text]
    assert [row for result in results for row in rows(result)] == accepted
    assert world.telegram.errors[429] == 0
    assert len(club.group.messages) < 20


@takes_long
async def test_minutes_of_nonstop_play_stay_under_twenty_messages_a_minute(world):
    world.telegram.flood_control = True
    club = Club(world, kind="forum")
    topics = [club.group.open_topic(name) for name in "AB"]
    for topic in topics:
        await club.wordle(club.members[0], topic=topic)
    for second in range(150):
        command = ("/guess zzzzz", "/board", "/top", "/daily", "/stats")[second % 5]
        club.group.send(club.members[second % 3].user, to_bot(command), topic=topics[second % 2])
        await world.telegram.drained()
        world.clock.advance(seconds=1)
        await asyncio.sleep(0.01)
    await world.settle()
    assert world.telegram.errors[429] == 0
    assert {message.topic for message in club.group.messages[-10:]} == set(topics)


async def test_replies_that_wait_stay_in_their_own_topics(world):
    club = Club(world, kind="forum")
    topics = [club.group.open_topic(name) for name in "ABC"]
    for command in ("/help", "/daily", "/stats"):
        for topic in topics:
            club.group.send(club.members[0].user, to_bot(command), topic=topic)
    await world.settle()
    assert [message.topic for message in club.group.messages] == topics * 3


async def test_refusals_ride_on_the_board_that_waits(club, world):
    ann, bob, cat = club
    await club.wordle(ann)
    before = len(club.group.messages)
    await world.stop()
    for member, word in [(bob, "zzzzz"), (ann, "crane"), (cat, "cat"), (bob, "slate")]:
        club.group.send(member.user, to_bot(f"/guess {word}"))
    world.pace = replace(world.pace, group_burst=1)
    await world.start()
    await club.group.until(lambda: len(club.group.messages) > before)
    await world.telegram.drained()
    await until(lambda: all_applied(world))
    await world.settle()
    alone, board = club.group.messages[before:]
    assert alone.text.startswith("Bob: ZZZZZ")
    assert rows(board) == [("crane", "Ann"), ("slate", "Bob")]
    assert "Cat: That word has 3 letters" in board.text


async def all_applied(world):
    return not await world.sql("SELECT 1 FROM waiting_updates")


@takes_long
async def test_a_members_flood_gets_one_notice_and_the_others_play_on(club, world):
    ann, bob, _ = club
    await club.wordle(ann)
    for _ in range(int(BURST) + 50):
        club.group.send(bob.user, to_bot("/guess zzzzz"))
    club.group.send(bob.user, to_bot("/guess plant"))
    await world.settle()
    assert sum(message.text.count("Bob: That is too fast") for message in club.group.messages) == 1
    assert rows(await club.say(ann, "/guess crane")) == [("crane", "Ann")]
