"""A typed word never costs a guess in a game that the player is not looking at."""

from datetime import timedelta

import pytest

from tests.support.chat import GRID, data_of, fillword, following, labels, rows, wordle
from tests.support.quick import needs_processes
from tests.support.world import WORDLE_DAY
from wordgames.engine.wordle import Wordle
from wordgames.jobs.daily import remind


async def challenged(world):
    """The one kind of Wordle beside which the solver works."""
    player = world.player()
    await player.say(following(await world.player().say("/challenge plant")))
    return player


@needs_processes
async def test_after_a_screen_that_invites_another_game_the_bot_asks(world):
    player = await challenged(world)
    for screens, way_back in [
        (["/wordle"], "New Wordle, 5 letters"),
        (["/wordle giant", "/top"], "New Wordle"),
        (["/fillword"], "Fillword"),
        (["/archive"], "Archive"),
        (["/solve", "/top"], "Solver"),
        (["/solve 5 en", "/help", "/settings"], "Solver"),
        (["/challenge", "/top"], "Set it for a friend"),
        (["/challenge crane"], "Set it for a friend"),
    ]:
        await player.say("/board")
        for screen in screens:
            await player.say(screen)
        for _again in range(2):
            assert "Which game is HOUSE for" in (await player.say("house")).text, screens
        assert way_back in labels(player.last)
    assert await player.game() == Wordle("plant")
    await player.press("Use it in")
    await player.say("crane")
    assert [word for _, word in rows(player.last)] == ["HOUSE", "CRANE"]


async def test_a_word_at_the_choice_of_levels_can_open_the_new_wordle_and_leaves_the_daily_alone(world):
    player = world.player()
    await player.say("/daily")
    await player.say("/start")
    await player.press("More games")
    await player.press("🟩 Wordle")
    question = await player.say("house")
    await player.press("New Wordle")
    assert ((await player.game("daily")).guesses, (await player.game("wordle")).guesses) == ((), ("house",))
    await player.press("New Wordle", question)
    assert (await player.game("wordle")).guesses == ("house",)


@pytest.mark.parametrize(
    ("language", "typed", "size"), [("en", "Hard", 6), ("en", "4", 4), ("ru", "легкий", 4)]
)
async def test_a_level_can_be_typed_at_the_choice_of_levels(world, language, typed, size):
    player = world.player(language=language)
    await player.say("/wordle")
    await player.say(typed)
    assert (await player.game()).size == size


async def test_screens_that_invite_no_game_leave_the_words_where_they_were(world):
    player = world.player()
    await wordle(player, "plant")
    visits = (["/top"], ["/stats"], ["/remind", "/settings"], ["/help"], ["/challenge", "/cancel"])
    for screens, word in zip(visits, await player.misses(5), strict=True):
        for screen in screens:
            await player.say(screen)
        assert rows(await player.say(word))[-1][1] == word.upper(), screen


async def test_a_reminder_a_menu_of_several_games_and_a_refused_challenge_cost_no_guess(world):
    player = world.player()
    await player.say("/start")
    await player.tap("rem:set:13")
    await wordle(player, "plant")
    world.clock.set(WORDLE_DAY + timedelta(hours=1))
    await world.run_job(remind)
    await world.settle()
    assert "📅 Today" in labels(await player.say("house"))
    await player.say("/board")
    await player.say("/challenge hoose")
    assert "Can you guess my word" in (await player.say("house")).text
    await player.say("/daily")
    await player.say("/start")
    assert "Which game" in (await player.say("house")).text
    assert ((await player.game("wordle")).guesses, (await player.game("daily")).guesses) == ((), ())


async def test_a_question_or_the_rules_of_another_game_take_the_words_with_them(world):
    player = world.player()
    await fillword(player)
    offer, board = await player.say("/fillword hard"), await player.say("/board")
    for message, prefix in [(offer, "replace"), (board, "rules")]:
        await player.say("/wordle 4")
        await player.tap(data_of(message, prefix), message)
        assert "Fillword" in player.last.text
        assert "Wordle" not in player.last.text
        await player.say("/top")
        assert "not on the grid" in (await player.say("fish")).text


async def test_a_word_that_a_fillword_would_take_is_asked_about_too(world):
    player = world.player()
    await fillword(player)
    await player.say("/wordle")
    assert "Which game" in (await player.say("fish")).text
    assert await player.game() == GRID
    await player.say("stop")
    await player.press("Use it in Fillword")
    assert "STOP found" in player.last.text


async def test_a_word_of_the_other_language_says_how_to_switch(world):
    english, russian = world.player(), world.player(language="ru")
    await wordle(english, "plant")
    await russian.say("/fillword easy")
    assert "/language en" in (await russian.say("house")).text
    assert "/language" not in (await english.say("λόγος")).text
    refusal = await english.say("актёр")
    assert all(it in refusal.text for it in ("is in English", "No guess was used", "/language ru"))
    await english.press("Switch to Russian")
    assert "В следующей игре язык слов будет русский" in (await english.say("актёр")).text
    assert await english.game() == Wordle("plant")
