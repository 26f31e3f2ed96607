import asyncio
from datetime import timedelta

from tests.operations.replicas import post_update, second_replica, subscribe_again, use_mode
from tests.support.chat import in_russian, labels, on_both, on_postgres, table, wordle
from tests.support.groups import MISSES, Club, rows, to_bot
from tests.support.quick import takes_long
from wordgames.demo import members


@on_both
async def test_strangers_race_by_replies_and_the_winner_is_on_the_groups_table_alone(club, world):
    ann, bob, cat = club
    first = await club.wordle(ann)
    assert "/guess@wordgames_demo_bot" in first.text
    await club.say(bob, " Crane. ", reply_to=first)
    board = await club.say(cat, "/guess SLATE")
    assert rows(board) == [("crane", "Bob"), ("slate", "Cat")]
    assert "⬜⬜🟩🟩⬜ CRANE Bob" in board.text
    assert "18 rows left" in board.text
    result = await club.say(cat, "plant", reply_to=first)
    assert "Cat found the word!\n+25 points" in result.text
    assert "That game is over" in (await club.say(bob, "plant", reply_to=board)).text
    assert "No game is open" in (await club.say(bob, "/guess plant")).text
    assert table(await club.say(bob, "/top")) == ["1. Cat — 25"]
    assert [member.user.messages for member in club] == [[], [], []]
    assert await world.sql("SELECT id FROM players") == []
    assert table(await cat.say("/top")) == []


async def test_a_level_is_medium_unless_named_and_an_open_game_is_not_replaced(club):
    ann, bob, _ = club
    assert "no such level" in (await club.say(ann, "/wordle 9")).text
    assert "5 letters" in (await club.say(ann, "/wordle")).text
    opened = await club.round()
    for command in ("/wordle 6", "/fillword"):
        assert "still open" in (await club.say(bob, command)).text
    assert await club.round() == opened


async def test_a_refusal_names_its_member_and_its_cause_and_costs_nothing(club):
    ann, bob, _ = club
    await club.wordle(ann)
    board = await club.say(ann, "/guess crane")
    for typed, cause in [
        ("cat", "3 letters"),
        ("zzzzz", "dictionary"),
        ("crane", "already"),
        ("a<b>", "letters only"),
    ]:
        for answer in (await club.say(bob, f"/guess {typed}"), await club.say(bob, typed, reply_to=board)):
            assert answer.text.startswith("Bob: ")
            assert cause in answer.text
    assert "after the command" in (await club.say(bob, "/guess")).text
    assert rows(await club.say(bob, "slate", reply_to=board)) == [("crane", "Ann"), ("slate", "Bob")]


@takes_long
async def test_each_member_has_six_guesses_and_then_the_word_can_be_shown(club):
    ann, bob, cat = club
    await club.wordle(ann)
    for word in MISSES[:6]:
        stalled = await club.say(ann, f"/guess {word}")
    assert "Guesses left: Ann\N{NO-BREAK SPACE}(0)" in stalled.text
    assert "six guesses" in (await club.say(ann, "/guess plant")).text
    assert "Show" not in labels(await club.say(bob, f"/guess {MISSES[6]}"))
    assert "Only an admin" in await cat.press("Show", stalled)
    for word in MISSES[7:12]:
        await club.say(bob, f"/guess {word}")
    await ann.press("Show", club.last)
    await ann.press("Yes", club.last)
    assert "PLANT" in club.last.text
    assert await club.round() is None


@takes_long
async def test_the_twentieth_miss_ends_the_game(world):
    club = Club(world, [f"Player {n}" for n in range(4)])
    await club.wordle(club.members[0])
    for number, word in enumerate(MISSES[:20]):
        assert "PLANT" not in club.last.text
        await club.say(club.members[number % 4], f"/guess {word}")
    assert len(rows(club.last)) == 20
    assert "The word was PLANT" in club.last.text
    assert table(await club.say(club.members[0], "/top")) == []


async def test_a_plain_word_counts_only_from_a_player_of_a_game_that_is_going_on(club, world):
    ann, bob, cat = club
    club.group.privacy_mode = False
    await club.wordle(ann)
    assert await club.say(bob, "hello") is None
    assert rows(await club.say(ann, "crane")) == [("crane", "Ann")]
    for chatter in ("zzzzz", "crane", "lime", "hello there"):
        assert await club.say(ann, chatter) is None
    assert await club.say(ann, "hello", reply_to=club.group.newest) is None
    await club.say(bob, "/guess slate")
    assert rows(await club.say(bob, "those"))[-1] == ("those", "Bob")
    world.clock.advance(minutes=5, seconds=1)
    assert "did not count" in (await club.say(bob, "hello")).text
    await club.say(cat, "/guess apple")
    await club.say(ann, "/settings")
    await ann.press("Plain words", club.last)
    assert await club.say(cat, "plant") is None


async def test_each_topic_has_its_own_game_and_a_topics_opening_is_no_board(world):
    club = Club(world, kind="forum")
    ann, bob, _ = club
    club.group.privacy_mode = False
    games, talk = club.group.open_topic("Games"), club.group.open_topic("Talk")
    board = await club.wordle(ann, "plant", games)
    await club.wordle(ann, "lime", talk)
    assert await club.say(bob, "hello", topic=games) is None
    assert "No game is open" in (await club.say(bob, "/guess plant")).text
    assert club.last.topic is None
    assert (await club.say(bob, "/guess plant", topic=talk)).topic == talk
    assert (await club.say(ann, "crane", topic=games)).topic == games
    result = await club.say(bob, "plant", reply_to=board, topic=games)
    assert (result.topic, rows(result)) == (games, [("crane", "Ann"), ("plant", "Bob")])
    assert await club.round(talk)


async def test_anonymous_senders_are_told_why_they_cannot_move_and_other_bots_are_ignored(club):
    club.group.privacy_mode, club.group.hears_bots = False, True
    board = await club.wordle(club.group.anonymous_admin)
    for sender in (club.group.anonymous_admin, members.CHANNEL):
        assert "cannot play" in (await club.say(sender, "/guess plant")).text
        assert "cannot play" in (await club.say(sender, "plant", reply_to=board)).text
        assert await club.say(sender, "plant") is None
    assert await club.say(members.OTHER_BOT, "/guess plant") is None
    assert (await club.round()).authors == ()


async def test_giving_up_is_for_the_starter_an_admin_or_anyone_after_ten_minutes(club, world):
    ann, bob, cat = club
    await club.wordle(bob)
    assert "Only an admin" in (await club.say(cat, "/giveup")).text
    question = await club.say(bob, "/giveup")
    assert "Only an admin" in await cat.press("Yes", question)
    yes = bob.button("Yes", question)["callback_data"]
    await bob.press("Keep", question)
    assert "closed" in await bob.tap(yes, question)
    await ann.press("Yes", await club.say(club.group.anonymous_admin, "/giveup"))
    assert "PLANT" in club.last.text

    board = await club.wordle(bob, "apple")
    world.clock.advance(minutes=10)
    world.clock.stand_still()
    asked_at = world.clock()
    await cat.press("Give up", board)
    for pause in (0.2, 0.6):
        world.clock.set(asked_at + timedelta(seconds=pause))
        cat.user.tap(club.last, cat.button("Yes", club.last)["callback_data"])
        await world.settle()
        assert await club.round(), "a Yes in the first second"
    world.clock.set(asked_at + timedelta(seconds=2))
    await cat.press("Yes", club.last)
    assert "APPLE" in club.last.text


async def test_a_game_with_no_move_for_a_day_closes_without_a_message(club, world):
    ann, *_ = club
    board = await club.wordle(ann)
    world.clock.advance(days=1)
    assert "That game is over" in (await club.say(ann, "plant", reply_to=board)).text
    assert "4 letters" in (await club.say(ann, "/wordle 4")).text
    assert len(club.group.messages) == 3


async def test_group_play_leaves_a_members_private_game_prompt_and_language_alone(world):
    club = Club(world, ["Вера"], "ru")
    [vera] = club
    await vera.say("/language en")
    await wordle(vera, "plant")
    await vera.say("/challenge")
    assert in_russian(await club.wordle(vera, "канал"))
    assert in_russian(await club.say(vera, "/guess канал"))
    assert "Can you guess" in (await vera.say("lime")).text
    assert (await vera.game()).guesses == ()
    assert "not finished a game" in (await vera.say("/stats")).text


@on_postgres
async def test_two_members_who_send_the_answer_at_once_to_two_replicas_make_one_winner(club, world):
    await use_mode(world, "webhook")
    ann, bob, cat = club
    async with second_replica(world) as other:
        for games in range(1, 6):
            await club.wordle(ann)
            # Telegram would send them one by one.
            await world.telegram.replace_webhook(None)
            guesses = [club.group.send(member.user, to_bot("/guess plant")) for member in (bob, cat)]
            await asyncio.gather(*map(post_update, (world.app, other), guesses))
            await subscribe_again(world)
            await world.settle()
            assert sum("found the word" in message.text for message in club.group.messages) == games
    assert await world.sql("SELECT count(*), sum(points) FROM group_awards") == [(5, 125)]
