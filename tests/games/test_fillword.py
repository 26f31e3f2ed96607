from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.chat import (
    CAKE,
    GRID,
    LIME,
    STOP,
    WORD,
    awards,
    data_of,
    edit_lists,
    fillword,
    labels,
    on_both,
    shared,
    wordle,
)
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.demo import faults


def cell(board, number):
    size = len(board.keyboard[0])
    return board.keyboard[number // size][number % size]


def marked(board, mark):
    return [number for number in range(16) if mark in cell(board, number)["text"]]


@takes_long
async def test_each_level_deals_its_grid_as_the_keyboard_and_is_won_by_typing(world):
    for language in ("en", "ru"):
        player = world.player(language=language)
        for level, size, longest in [("easy", 4, 6), ("MEDIUM", 5, 7), ("hard", 6, 8)]:
            board = await player.say(f"/fillword {level}")
            game = await player.game()
            assert [len(row) for row in board.keyboard[:size]] == [size] * size
            assert [cell(board, number)["text"] for number in range(size**2)] == list(game.letters.upper())
            assert world.dictionaries.lexicons[language].alphabet.spells(game.letters)
            for path in game.paths:
                assert 4 <= len(path) <= longest
                assert f"({len(path)})" in board.text
                assert game.spell(path).upper() not in board.text
            await player.win()
        assert await awards(player) == [10, 25, 50]


async def test_the_lines_above_the_grid_show_the_selection_and_say_what_to_do(world):
    player = world.player()
    board = await fillword(player)
    *above, status, prompt = board.text.splitlines()
    assert (status, prompt) == ("Nothing is selected", "👇 Tap or type a word")
    await player.tap_cells(STOP[:2])
    assert board.text.splitlines() == [*above, "Selected: ST", prompt]
    await player.press("Clear")
    assert board.text.splitlines() == [*above, status, prompt]


def shape(board):
    """What decides where the cells are. A long line may wrap on a phone, and so may the last."""
    *lines, last = board.text.splitlines()
    return [line if len(line) > 21 else "short" for line in lines], last, len(board.keyboard)


@pytest.mark.parametrize("language", ["en", "ru"])
@takes_long
async def test_no_edit_of_an_open_board_adds_or_drops_a_line_or_a_row(world, language):
    world.clock.set(FILLWORD_DAY + timedelta(hours=11))
    player, lexicon = world.player(language=language), world.dictionaries.lexicons[language]

    async def stays(board):
        before, edits, game = shape(board), board.edits, await player.game()
        await player.tap_cells(game.hidden[-1][:1], board)
        assert (shape(board), board.edits) == (before, edits + 1)

    for command in ("/fillword hard", "/fillword", "/hint", "/daily", "/daily 24.12"):
        await stays(await player.say(command))
        await player.tap(data_of(player.last, "clear"))
    world.clock.advance(hours=1)
    await stays(await player.say("/daily"))

    board, game = await player.say("/fillword"), await player.game()
    before = shape(board)
    await player.tap_cells(game.hidden[0])
    assert shape(board) == before
    await player.rig(replace(await player.game(), selection=tuple(range(20))))
    await player.tap(data_of(board, "hint"), board)
    assert shape(board) == before
    longest = [word for word in lexicon.fillword if len(word) == 8]
    for count in (3, 12):
        await player.rig(replace(await player.game(), extras=tuple(longest[:count])))
        await player.tap(data_of(board, "hint"), board)
        assert shape(board) == before


async def test_a_typed_extra_is_told_in_the_line_that_the_next_tap_takes_over(world):
    player = world.player()
    before = shape(await fillword(player))
    for word, told in [
        ("tops", "Extra: TOPS"),
        ("spot", "Extra: SPOT"),
        ("pots", "+1 hint"),
    ]:
        board = await player.say(word)
        assert (told in board.text.splitlines()[-2], shape(board)) == (True, before)


@on_both
@takes_long
async def test_a_game_is_won_by_taps_alone_and_the_winning_tap_twice_is_paid_once(world):
    player = world.player()
    board = await fillword(player)
    assert "STOP found" in await player.tap_cells(STOP)
    assert player.last is board
    assert "STOP" in board.text
    await player.tap_cells([*LIME, *WORD, *CAKE[:-1]])
    toasts, winning = len(player.user.toasts), cell(board, CAKE[-1])["callback_data"]
    world.glance()
    player.user.tap(board, winning)
    player.user.tap(board, winning)
    await player.user.until(lambda: len(player.user.toasts) == toasts + 2)
    await world.settle()
    assert all("CAKE found" in toast for toast in player.user.toasts[-2:])
    assert "won" in await player.tap(winning, board)
    assert player.user.messages[-2] is board
    assert "+10 points" in player.last.text
    assert len(marked(board, "✅")) == 16
    assert await awards(player) == [10]


@takes_long
async def test_taps_and_typing_mix_and_an_older_board_of_the_game_catches_up(world):
    player = world.player()
    old = await fillword(player)
    await player.tap_cells(STOP)
    await player.say(" Lime. ")
    assert "found" in await player.tap_cells(LIME[:1], old)
    await player.tap_cells(WORD, old)
    assert len(marked(old, "✅")) == 12
    assert "+10 points" in (await player.say("cake")).text

    new = await fillword(player)
    assert "over" in await player.tap_cells([0], old)
    assert (await player.game(), new.edits) == (GRID, 0)


async def test_a_tap_extends_the_selection_cuts_it_back_or_starts_again(world):
    player = world.player()
    board = await fillword(player)
    for tapped, toast, selected in [
        (0, "S", [0]),
        (1, "S T", [0, 1]),
        (1, "S T", [0, 1]),
        (2, "S T L", [0, 1, 2]),
        (1, "S T", [0, 1]),
        (4, "P", [4]),
        (3, "I", [3]),
    ]:
        assert await player.tap_cells([tapped]) == toast
        assert marked(board, "🔵") == selected
    assert cell(board, 3)["style"] == "primary"
    await player.press("Clear")
    assert marked(board, "🔵") == []
    await player.tap_cells(STOP)
    assert "STOP found" in await player.tap_cells(STOP[-1:]), "a double tap on a word's last cell"
    assert marked(board, "✅") == sorted(STOP)
    assert cell(board, 0)["style"] == "success"


async def test_each_mistake_has_its_own_message_and_is_free(world):
    player = world.player()
    board = await fillword(player)
    await player.say("lime")
    await player.say("tops")
    before = await player.game()
    for typed, explanation in [
        ("top", "Too short"),
        ("stpo", "dictionary"),
        ("zebra", "not on the grid"),
        ("poem", "not on the grid"),
        ("lime", "already found"),
        ("tops", "already found"),
        ("река", "another alphabet"),
        ("stop word", "more than one word"),
    ]:
        assert explanation in (await player.say(typed)).text
    assert "Nothing is selected" in await player.press("Check", board)
    assert "side" in await player.tap(f"c:{(await player.round()).id}:16", board)
    assert await player.game() == before
    for cells, explanation in [([8, 9], "Too short"), ([10, 14], "dictionary")]:
        await player.tap_cells(cells, board)
        assert explanation in await player.press("Check", board)


async def test_extras_use_no_cells_and_every_three_earn_a_hint(world):
    player = world.player()
    board = await fillword(player)
    assert "Hint (1)" in labels(board)
    assert "W _ _ _" in (await player.say("/hint")).text
    assert "3 more" in (await player.say("/hint")).text
    assert "Extra: TOPS" in (await player.say("tops")).text
    await player.say("spot")
    await player.tap_cells([4, 5, 6, 7])
    assert "earns you a hint" in await player.press("Check")
    assert "Extra words: 3" in player.last.text
    assert marked(player.last, "✅") == []
    await player.press("Hint (1)")
    assert marked(player.last, "💡") == list(WORD[:2])
    assert "W O _ _" in player.last.text

    text = shared(await player.win())["text"]
    assert [text.count(mark) for mark in "✅💎💡"] == [4, 3, 2]
    assert not any(secret in text.upper() for secret in ("STOP", "TOPS", "→", "🟥"))


async def test_a_double_tap_on_the_hint_button_spends_one(world):
    player = world.player()
    await fillword(player)
    await player.rig(replace(GRID, extras=("tops", "spot", "pots")))
    hint = data_of(await player.say("/board"), "hint")
    await player.tap(hint)
    await player.tap(hint)
    assert "Hint (1)" in labels(player.last)
    assert len(marked(player.last, "💡")) == 1


async def test_hints_are_for_fillword_only(world):
    player = world.player()
    await fillword(player)
    await wordle(player, "plant")
    assert "for Fillword" in (await player.say("/hint")).text
    await player.press("Resume")
    assert "Hint (1)" in labels(player.last)


async def test_giving_up_shows_where_every_word_lay(world):
    player = world.player()
    await fillword(player)
    await player.say("stop")
    result = await player.give_up()
    assert all(f"{word} →↓←" in result.text for word in ("STOP", "LIME", "WORD", "CAKE"))
    assert result.photo
    assert "✅⬜⬜⬜" in shared(result)["text"]
    assert await awards(player) == []


@on_both
async def test_a_restart_keeps_the_selection_and_hidden_words_outlive_the_lists(world):
    player = world.player()
    await fillword(player)
    await player.tap_cells(STOP[:2])
    await edit_lists(world, "en", accepted=frozenset(), fillword=())
    assert "STOP found" in await player.tap_cells(STOP[2:])
    assert "+10 points" in (await player.win()).text


async def test_fast_taps_are_each_answered_and_their_edits_merged(world):
    player = world.player()
    board = await fillword(player)
    taps = [*STOP, *LIME, *WORD, *CAKE[:2]]
    world.glance()
    started = world.clock()
    for count, number in enumerate(taps, 1):
        player.user.tap(board, cell(board, number)["callback_data"])
        await player.user.until(lambda count=count: len(player.user.toasts) == count)
    seconds = (world.clock() - started).total_seconds()
    await world.settle()
    assert player.user.toasts[:3] == ["S", "S T", "S T O"]
    assert board.edits <= 2 + seconds
    assert (len(marked(board, "✅")), marked(board, "🔵")) == (12, [10, 11])


@takes_long
async def test_the_move_stands_and_the_newest_board_arrives_whatever_telegram_says(world):
    player = world.player()
    board = await fillword(player)
    for method, fault, path in [
        ("editMessageText", faults.flood_wait(1), STOP),
        ("editMessageText", faults.error(400, "Bad Request: message is not modified"), LIME),
        ("answerCallbackQuery", faults.error(400, "Bad Request: query is too old"), WORD),
    ]:
        world.telegram.fail(method, fault)
        world.glance()
        player.user.tap(board, cell(board, path[0])["callback_data"])
        await world.settle()
        await player.tap_cells(path[1:])
        assert set(path) <= set(marked(board, "✅"))
        assert world.telegram.take_fault(method, str(player.id)) is None, "the fault has struck"
    assert player.last is board
    await player.say("cake")
    assert await awards(player) == [10]


async def test_a_board_that_the_player_deleted_is_sent_again(world):
    player = world.player()
    board = await fillword(player)
    player.user.chat.remove(board)
    await player.tap_cells([0], board)
    assert marked(player.last, "🔵") == [0]


async def test_a_game_that_ends_by_a_message_leaves_its_board_filled_in_and_without_controls(world):
    player = world.player()
    await fillword(player)
    await player.win()
    board = player.user.messages[-2]
    assert (len(marked(board, "✅")), len(board.keyboard)) == (16, 4)
