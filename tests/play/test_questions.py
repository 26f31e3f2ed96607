"""Under a question a typed word is its answer, and never a guess."""

from datetime import timedelta

import pytest

from tests.support.chat import data_of, following, labels, rows, win, wordle
from tests.support.quick import needs_processes, takes_long
from tests.support.world import ADMIN


@pytest.fixture
async def player(world):
    """With the ranked Daily open, in which no test may spend a guess."""
    player = world.player("Ann")
    await player.say("/daily")
    yield player
    assert (await player.game("daily")).guesses == ()


async def test_a_city_and_an_hour_set_the_reminder(world, player):
    await player.say("/remind")
    assert "I do not know that time or place" in (await player.say("house")).text
    assert "It is 13:00 for you" in (await player.say("Paris")).text
    assert "When shall I remind you" in (await player.say("house")).text
    assert "remind you at 08:00" in (await player.say("08:00")).text
    assert await world.sql("SELECT zone FROM players") == [("Europe/Paris",)]
    await player.say("/remind")
    assert "remind you at 21:30" in (await player.say("9.30 pm")).text
    await player.say("/remind")
    assert "will not remind you" in (await player.say("off")).text


async def test_a_language_can_be_typed(player):
    await player.say("/language")
    assert "I do not speak that language" in (await player.say("house")).text
    assert "русск" in (await player.say("Russian")).text


@pytest.mark.parametrize("command", ["/deleteme", "/giveup"])
async def test_a_typed_yes_is_pointed_to_the_button_and_a_typed_no_works(player, command):
    question = await player.say(command)
    for yes in ("yes", "Да!"):
        assert "answer with a button" in (await player.say(yes)).text
    assert "answer my question first" in (await player.say("house")).text
    assert labels(player.last) == labels(question)
    assert "Cancelled" in (await player.say("no")).text
    assert "closed" in await player.tap(data_of(question, "a:"), question)


async def test_another_screen_closes_a_confirmation(player):
    question = await player.say("/deleteme")
    await player.say("/top")
    assert "closed" in await player.tap(data_of(question, "a:"), question)


async def test_an_invitation_takes_a_typed_yes(world, player):
    await player.say(following(await world.player().say("/league new Club")))
    assert "answer yes or no" in (await player.say("house")).text
    assert "Welcome" in (await player.say("yes")).text


@needs_processes
async def test_a_word_under_a_finished_game_is_asked_about(world):
    player = world.player()
    await win(player, "/daily")
    await win(player, "/daily 2026-12-19")
    await wordle(player, "plant")
    for command in ("/daily", "/daily 2026-12-19", "/review", "/start"):
        await player.say("/board")
        await player.say(command)
        assert "Which game is TORCH for" in (await player.say("torch")).text, command
        assert "Resume" in labels(await player.say("08:00")), command
    assert (await player.game("wordle")).guesses == ()


async def test_a_tap_that_opens_another_screen_ends_a_question(world):
    admin, player = world.player(user_id=ADMIN), world.player()
    await admin.say("/league new Club")
    leagues = await admin.say("/league")
    show = data_of(leagues, "l:show")
    await wordle(admin, "plant")
    await player.say("/feedback Hello")
    [(letter,)] = await world.sql("SELECT id FROM feedback")
    for question, word in [("/feedback", "house"), (f"/admin answer {letter}", "crane")]:
        await admin.say(question)
        await admin.tap(show, leagues)
        assert rows(await admin.say(word))[-1][1] == word.upper()
    assert await world.sql("SELECT text FROM feedback WHERE NOT closed") == [("Hello",)]
    assert "Thank you" in player.last.text


@pytest.mark.parametrize(("head", "passed_on"), [(4096, []), (2500, [2500, 1700])])
async def test_a_message_that_telegram_splits_reaches_the_operator_whole_or_not_at_all(
    world, player, head, passed_on
):
    await player.say("/feedback")
    world.clock.stand_still()
    await player.say("a" * head)
    world.clock.set(world.clock() + timedelta(seconds=1))
    await player.say("b" * 1700)
    stored = await world.sql("SELECT length(text) FROM feedback ORDER BY created_at")
    assert [length for (length,) in stored] == passed_on
    if not passed_on:
        world.clock.set(world.clock() + timedelta(seconds=10))
        assert "Thank you" in (await player.say("In short: hello")).text


async def test_a_word_that_the_operator_has_rejected_is_not_said_to_be_passed_on(world, player):
    await player.say("qzqzq")
    assert "passed QZQZQ on" in await player.press("Suggest")
    await world.player(user_id=ADMIN).say("/admin reject qzqzq")
    assert "left it out" in await player.press("Suggest")


@takes_long
async def test_a_blocked_word_is_not_called_rude(world, player):
    await world.player(user_id=ADMIN).say("/admin block amber")
    await world.restart()
    assert "not allowed" in (await player.say("/challenge amber")).text


async def test_another_archive_date_names_both_dates(player):
    await player.say("/daily 2026-12-19")
    shown = (await player.say("/daily 2026-12-21")).text
    assert "not finished Archive Wordle, December 19" in shown and "December 21" in shown


@pytest.mark.parametrize("kind", ["wordle", "fillword"])
async def test_a_resumed_board_has_a_menu(player, kind):
    await player.say(f"/{kind} easy")
    assert "Menu" in labels(await player.say(f"/{kind}"))


async def test_daily_today_opens_todays(player):
    assert "Daily Wordle, December 25" in (await player.say("/daily today")).text
