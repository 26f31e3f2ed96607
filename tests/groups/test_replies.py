"""What counts as a move in a group, and what the board says."""

from dataclasses import replace

import pytest

from tests.support.chat import GRID, LIME, STOP, data_of
from tests.support.groups import MISSES, Club, rows
from wordgames.demo import faults
from wordgames.demo.telegram import BOT_USERNAME
from wordgames.jobs import groups as jobs


@pytest.mark.parametrize("text", ["moist ?", f"@{BOT_USERNAME} moist", f"Moist, @{BOT_USERNAME.upper()}"])
async def test_a_reply_to_the_board_is_a_move(club, text):
    ann, bob, _ = club
    assert rows(await club.say(bob, text, reply_to=await club.wordle(ann))) == [("moist", "Bob")]


@pytest.mark.parametrize(("text", "refusal"), [("is it moist", "more than one word"), ("👍", "letters only")])
async def test_any_other_reply_to_the_board_is_refused(club, text, refusal):
    ann, bob, _ = club
    assert refusal in (await club.say(bob, text, reply_to=await club.wordle(ann))).text


async def test_a_reply_to_any_other_message_of_ours_is_chatter(club):
    ann, bob, _ = club
    await club.wordle(ann)
    for command in ("/settings", "/guess qzqzq", "/help", "/top"):
        assert await club.say(bob, "Great", reply_to=await club.say(bob, command)) is None, command
    assert (await club.round()).game.guesses == ()


async def test_a_reply_to_the_board_of_an_ended_game_is_told_so(club):
    ann, bob, _ = club
    grid = await club.fillword(ann)
    for word in GRID.solution:
        await club.say(ann, f"/guess {word}")
    board = await club.wordle(ann)
    assert "That game is over" in (await club.say(bob, "moist", reply_to=grid)).text
    await club.say(ann, "/guess plant")
    assert "That game is over" in (await club.say(bob, "moist", reply_to=board)).text


async def test_a_players_word_after_a_pause_is_answered_once(club, world):
    ann, bob, _ = club
    club.group.privacy_mode = False
    await club.wordle(ann)
    assert "five minutes" in (await club.say(ann, "/help")).text
    world.clock.advance(minutes=6)
    assert await club.say(bob, "plant") is None
    assert "reply to the board" in (await club.say(ann, "plant")).text
    assert await club.say(ann, "hello") is None
    assert (await club.round()).game.guesses == ()


async def test_a_level_is_read_as_in_private(world):
    ann, *_ = club = Club(world, language="ru")
    await club.say(ann, "/wordle Сложный")
    assert (await club.round()).game.size == 6


async def test_showing_the_word_asks_and_follows_the_rule_for_giving_up(club):
    ann, bob, cat = club
    await club.wordle(cat)
    for word in MISSES[:6]:
        board = await club.say(bob, f"/guess {word}")
    assert "Guesses left: Bob\N{NO-BREAK SPACE}(0), everyone else 6." in board.text
    assert "Only an admin or whoever started" in await bob.press("Show the word", board)
    await cat.press("Show the word", board)
    assert await club.round()
    await ann.press("Yes", club.last)
    assert "Ann ended the game" in club.last.text and "PLANT" in club.last.text


@pytest.mark.parametrize(("leftover", "pause"), [((1,), 0), ((3, 7, 6, 5), 0), ((7, 3), 60)])
async def test_a_leftover_selection_spoils_no_word(club, world, leftover, pause):
    ann, *_ = club
    grid = await club.fillword(ann)
    await ann.tap_cells(leftover, grid)
    world.clock.advance(seconds=pause)
    word = STOP if leftover[-1] == 5 else LIME
    assert "found" in await ann.tap_cells(word, grid)


async def test_an_old_grids_hint_brings_that_grid_up_to_date(club):
    ann, bob, _ = club
    old = await club.fillword(ann)
    await club.rig(replace(GRID, extras=("tops", "spot", "pots")))
    await club.say(ann, "/hint")
    await bob.press("Hint", old)
    assert "💡" in "".join(button["text"] for row in old.keyboard[:4] for button in row)
    assert "Uncovered" in await bob.press("Hint", old)


async def test_play_again_keeps_the_theme(club):
    ann, *_ = club
    await club.say(ann, "/fillword easy themed")
    await ann.press("Yes", await club.say(ann, "/giveup"))
    await ann.press("Play again", club.last)
    assert (await club.round()).game.theme


async def test_a_board_stays_in_a_channels_comments(club):
    ann, bob, _ = club
    club.group.privacy_mode, post = False, club.group.channel_post()
    board = await club.say(ann, "/wordle", thread=post.id)
    moved = await club.say(ann, "moist", thread=post.id)
    replied = await club.say(bob, "crane", reply_to=moved)
    assert [it.thread for it in (board, moved, replied)] == [post.id] * 3


@pytest.mark.parametrize("general_is_closed", [False, True])
async def test_the_daily_post_of_a_closed_topic_goes_elsewhere(world, general_is_closed):
    ann, *_ = club = Club(world, kind="forum")
    games, daily = club.group.open_topic("Games"), club.group.open_topic("Daily")
    await club.wordle(ann, topic=games)
    await ann.press("Join", await club.say(ann, "/daily", topic=daily))
    await ann.say("/daily")
    await ann.win()
    for topic in [daily, None][: 1 + general_is_closed]:
        club.group.close_topic(topic)
    world.clock.advance(hours=20)
    await world.run_job(jobs.post_cards)
    await world.settle()
    assert "Yesterday's best" in club.last.text
    assert club.last.topic == (games if general_is_closed else None)
    world.telegram.rejections.clear()


async def test_an_anonymous_admin_can_type_every_setting(club, world):
    _, bob, _ = club
    club.group.promote(bob.user, anonymous=True)
    shown = await club.say(bob, "/settings")
    assert "plain off" in shown.text
    assert "anonymous admin" in await bob.press("Plain words", shown)
    for command in ("/settings plain off", "/settings post 9", "/language Russian"):
        await club.say(bob, command)
    assert await world.sql("SELECT language, plain_words, post_hour FROM groups") == [("ru", False, 9)]


@pytest.mark.parametrize("remove", [lambda it: it.remove_bot(), lambda it: it.restrict_bot(is_member=False)])
async def test_a_tap_on_an_old_grid_does_not_cancel_a_removal(club, world, remove):
    ann, *_ = club
    grid = await club.fillword(ann)
    remove(club.group)
    await world.settle()
    await ann.tap(data_of(grid, "c:"), grid)
    assert await world.sql("SELECT chat_id FROM unreachable") == [(club.group.id,)]


async def test_a_waiting_board_does_not_name_a_member_who_has_erased_their_data(club, world):
    ann, bob, _ = club
    await bob.say("/start")
    await club.wordle(ann)
    question = await bob.say("/deleteme")
    world.clock.advance(seconds=2)
    world.telegram.fail("sendMessage", faults.flood_wait(60), chat_id=club.group.id)
    club.group.send(bob.user, f"/guess@{BOT_USERNAME} crane")
    await world.telegram.drained(30)
    bob.user.tap(question, data_of(question, "a:"))
    await bob.user.until(lambda: "erased" in bob.last.text)
    world.clock.advance(seconds=61)
    await world.settle()
    assert rows(club.last) == [("crane", "Anonymous")]
    world.telegram.rejections.clear()
