"""Both puzzles of a date, in the chat."""

import asyncio
import json
import threading
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.support.chat import GRID, awards, buttons, edit_lists, labels, on_both, shared, win
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.engine.grids.generator import Generator
from wordgames.jobs.daily import remind

RIDDLED = replace(GRID, theme="Cars", riddle="Under the hood")


@on_both
@takes_long
async def test_the_puzzle_that_is_not_ranked_pays_as_its_level_and_both_can_be_open(world):
    player = world.player("Ann")
    for _ in range(2):
        await player.say("/daily wordle")
        await player.say("/daily fillword")
        await player.win()
        await win(player, "/daily wordle")
        world.clock.set(FILLWORD_DAY)
    assert sorted(await awards(player)) == [25, 50, 75, 75]
    assert "Ann — 225" in (await player.say("/top")).text
    assert "Ann — 150" in (await player.say("/top daily")).text
    assert "Streak: 2" in (await player.say("/today")).text


async def test_today_says_how_far_each_puzzle_is_and_opens_neither(world):
    player = world.player()
    today = await player.say("/today")
    assert "Wordle · 75 points\nGuess the word in six tries.\n🏆 Ranked today" in today.text
    assert "Fillword · 50 points" in today.text
    assert "New puzzles in 12 hours, at 00:00 UTC" in today.text
    assert await world.sql("SELECT count(*) FROM daily_attempts") == [(0,)]
    await player.press("Wordle")
    for miss in await player.misses(2):
        await player.say(miss)
    assert "4 guesses left" in (await player.say("/today")).text
    assert "No guess was used" in (await player.say("moist")).text
    await win(player, "/daily")
    await player.press("Daily Fillword")
    await player.give_up()
    today = await player.say("/start today")
    assert "Wordle · +75 points\n★★★★☆ 3/6" in today.text
    assert "Fillword\nNot solved today" in today.text


async def test_the_menu_has_eight_buttons_besides_open_games(world):
    player = world.player(user_id=int(world.settings["admin_ids"]))
    assert len(buttons(await player.say("/start"))) == 8
    for command in ("/daily wordle", "/daily fillword", "/wordle 4"):
        await player.say(command)
    assert len(buttons(await player.say("/start"))) == 9


@on_both
async def test_another_language_waits_for_the_first_and_then_counts_for_nothing(world):
    player, vera = world.player(), world.player(language="ru")
    await vera.say("/daily wordle")
    await player.say("/daily wordle")
    assert "Finish this one first" in (await player.say("/daily wordle ru")).text
    await player.give_up()
    assert "Just for fun" in (await player.say("/daily wordle 2026-12-25 ru")).text
    assert await player.game() == await vera.game()
    assert "★" not in (await player.win()).text
    assert await awards(player) == []
    assert "Not solved today" in (await player.say("/today")).text
    assert "You gave up" in (await player.say("/daily wordle")).text
    assert "You won" in (await player.say("/daily wordle ru")).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("fillword", "Daily Fillword, December 25\n6×6 · English · 50 points"),
        ("Филворд RU", "Daily Fillword, December 25\n6×6 · Russian · 50 points"),
        ("ru", "Daily Wordle, December 25\n5 letters · Russian · 75 points"),
        ("wordle 2026-12-24 ru", "Archive Wordle, December 24, 2026\n5 letters · Russian"),
        ("Dec 23 fillword", "Archive Fillword, December 23, 2026"),
        ("2026-12-24", "Archive Fillword, December 24, 2026"),
        ("wordle tomorrow", "not come out yet"),
        ("wordle fr", "no puzzles in that language"),
        ("wordle soon", "/daily wordle 2026-12-24"),
    ],
)
async def test_daily_takes_a_kind_a_date_and_a_language(world, typed, shown):
    assert shown in (await world.player().say(f"/daily {typed}")).text


@takes_long
async def test_only_todays_ranked_puzzle_closes_yesterdays_in_the_hour_after_midnight(world):
    player = world.player()
    await player.say("/daily wordle")
    await player.say("/daily fillword")
    world.clock.set(datetime(2026, 12, 26, 0, 30, tzinfo=UTC))
    assert "Daily Wordle, December 26" in (await player.say("/daily wordle")).text
    assert "finish the Fillword of December 25 until 01:00 UTC" in (await player.say("/today")).text
    choices = labels(await player.say("moist"))
    assert "it in Wordle, December 25" in choices and "it in Wordle, December 26" in choices
    await player.say("/daily fillword")
    await player.confirm("open today's")
    assert "Daily Fillword, December 26" in player.last.text
    assert "+50 points" in (await win(player, "/daily fillword yesterday")).text
    assert "Streak: 2" in (await win(player, "/daily wordle")).text


async def test_a_fillwords_share_has_its_riddle_time_stars_and_order_of_play(world):
    player = world.player()
    board = await player.say("/daily fillword")
    assert "Time counts" in board.text
    await player.rig(RIDDLED)
    for text in ("stop", "mile", "/hint", "lime", "word"):
        await player.say(text)
    world.clock.advance(minutes=4)
    result = await player.say("cake")
    ((seconds, stars),) = await world.sql("SELECT seconds, stars FROM rounds")
    assert (seconds // 60, stars) == (4, 3)
    assert shared(result)["url"].endswith("?start=today")
    assert shared(result)["text"].splitlines() == [
        "Daily Fillword, December 25 · English",
        "“Under the hood”",
        "✅💎💡✅✅✅",
        f"★★★☆☆ ⏱ 4:{seconds % 60:02}",
    ]


@takes_long
async def test_nothing_answers_the_riddle_before_the_first_word_not_even_after_time_runs_out(world):
    player = world.player()
    await player.say("/daily fillword")
    dealt = await player.round()
    assert dealt.game.riddle == world.dictionaries.lexicons["en"].riddles[dealt.game.theme]
    await player.rig(RIDDLED)
    await player.say("/hint")
    for _ in range(2):
        await player.say("/today")
        await player.tap(f"rp:{dealt.id}::1")
        export = json.loads((await player.say("/export")).document)
        assert "Cars" not in json.dumps(export) and dealt.game.theme not in json.dumps(export["rounds"])
        world.clock.advance(days=1)
        await player.say("/board")
    assert await world.sql("SELECT subject FROM feedback") == [("Under the hood",)]
    await player.say("/daily fillword 2026-12-25")
    assert not any("Cars" in message.text for message in player.user.messages)
    before, after = player.last.text, (await player.say("stop")).text
    assert "🏷 Cars" in after
    assert len(before.splitlines()) == len(after.splitlines()), "the grid stays under the finger"


@takes_long
async def test_the_seventh_day_is_celebrated_once_whichever_puzzles_were_won(world):
    player, celebrated = world.player(), []
    for day in range(1, 9):
        for kind in ("wordle", "fillword") if day == 7 else ("wordle",):
            celebrated += [day] * ("in a row" in (await win(player, f"/daily {kind}")).text)
        world.clock.advance(days=1)
    assert celebrated == [7]
    stats = (await player.say("/stats")).text.split("\n\n")
    assert stats[1].startswith("🟩 Wordle\nPlayed 8 · won 8")


async def test_the_reminder_names_the_streak_and_offers_both_puzzles(world):
    player = world.player()
    await win(player, "/daily wordle")
    await player.tap("rem:set:11")
    world.clock.advance(days=1)
    await world.run_job(remind)
    await world.settle()
    assert "Streak: 1 day" in player.last.text
    assert "Fillword · 75 | 🟩 Wordle · 25" in labels(player.last)


@on_both
@takes_long
async def test_a_crowd_waits_for_one_deal_and_other_players_move_meanwhile(world, monkeypatch):
    begun, go_on, deals, deal = threading.Event(), threading.Event(), [], Generator.deal_hardest

    def slowly(*arguments):
        deals.append(begun.set())
        assert go_on.wait(60)
        return deal(*arguments)

    monkeypatch.setattr(Generator, "deal_hardest", slowly)
    mover, crowd = world.player(), [world.player() for _ in range(8)]
    await mover.say("/wordle 5")
    (miss,) = await mover.misses(1)
    for player in crowd:
        player.user.send("/daily fillword", date=world.clock())
    try:
        assert await asyncio.to_thread(begun.wait, 60)
        mover.user.send(miss, date=world.clock())
        await mover.user.until(lambda: "5 guesses left" in mover.last.text)
    finally:
        go_on.set()
    await world.settle()
    assert len({await player.game() for player in crowd}) == len(deals) == 1


async def test_a_theme_without_a_riddle_shows_its_title_from_the_start(world):
    await edit_lists(world, "en", riddles={})
    player = world.player()
    board = await player.say("/daily fillword")
    assert f"Theme: {(await player.game()).theme}" in board.text
    assert "Riddle" not in board.text
