import multiprocessing
import os
import re
import signal
from contextlib import contextmanager

import pytest

from tests.support.chat import (
    data_of,
    fillword,
    following,
    in_russian,
    labels,
    on_postgres,
    rows,
    squares,
    win,
    wordle,
)
from wordgames.services import coaching

pytestmark = pytest.mark.usefixtures("quick_solver")


async def enter(player, word, colours):
    """Types a word, taps each letter to its colour, and presses Done."""
    palette = await player.say(word)
    for tile, colour in zip(palette.keyboard[0], colours, strict=True):
        for _ in range("-YG".index(colour)):
            await player.tap(tile["callback_data"], palette)
    player.user.tap(palette, data_of(palette, "s:done"))
    await player.world.settle()
    return player.last


def advised(message):
    return re.findall(r"<b>([A-ZА-Я]{4,6})</b>", message.html)[-1]


@contextmanager
def stalled_search():
    """Freezes the bot's search process, as if a search took very long."""
    (worker,) = multiprocessing.active_children()
    os.kill(worker.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(worker.pid, signal.SIGCONT)


async def test_the_solver_eliminates_exactly_probes_and_falls_back_to_the_wider_list(world):
    player = world.player()
    await player.say("/solve")
    await player.press("5 letters")
    assert "10 words" in player.last.text
    advice = await enter(player, "limit", "-Y--G")
    assert rows(advice) == [(squares("-Y--G"), "LIMIT")]
    assert advised(advice) == "INPUT"
    assert advice.text.count("INPUT") == 1, "the last word left is named once"
    assert "UNFIT" not in advice.text

    await player.say("/solve 5")
    assert advised(await enter(player, "llama", "-GG--")) == "PLANT"

    await player.say("/solve 5")
    for word, colours in [("mummy", "-----"), ("chows", "-----"), ("trill", "-GGGG")]:
        advice = await enter(player, word, colours)
    assert "DRILL, FRILL, GRILL, KRILL" in advice.text
    assert advised(advice) == "FUDGE"

    await player.say("/solve 5")
    advice = await enter(player, "lymph", "-GGGG")
    assert "rarer" in advice.text
    assert advised(advice) == "NYMPH"
    await player.say("/solve 5")
    assert "No word" in (await enter(player, "qqqqq", "GGGG-")).text


@on_postgres
async def test_rows_are_coloured_by_buttons_and_an_impossible_one_is_named_and_undone(world):
    player = world.player()
    first = await player.say("/solve 5")
    faces = []
    for _ in range(3):
        await player.tap(data_of(first, "s:colour"))
        faces.append(first.keyboard[0][0]["text"][0])
    assert faces == ["🟨", "🟩", "⬜"]
    for typed, explanation in [("cat", "3 letters"), ("канал", "alphabet"), ("a b", "more than one")]:
        assert explanation in (await player.say(typed)).text
    await enter(player, "mummy", "-----")
    assert "over" in await player.press("Done", first)
    assert "Row 2, TITLE" in (await enter(player, "title", "-YYYG")).text
    await player.press("Undo")
    assert [word for _, word in rows(player.last)] == ["MUMMY"]
    await world.restart()
    assert "Solved" in (await enter(player, "crane", "GGGGG")).text
    assert "No game is open" in (await player.say("plant")).text


async def test_solver_and_review_serve_every_length_in_both_languages(world):
    for language in ("en", "ru"):
        player = world.player(language=language)
        for length in (4, 5, 6):
            advice = await player.say(f"/solve {length}")
            assert len(advised(advice)) == len(advice.keyboard[0]) == length
            assert world.dictionaries.lexicons[language].alphabet.spells(advised(advice).lower())
            result = await win(player, f"/wordle {length}")
            review = await player.say("/review")
            assert rows(review) == rows(result)
            assert in_russian(advice) == in_russian(review) == (language == "ru")


async def test_a_review_goes_through_the_game_that_it_is_asked_for(world):
    player = world.player()
    assert "Finish a Wordle" in (await player.say("/review")).text
    await wordle(player, "grill")
    await player.say("drill")
    result = await player.say("grill")
    await wordle(player, "plant")
    await player.give_up()
    await win(player, "/fillword easy")
    assert "PLANT" in (await player.say("/review")).text
    await player.press("Review", result)
    review = player.last.text
    assert [word for _, word in rows(player.last)] == ["DRILL", "GRILL"]
    assert "10 → 3" in review
    assert re.search(r"solver.*GRILL", review)
    marks = [int(mark) for mark in re.findall(r"[🎓🍀]\D*(\d+)", review)]
    assert len(marks) == 6
    assert max(marks) <= 99


async def test_every_step_and_a_challenges_review_wait_until_no_wordle_for_points_is_open(world):
    player, author = world.player(), world.player()
    await player.say(following(await author.say("/challenge nymph")))
    puzzle = await player.say("/solve 5")
    assert "Done" in labels(puzzle), "a challenge earns no points, so it does not stop the solver"
    await player.say("/start")
    await player.press("Resume")
    await player.say("crane")
    result = await player.say("nymph")
    await fillword(player)
    steps = [data_of(puzzle, f"s:{action}") for action in ("colour", "done", "advise")]
    for command in ("/wordle 4", "/daily"):
        await player.say(command)
        resume = f"resume:{(await player.round()).id}"
        await player.say("/fillword")
        for data in ("go:solve:", "go:solve:5", *steps, data_of(result, "review")):
            before = player.last
            await player.tap(data, puzzle)
            assert player.last is not before
            assert [[button["callback_data"] for button in row] for row in player.last.keyboard] == [[resume]]
        await player.press("Resume")
        await player.give_up()
    assert puzzle.edits == 0
    await player.press("Review", result)
    assert "11 → " in player.last.text, "the challenge's word joins the ten candidates"


async def test_a_search_holds_up_nobody_and_past_the_bound_players_are_asked_to_try_again(world, monkeypatch):
    monkeypatch.setattr(coaching, "MAX_QUEUED", 2)
    askers, other, reviewer = [world.player() for _ in range(3)], world.player(), world.player()
    await wordle(reviewer, "grill")
    result = await reviewer.say("grill")
    await other.say("/solve 5")
    await wordle(other, "plant")
    with stalled_search():
        for player in askers:
            player.user.send("/solve 5", date=world.clock())
        assert await world.telegram.changes.until(lambda: any(it.user.messages for it in askers), 10)
        reviewer.user.tap(result, data_of(result, "review"))
        await reviewer.user.until(lambda: "busy" in reviewer.last.text)
        other.user.send("crane", date=world.clock())
        await other.user.until(lambda: rows(other.last))
        (refused,) = (player for player in askers if player.user.messages)
        assert "busy" in refused.last.text
    await world.settle()
    await refused.press("Try again")
    assert all("Done" in labels(player.last) for player in askers)
    busy = reviewer.last
    await wordle(reviewer, "plant")
    await reviewer.say("plant")
    await reviewer.press("Try again", busy)
    assert "GRILL" in reviewer.last.text.splitlines()[0]


async def test_a_stuck_search_does_not_hold_its_chat_for_ever(world, monkeypatch):
    player = world.player()
    await player.say("/solve 5")
    monkeypatch.setattr(coaching, "PATIENCE_SECONDS", 0.1)
    with stalled_search():
        assert "busy" in (await player.say("/solve 4")).text


async def test_the_solver_recovers_when_its_process_dies(world):
    player = world.player()
    await player.say("/solve 5")
    (worker,) = multiprocessing.active_children()
    worker.kill()
    assert "busy" in (await player.say("/solve 4")).text
    await player.press("Try again")
    assert len(advised(player.last)) == 4


async def test_a_search_that_fails_is_answered_and_logged(world, tmp_path, caplog):
    world.settings["dictionary_dir"] = tmp_path
    await world.restart()
    assert "Try again" in labels(await world.player().say("/solve 5"))
    assert str(tmp_path) in caplog.text
    caplog.clear()
