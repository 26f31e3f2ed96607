import json
import re
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.chat import (
    buttons,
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
from tests.support.quick import needs_processes
from tests.support.workers import workers
from wordgames.paths import DICTIONARIES
from wordgames.services.coach import coaching

pytestmark = needs_processes


async def paint(player, palette, colours):
    """Taps each letter's colour, and presses Done."""
    for position, colour in enumerate(colours):
        if colour != "-":
            await player.tap(palette.keyboard["-YG".index(colour)][position]["callback_data"], palette)
    await player.press("Done", palette)
    return player.last


def advised(message):
    return re.findall(r"<b>([A-ZА-Я]{4,6})</b>", message.html)[-1]


def words(message):
    return [word for _, word in rows(message)]


async def stored(player):
    [(state,)] = await player.world.sql(
        "SELECT CAST(solving AS TEXT) FROM players WHERE id = :id", id=player.id
    )
    return {**json.loads(state), "step": None}


async def test_the_solver_probes_names_the_likeliest_words_and_says_must_only_when_it_is_true(world):
    player = world.player()
    await player.say("/solve")
    await player.press("5 letters")
    advice = await player.say("about bbbbb chews bbbbb nymph bbbbb")
    assert re.search(r"\d+ words fit\. Likeliest: [A-Z]{5}\s\d+%", advice.text)

    advice = await player.say("/solve crane bbbbb sight bgggg")
    assert "It cannot be the answer" in advice.text
    assert not advised(advice).endswith("IGHT")

    advice = await player.say("/solve trace bbbbb sling bbbyb bunny bggbg junky bgggg hunky bgggg")
    assert advised(advice) == "FUNKY"
    assert "PUNKY" in advice.text
    assert "must" not in advice.text
    assert "It must be NYMPH" in (await player.say("/solve lymph bgggg")).text
    assert "no word to suggest" in (await player.say("/solve qqqqq ggggb")).text


@on_postgres
async def test_colours_typed_or_pasted_are_those_of_the_word_on_screen(world):
    player = world.player()
    first = advised(await player.say("/solve 5"))
    await world.restart()
    advice = await player.say("⬜🟨⬜⬜🟩")
    assert rows(advice) == [(squares("-Y--G"), first)]

    await player.say("/solve 5")
    await player.say("Mummy")
    second = advised(await player.say(":black_large_square:" * 5))
    done = await player.say("Wordle 1,234 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩")
    assert words(done) == ["MUMMY", second]
    assert "Solved" in done.text
    assert "No game is open" in (await player.say("plant")).text


async def test_what_cannot_be_used_is_explained_and_changes_nothing(world):
    player = world.player()
    await player.say("/solve mummy bbbbb")
    before = await stored(player)
    for typed, explanation in [
        ("cat", "3 letters"),
        ("bybb", "could not read"),
        ("crane bybb", "could not read"),
        ("crаne", "mixes alphabets"),
        ("⬜🟨⬜⬜🟩\n🟩🟨⬜⬜🟩", "which words"),
        ("crane slate bybbg", "which words"),
        (" ".join(f"{letter * 5} bbbbb" for letter in "acdefh"), "6 rows at most"),
    ]:
        assert explanation in (await player.say(typed)).text
        assert await stored(player) == before


async def test_a_russian_word_in_an_english_solver_is_told_how_to_switch(world):
    player = world.player()
    await player.say("/solve 5")
    assert "set to English" in (await player.say("книга")).text
    await player.press("Start again in Russian")
    advice = await player.say("книга сжссз")
    assert words(advice) == ["КНИГА"]
    assert world.dictionaries.lexicons["ru"].alphabet.spells(advised(advice).lower())
    assert "Try" in advice.text


async def test_a_word_typed_at_the_choice_of_length_goes_to_the_solver_and_costs_no_guess(world):
    player, author = world.player(), world.player()
    await player.say(following(await author.say("/challenge nymph")))
    await player.say("/solve")
    assert advised(await player.say("house")) == "HOUSE"
    assert (await player.game("challenge")).guesses == ()


async def test_rows_that_conflict_are_named_and_one_is_corrected_without_losing_the_others(world):
    player = world.player()
    conflict = await player.say("/solve crane ybbbb moist bbbbb")
    conflict = await paint(player, await player.say("chubs"), "-----")
    assert "Rows 1 (CRANE) and 3 (CHUBS) contradict each other" in conflict.text
    assert "contradict" in (await player.say("fudge")).text
    await player.press("1. CRANE")
    await player.tap(player.last.keyboard[0][0]["callback_data"])
    advice = await paint(player, player.last, "-----")
    assert rows(advice) == [(squares("-----"), word) for word in ("CRANE", "MOIST", "CHUBS")]

    assert rows(await player.say("crane bbbby"))[0] == (squares("----Y"), "CRANE")
    assert "Row 4 (TITLE) is impossible" in (await player.say("title -YYYG")).text
    await player.press("Undo")
    assert words(player.last) == ["CRANE", "MOIST", "CHUBS"]
    await player.press("Fix a row")
    await player.press("2. MOIST")
    await player.say("joist")
    assert words(await player.say("bbbbb")) == ["CRANE", "JOIST", "CHUBS"]
    await player.press("Fix a row")
    await player.press("2. JOIST")
    await player.press("Remove row")
    assert words(player.last) == ["CRANE", "CHUBS"]


async def test_suggest_never_repeats_a_message_and_a_refused_word_gives_way_to_another(world):
    player = world.player()
    advice = await player.say("/solve 5")
    first = advised(advice)
    assert "Suggest" not in labels(advice)
    await player.press("Rejected")
    second = advised(player.last)
    assert second != first
    await player.say("mummy")
    count = len(player.user.messages)
    await player.press("Suggest")
    assert (advised(player.last), len(player.user.messages)) == (second, count)


async def test_a_button_of_an_earlier_release_says_that_it_is_out_of_date(world):
    player = world.player()
    await player.say("/solve 5")
    assert "out of date" in await player.tap("s:colour:7:slate:1")


@pytest.mark.parametrize(
    "steps",
    [
        ["/solve mummy bbbbb vivid bbbbb"],
        ["/solve mummy bbbbb", "crane"],
        ["/solve mummy bbbbb vivid bbbbb", "mummy"],
        ["/solve crane ybbbb chubs bbbbb"],
    ],
    ids=["advice", "draft", "correction", "conflict"],
)
async def test_a_double_tap_on_any_spot_does_what_one_tap_does(world, steps):
    world.clock.stand_still()

    async def ready():
        player = world.player()
        for step in steps:
            await player.say(step)
        return player

    async def after(taps, rows_up, across):
        """The finger stays where it is, over the newest message."""
        player = await ready()
        world.clock.set(world.clock() + timedelta(seconds=1))
        for _ in range(taps):
            world.clock.set(world.clock() + timedelta(seconds=0.2))
            if len(keyboard := player.last.keyboard) >= rows_up:
                line = keyboard[-rows_up]
                if data := line[int(across * len(line))].get("callback_data"):
                    player.user.tap(player.last, data)
                await world.settle()
        return await stored(player), len(player.user.messages)

    for rows_up, line in enumerate(reversed((await ready()).last.keyboard[-4:]), 1):
        for across in (0.25, 0.75) if len(line) == 2 else (0.5,):
            assert await after(2, rows_up, across) == await after(1, rows_up, across)


async def test_solver_and_review_serve_every_length_in_both_languages(world):
    for language in ("en", "ru"):
        player = world.player(language=language)
        for length in (4, 5, 6):
            advice = await player.say(f"/solve {length}")
            assert len(advised(advice)) == len(advice.keyboard[0]) == length
            example = re.search(r": (\w+ \w+)$", advice.text)[1]
            assert words(await player.say(example)) == [example.split()[0].upper()]
            result = await win(player, f"/wordle {length}")
            review = await player.say("/review")
            assert rows(review) == rows(result)
            assert in_russian(advice) == in_russian(review) == (language == "ru")


async def test_a_review_goes_through_the_game_that_it_is_asked_for(world):
    player = world.player()
    assert "Finish a Wordle" in (await player.say("/review")).text
    await wordle(player, "grill")
    await player.say("fuzzy")
    await player.say("crane")
    result = await player.say("grill")
    await wordle(player, "plant")
    await player.say("slate")
    await player.give_up()
    await win(player, "/fillword easy")
    assert "PLANT · X/6\nYou stopped after 1 guess" in (await player.say("/review")).text
    await player.press("Review", result)
    assert words(player.last) == ["FUZZY", "CRANE", "GRILL"]
    assert "better than FUZZY\nFUZZY repeats the letter Z" in player.last.text
    assert "F U Z Z Y\nCould be better." in player.last.text


async def test_the_review_of_a_daily_says_that_its_time_ran_out(world):
    player = world.player()
    await player.say("/daily")
    await player.say((await player.misses(1))[0])
    world.clock.advance(hours=14)
    await player.say("/review")
    await player.press("Show the solution")
    assert "Time ran out after 1 guess." in (await player.say("/review")).text


async def test_every_step_and_a_challenges_review_wait_until_no_wordle_for_points_is_open(world):
    player, author = world.player(), world.player()
    await player.say(following(await author.say("/challenge books")))
    for word in ("trace", "sound", "looks", "hooks"):
        await player.say(word)
    result = await player.say("books")
    await player.say(following(await author.say("/challenge nymph")))
    puzzle = await player.say("/solve mummy bbbbb")
    assert "Done" in labels(puzzle), "a challenge earns no points, so it does not stop the solver"
    await fillword(player)
    steps = [data_of(puzzle, prefix) for prefix in ("sp:", "sr:", "sx:", "s:done")]
    for command in ("/wordle 4", "/daily"):
        await player.say(command)
        resume = f"resume:{(await player.round()).id}"
        await player.say("/fillword")
        for data in ("go:solve:", "go:solve:5", *steps, data_of(result, "review")):
            before = player.last
            await player.tap(data, puzzle)
            assert player.last is not before
            assert [button["callback_data"] for button in buttons(player.last)] == [resume]
        await player.press("Resume")
        await player.give_up()
    assert puzzle.edits == 0
    await player.press("Review", result)
    assert "every guess was a good choice" in player.last.text, "a friend may pick a plural"


async def test_fifty_reviews_wait_their_turn_and_hold_up_no_guess(world):
    askers, other = [world.player() for _ in range(50)], world.player()
    await other.say("/solve 4")
    await wordle(other, "plant")
    for command in ("/wordle 4", "/giveup"):
        for player in askers:
            player.user.send(command, date=world.clock())
        await world.settle()
    world.glance()
    for player in askers:
        player.user.tap(player.last, player.last.keyboard[0][0]["callback_data"])
    await world.settle()
    (worker,) = workers()
    worker.suspend()
    for player in askers:
        player.user.send("/review", date=world.clock())
    other.user.send("crane", date=world.clock())
    await other.user.until(lambda: rows(other.last))
    assert not any("Review:" in player.last.text for player in askers)
    worker.resume()
    await world.settle()
    assert all("Review:" in player.last.text for player in askers)


async def test_a_stuck_worker_is_ended_and_the_advice_still_arrives(world, monkeypatch):
    player = world.player()
    await player.say("/solve 5")
    (stuck,) = workers()
    stuck.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "PATIENCE_SECONDS", 0.1)
        start = coaching._Worker
        patch.setattr(coaching, "_Worker", lambda: patch.undo() or start())
        assert len(advised(await player.say("/solve 4"))) == 4
    assert not stuck.is_running()


async def test_when_the_solver_is_too_busy_a_button_asks_again(world, monkeypatch):
    player = world.player()
    await win(player, "/wordle 4")
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "MAX_WAITING", 0)
        review, advice = await player.say("/review"), await player.say("/solve 4")
    assert "busy" in review.text
    await player.press("Try again", advice)
    assert len(advised(advice)) == 4
    await player.press("Try again", review)
    assert "Review:" in player.last.text


async def test_advice_follows_the_bots_words_and_not_the_disk(world, tmp_path):
    folder = world.settings["dictionary_dir"] = shutil.copytree(DICTIONARIES, tmp_path / "lists")
    await world.restart()
    for path in (folder / "en").iterdir():
        path.write_text("not a list!")
    player = world.player()
    await win(player, "/wordle 5")
    assert "Review:" in (await player.say("/review")).text
    first = advised(await player.say("/solve 5")).lower()

    backend = world.app.backend
    lexicon = backend.dictionaries.lexicons["en"]
    lexicons = backend.dictionaries.lexicons | {"en": replace(lexicon, blocked=lexicon.blocked | {first})}
    backend.dictionaries = replace(backend.dictionaries, lexicons=lexicons)
    assert words(await player.say("bbbbb")) == [first.upper()], "the colours are of the word on screen"
    assert advised(await player.say("/solve 5")).lower() != first
