from tests.support.chat import (
    STOP,
    awards,
    data_of,
    fillword,
    following,
    labels,
    on_both,
    rows,
    wordle,
)


@on_both
async def test_all_four_slots_can_be_open_and_switching_or_restarting_loses_nothing(world):
    player, author = world.player(), world.player()
    link = following(await author.say("/challenge nymph"))
    openers = {"wordle": "/wordle 5", "daily": "/daily", "challenge": link}
    guesses = {}
    for slot, command in openers.items():
        await player.say(command)
        guesses[slot] = (await player.misses(len(guesses) + 1))[-1]
        await player.say(guesses[slot])
    await fillword(player)
    await player.say("stop")
    await world.restart()
    assert labels(await player.say("/start")).count("▶️") == 4
    for slot, command in openers.items():
        assert [word.lower() for _, word in rows(await player.say(command))] == [guesses[slot]]
    assert "STOP" in (await player.say("/fillword")).text


async def test_a_taken_slot_shows_its_game_and_a_new_one_costs_a_loss(world):
    player = world.player()
    await wordle(player, "plant")
    await player.say("crane")
    offer = await player.say("/wordle hard")
    assert [word for _, word in rows(offer)] == ["CRANE"]
    await player.confirm("start anew", offer)
    ending, board = player.user.messages[-2:]
    assert "PLANT" in ending.text
    assert "6 letters" in board.text
    new = await player.round()
    assert "over" in await player.press("start anew", offer)
    assert await player.round() == new
    assert "Played 1 · won 0" in (await player.say("/stats")).text


async def test_words_go_to_the_game_opened_or_tapped_last(world):
    player = world.player()
    grid = await fillword(player)
    await wordle(player, "plant")
    assert "4 letters" in (await player.say("lime")).text
    await player.tap_cells(STOP[:1], grid)
    assert "LIME found" in (await player.say("lime")).text
    await player.say("/start")
    await player.press("Resume: Wordle")
    assert len(rows(await player.say("crane"))) == 1


async def test_a_parked_game_takes_words_only_once_it_is_resumed(world):
    player = world.player()
    await wordle(player, "plant")
    await fillword(player)
    await player.give_up()
    assert rows(await player.say("crane")) == []
    assert (await player.game("wordle")).guesses == ()
    await player.press("Use it in")
    assert len(rows(await player.say("slate"))) == 2


async def test_any_button_of_a_game_makes_it_the_one_tapped_last(world):
    player = world.player()
    grid = await fillword(player)
    spent = data_of(grid, "hint")
    await player.tap(spent, grid)
    for data in (spent, data_of(grid, "check"), data_of(grid, "ask")):
        await player.say("/wordle 5")
        await player.tap(data, grid)
        assert "Fillword" in (await player.say("/board")).text, data
    question = await player.say("/giveup")
    await player.say("/wordle 5")
    assert "closed" in await player.press("Yes", question)
    assert len(rows(await player.say("crane"))) == 1


async def test_a_prompt_takes_words_before_the_game_until_a_command_or_a_tap_on_the_game(world):
    player = world.player()
    grid = await fillword(player)
    await player.say("/challenge")
    assert "Can you guess" in (await player.say("lime")).text
    await player.say("/board")
    assert "LIME found" in (await player.say("lime")).text
    for prompt, cancel, word in [("/league new", "/top", "stop"), ("/feedback", "/nonsense", "word")]:
        await player.say(prompt)
        await player.say(cancel)
        assert f"{word.upper()} found" in (await player.say(word)).text
    await player.say("/league new")
    await player.tap_cells([10], grid)
    assert "+10 points" in (await player.say("cake")).text


async def test_giving_up_asks_once_and_the_first_button_confirms(world):
    player = world.player()
    await wordle(player, "plant")
    question = await player.say("/giveup")
    assert "PLANT" not in question.text
    await player.press("Keep playing")
    assert len(rows(await player.say("crane"))) == 1
    assert "closed" in await player.press("Yes", question)
    assert await player.round()
    question = await player.say("/giveup")
    await player.tap(question.keyboard[0][0]["callback_data"], question)
    assert "PLANT" in player.last.text
    assert await player.round() is None
    assert await awards(player) == []
