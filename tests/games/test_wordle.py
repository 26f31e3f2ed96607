from tests.support.chat import awards, edit_lists, labels, on_both, rows, shared, squares, wordle
from tests.support.quick import takes_long
from wordgames.engine.wordle import Wordle

MISSES = ["crane", "moist", "bulky", "fjord", "vouch", "might"]


async def test_each_guess_is_coloured_with_greens_first_and_no_letter_counted_twice(world):
    english, russian = world.player(), world.player(language="ru")
    await english.say("/wordle 5")
    await russian.say("/wordle 5")
    for player, answer, guess, colours in [
        (english, "plant", "crane", "--GG-"),
        (english, "apple", "alley", "GY-Y-"),
        (english, "plant", "llama", "-GG--"),
        (english, "those", "geese", "---GG"),
        (english, "dread", "added", "YY-YG"),
        (russian, "актер", "канал", "YY---"),
    ]:
        await player.rig(Wordle(answer))
        assert f"{squares(colours)} <code>{' '.join(guess.upper())}</code>" in (await player.say(guess)).html


async def test_every_guess_gets_the_whole_board_and_a_tracker_that_keeps_a_letters_best_status(world):
    player = world.player()
    await wordle(player, "abide")
    first = await player.say("speed")
    assert rows(first) == [(squares("--Y-Y"), "SPEED")]
    for line in ("5 guesses left", "Elsewhere: D E\n", "Not in the word: P S\n", "Not tried: A B C F G"):
        assert line in first.text
    await player.say("aside")
    third = await player.say("dealt")
    assert [word for _, word in rows(third)] == ["SPEED", "ASIDE", "DEALT"]
    assert "In place: A _ I D E\n" in third.text
    assert "Elsewhere" not in third.text
    assert first.edits == 0


async def test_a_revealed_answer_has_its_yo_and_its_definition(world):
    player = world.player(language="ru")
    await wordle(player, "актер")
    definition = world.dictionaries.lexicons["ru"].definitions["актер"]
    assert f"АКТЁР\n{definition}" in (await player.give_up()).text


async def test_a_level_sets_the_length_and_the_points_and_time_does_not_count(world):
    player = world.player()
    for argument, length, points in [("4", 4, 10), ("MEDIUM", 5, 25), ("Hard", 6, 50)]:
        assert f"{length} letters" in (await player.say(f"/wordle {argument}")).text
        assert len((await player.game()).answer) == length
        world.clock.advance(days=1)
        assert f"+{points} points" in (await player.win()).text
    assert await awards(player) == [10, 25, 50]


async def test_without_a_known_level_buttons_offer_the_three(world):
    player = world.player()
    assert "no such level" in (await player.say("/wordle 7")).text
    assert await player.round("wordle") is None
    await player.say("/wordle")
    await player.press("Hard")
    assert (await player.game()).size == 6


@on_both
async def test_the_sixth_guess_wins_full_points_and_a_sixth_miss_reveals_the_answer(world):
    player = world.player()
    await wordle(player, "plant")
    for word in MISSES[:5]:
        board = await player.say(word)
    assert "1 guess left" in board.text
    assert "+25 points" in (await player.say("plant")).text

    await player.say("/wordle 5")
    await player.rig(Wordle("plant", tuple(MISSES[:5])))
    result = await player.say(MISSES[5])
    assert len(rows(result)) == 6
    assert "PLANT" in result.text
    assert "points" not in result.text
    assert await awards(player) == [25]


async def test_a_finished_game_shows_the_definition_and_the_next_steps(world):
    await edit_lists(world, "en", definitions={"plant": "a <green> thing & more"})
    player = world.player()
    await wordle(player, "plant")
    await player.say("crane")
    result = await player.say("plant")
    assert "a <green> thing & more" in result.text
    assert "Review" in labels(result)
    share = shared(result)
    assert share["url"].startswith("https://t.me/wordgames_demo_bot")
    assert share["text"].splitlines()[1:] == [squares("--GG-"), squares("GGGGG")]
    assert "2/6" in share["text"]
    assert "PLANT" not in share["text"].upper()
    await player.press("again")
    assert "5 letters" in player.last.text
    assert (await player.game()).guesses == ()


@takes_long
async def test_the_answer_is_in_no_message_or_button_until_the_game_ends(world):
    player = world.player()
    await wordle(player, "nymph")
    for words in ("crane", "/board", "/wordle", "/hint", "/review", "/solve", "/stats", "/start", "/giveup"):
        message = await player.say(words)
        assert "nymph" not in f"{message.html}{message.keyboard}".lower().replace(" ", "")
    assert "NYMPH" in (await player.give_up()).text


@on_both
async def test_ten_guesses_at_once_fill_six_rows_in_order(world):
    player = world.player()
    await wordle(player, "plant")
    before = len(player.user.messages)
    for word in [*MISSES, "plant", "apple", "those", "dread"]:
        player.user.send(word, date=world.clock())
    await world.settle()
    answers = player.user.messages[before:]
    assert [len(rows(message)) for message in answers] == [1, 2, 3, 4, 5, 6, 0, 0, 0, 0]
    assert [word.lower() for _, word in rows(answers[5])] == MISSES
    assert await awards(player) == []


@takes_long
async def test_no_answer_comes_twice_before_the_pool_is_used_up(world):
    pool = ("cake", "lime", "stop", "word")
    await edit_lists(world, "en", answers=world.dictionaries.lexicons["en"].answers | {4: pool})
    player, met = world.player(), []
    for _ in range(8):
        await player.say("/wordle 4")
        met.append((await player.game()).answer)
        await player.win()
    assert sorted(met[:4]) == sorted(met[4:]) == list(pool)


async def test_an_open_game_takes_its_answer_after_the_lists_have_lost_it(world):
    player = world.player()
    await wordle(player, "plant")
    await edit_lists(world, "en", accepted=frozenset())
    assert "dictionary" in (await player.say("crane")).text
    assert "+25 points" in (await player.say("plant")).text


async def test_strict_mode_names_what_a_guess_lacks_and_costs_nothing(world):
    player = world.player()
    await player.say("/settings")
    await player.press("Strict mode")
    assert "strict" in (await wordle(player, "cynic")).text
    assert rows(await player.say("cecum")) == [(squares("G-Y--"), "CECUM")]
    assert "second C" in (await player.say("candy")).text
    assert "1 must be C" in (await player.say("occur")).text
    await player.say("/settings")
    await player.press("Strict mode")
    assert "second C" in (await player.say("candy")).text, "the mode is fixed when a game starts"
    result = await player.say("cynic")
    assert len(rows(result)) == 2
    assert "+25 points" in result.text


async def test_a_game_begun_without_strict_mode_need_not_keep_what_was_found(world):
    player = world.player()
    await wordle(player, "cynic")
    await player.say("cecum")
    await player.say("/settings")
    await player.press("Strict mode")
    assert len(rows(await player.say("plant"))) == 2
