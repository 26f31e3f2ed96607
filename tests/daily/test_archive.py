from datetime import UTC, date, datetime, timedelta

import pytest

from tests.support.chat import buttons, edit_lists, labels, on_both, rows, shared, win
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY, WORDLE_DAY
from wordgames.bot.typed.dates import read_date
from wordgames.jobs.tidying import close_dailies

CHRISTMAS = date(2026, 12, 25)
RANKED = ("awards", "scores", "score_counts", "daily_results")


def dates(calendar):
    """The face of each date's button."""
    faces = {it["callback_data"].rpartition(" ")[2]: it["text"] for it in buttons(calendar)}
    return {date.fromisoformat(day): face for day, face in faces.items() if day[:1].isdigit()}


async def all_dates(player):
    calendar = await player.say("/archive")
    found = dates(calendar)
    while "◀️" in labels(calendar):
        await player.press("◀️")
        found |= dates(calendar)
    return found


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *(
            (typed, CHRISTMAS)
            for typed in (
                *("2026-12-25", "25.12.2026", "25.12.26", "25.12", "25.12.", "2026/12/25", "20261225"),
                *("25/12/2026", "12/25/2026", "25-12-2026", "2026–12–25", "２０２６-１２-２５", "25 12 2026"),
                *("Dec 25", "December 25th, 2026", "25th of December", "25 декабря 2026 г.", "25 дек"),
            )
        ),
        ("YESTERDAY", date(2027, 1, 4)),
        ("Вчера", date(2027, 1, 4)),
        ("3.1", date(2027, 1, 3)),
        ("2027-1-3", date(2027, 1, 3)),
        ("3 мая", date(2026, 5, 3)),
        *(
            (typed, None)
            for typed in (
                *("03/04/2026", "31.02.2026", "2026-13-01", "2026-12", "25", "soon", "May", "ma 3", "..."),
                *("0000-00-00", "1.1." + "9" * 30, "9" * 4000, "25.12.2026 1", "<b>25.12</b>", "²⁵"),
            )
        ),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_date_is_read_as_people_write_it_and_an_unclear_one_is_not_guessed(typed, day):
    assert read_date(typed, date(2027, 1, 5)) == day


async def test_a_new_bot_offers_90_dates_and_keeps_older_ones_that_were_drawn(world):
    player = world.player()
    assert sorted(await all_dates(player)) == [CHRISTMAS - timedelta(days=n) for n in range(90, 0, -1)]
    await win(player, "/daily")
    world.clock.advance(days=200)
    offered = await all_dates(player)
    assert (len(offered), offered[CHRISTMAS]) == (91, "✓25")


@on_both
async def test_the_calendar_turns_past_months_that_nobody_played(world):
    player = world.player()
    for days in (62, 100):
        await win(player, "/daily")
        world.clock.advance(days=days)
    world.clock.advance(days=200)
    await player.say("/archive")
    seen = []
    for arrow in ["◀️"] * 5 + ["▶️"] * 2:
        await player.press(arrow)
        seen.append(player.last.text.splitlines()[0].rpartition("· ")[2])
    assert seen == [
        *("November 2027", "October 2027", "September 2027", "February 2027", "December 2026"),
        *("February 2027", "September 2027"),
    ]


@on_both
@takes_long
async def test_a_past_date_is_that_very_puzzle_and_changes_nothing_that_is_ranked(world):
    live, late = world.player(), world.player()
    puzzles = {}
    for moment in (WORDLE_DAY, FILLWORD_DAY):
        world.clock.set(moment)
        await live.say("/daily")
        puzzles[moment.date()] = await live.game()
        await live.win()
    world.clock.advance(days=1)
    await late.say("/start")
    before = [await world.sql(f"SELECT * FROM {name}") for name in RANKED]
    for day, puzzle in puzzles.items():
        assert "Archive" in (await late.say(f"/daily {day}")).text
        assert await late.game() == puzzle
        result = await late.win()
        assert "points" not in result.text
        assert shared(result)["text"].startswith("Archive")
    await late.say("/daily 24.12")
    await late.give_up()
    assert [await world.sql(f"SELECT * FROM {name}") for name in RANKED] == before
    stats = (await late.say("/stats")).text
    assert "Daily" not in stats
    assert "Archive\nPlayed 3 · won 2" in stats
    assert "+75 points" in (await win(late, "/daily")).text


@pytest.mark.parametrize(
    "typed", [["/archive today"], ["/archive fillword 2026-12-25"], ["/archive", "Dec 25"]], ids=" ".join
)
async def test_the_archive_takes_no_attempt_at_todays_puzzle(world, typed):
    player = world.player()
    for text in typed:
        await player.say(text)
    assert "not in the archive yet" in player.last.text
    assert await world.sql("SELECT * FROM daily_attempts") == []


async def test_nothing_reaches_a_date_that_is_not_closed(world):
    player = world.player()
    await player.say("/daily 2026-12-01")
    opened = await player.round()
    world.clock.set(datetime(2026, 12, 26, 0, 59, tzinfo=UTC))
    for typed, explanation in [
        ("yesterday", "still finishing"),
        ("25.12", "still finishing"),
        ("tomorrow", "not come out"),
        ("9999-12-31", "not come out"),
        ("2026-09-25", "has no Daily"),
        ("0001-01-01", "has no Daily"),
        ("whenever", "cannot read"),
    ]:
        assert explanation in (await player.say(f"/daily {typed}")).text, typed
    assert max(dates(await player.say("/archive"))) == date(2026, 12, 24)
    assert "still finishing" in (await player.say("вчера")).text
    assert "changes nothing" in await player.tap(f"day:{opened.id}:{CHRISTMAS.toordinal()}:wordle:")
    assert await world.sql("SELECT count(*) FROM rounds") == [(1,)]
    assert await world.sql("SELECT count(*) FROM daily_puzzles") == [(1,)]
    assert await world.sql("SELECT count(*) FROM daily_attempts") == [(0,)]
    world.clock.advance(minutes=1)
    assert max(dates(await player.say("/archive"))) == CHRISTMAS


async def test_the_calendar_marks_each_date_and_a_finished_one_shows_its_result(world):
    player = world.player()
    await win(player, "/daily")
    world.clock.advance(days=1)
    await player.say("/daily 23.12")
    answer = (await player.game()).answer
    await player.say("/daily wordle 22.12")
    assert "December 23" in player.last.text
    await player.confirm("open December 22")
    assert "December 22" in player.last.text
    faces = dates(await player.say("/archive"))
    assert [faces[date(2026, 12, day)] for day in range(22, 26)] == ["▸22", "✗23", "24", "✓25"]
    await player.press("✗23")
    assert answer.upper() in player.last.text
    assert "+75 points" in (await player.say("/daily yesterday")).text
    assert await world.sql("SELECT count(*) FROM rounds") == [(3,)]


@on_both
async def test_a_daily_whose_time_ran_out_goes_on_in_the_archive_and_gives_nothing_away(world):
    player = world.player()
    await player.say("/daily")
    answer, (miss,) = (await player.game()).answer, await player.misses(1)
    await player.say(miss)
    world.clock.advance(days=1)
    notice = await player.say(answer)
    assert "Time ran out" in notice.text
    assert "Time ran out" in (await player.say("/review")).text
    assert dates(await player.say("/archive"))[CHRISTMAS] == "▸25"
    await player.say("/settings")
    await player.press("Strict")
    await player.press("Play on", notice)
    assert [word for _, word in rows(player.last)] == [miss.upper()]
    assert not (await player.game()).strict
    await player.press("Show the solution", notice)
    assert not any(answer.upper() in message.text for message in player.user.messages)
    assert "won in 2" in (await player.say(answer)).text
    assert dates(await player.say("/archive"))[CHRISTMAS] == "✓25"
    assert "Daily\nPlayed 1 · won 0" in (await player.say("/stats")).text
    assert await world.sql("SELECT won, players FROM daily_results") == [(False, 1)]
    assert await world.sql("SELECT * FROM awards") == []


@takes_long
async def test_an_abandoned_daily_is_mentioned_once_and_its_solution_ends_it(world):
    world.clock.set(FILLWORD_DAY)
    player, tapper = world.player(), world.player()
    grid = await tapper.say("/daily")
    await player.say("/daily")
    game = await player.game()
    await player.say("/wordle 4")
    world.clock.advance(days=3)
    await world.run_job(close_dailies)
    await player.say("/daily")
    notice = player.user.messages[-2]
    assert "December 26" in notice.text
    await player.say("/daily")
    assert sum("Time ran out" in message.text for message in player.user.messages) == 1
    await player.press("Show the solution", notice)
    assert all(game.spell(path).upper() in player.last.text for path in game.paths)
    assert "Out of 2 players, 0% solved it" in player.last.text
    assert (await player.say("/daily 26.12")).photo
    assert await player.round("archive") is None
    assert dates(await player.say("/archive"))[FILLWORD_DAY.date()] == "26"
    await player.press("Switch to Fillword")
    assert dates(player.last)[FILLWORD_DAY.date()] == "✗26"
    assert (await player.say("26.12")).photo

    await tapper.tap_cells([0], grid)
    assert "Time ran out" in tapper.last.text
    assert "/archive" in await tapper.tap_cells([1], grid)


async def test_one_who_ran_out_of_time_alone_is_not_called_the_first_to_finish(world):
    player = world.player()
    await player.say("/daily")
    world.clock.advance(days=1)
    await player.say("/board")
    await player.press("Show the solution")
    assert "Nobody else played it" in player.last.text


@on_both
async def test_dates_drawn_in_any_order_and_at_once_repeat_no_answer(world):
    pool = ("apple", "crane", "plant", "those")
    await edit_lists(world, "en", daily=pool)
    everyone, met = [world.player() for _ in range(8)], []
    for batch, days in [(everyone[:4], (9, 1, 17, 5)), (everyone[4:], (3, 19, 7, 11))]:
        for player, day in zip(batch, days, strict=True):
            player.user.send(f"/daily 2026-12-{day}", date=world.clock())
        await world.settle()
        met.append(sorted([(await player.game()).answer for player in batch]))
    assert met == [list(pool)] * 2
