"""A day that starts at the player's own midnight."""

from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.support.chat import awards, labels, on_both, win
from tests.support.quick import takes_long
from wordgames.jobs.daily import remind
from wordgames.jobs.tidying import prune

LOS_ANGELES, KIRITIMATI = ZoneInfo("America/Los_Angeles"), ZoneInfo("Pacific/Kiritimati")
DAY = timedelta(days=1)


async def test_in_los_angeles_monday_morning_and_tuesday_evening_make_a_streak(world):
    player = world.player()
    assert "midnight (Los Angeles)" in (await player.say("/timezone Los Angeles")).text
    for day, hour in [(28, 8), (29, 19)]:
        world.clock.set(datetime(2026, 12, day, hour, 5, tzinfo=LOS_ANGELES))
        result = await win(player, "/daily wordle")
    assert "December 29" in result.text and "Streak: 2" in result.text
    world.clock.set(datetime(2026, 12, 30, 8, tzinfo=LOS_ANGELES))
    assert "December 30" in (await player.say("/daily wordle")).text
    world.clock.set(datetime(2026, 12, 31, 0, 59, tzinfo=LOS_ANGELES))
    assert "Closes at 01:00" in (await player.say("/daily wordle yesterday")).text
    world.clock.advance(minutes=1)
    assert "Time ran out at 01:00, so" in (await player.say("moist")).text


@takes_long
async def test_it_is_offered_once_with_the_reminder_whose_zone_moves_no_day(world):
    player = world.player()
    offers = labels(await win(player, "/daily wordle"))
    assert "Remind me" in offers and "my midnight" in offers
    await player.press("Remind me")
    await player.say("Kiritimati")
    assert "December 25" in (today := await player.say("/today")).text
    assert "at 14:00." in today.text, "00:00 UTC on their clock"
    assert "my midnight" not in labels(await win(player, "/daily fillword"))
    await player.say("/timezone")
    await player.press("for me")
    assert "(Kiritimati)" in player.last.text and "already December 26" in player.last.text


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (["Europe/Berlin"], "(Berlin)"),
        (["Москва"], "(Moscow)"),
        (["UTC+3"], "(UTC+3)"),
        (["utc-10"], "(UTC-10)"),
        (["UTC"], "(UTC+0)"),
        (["17:30"], "(UTC+5:30)"),
        (["01:00", "Saturday"], "(UTC+13)"),
        (["01:00", "today", "Dec 25"], "(UTC-11)"),
        (["Atlantis"], "I do not know that"),
        (["UTC+15", "Paris"], "(Paris)"),
        (["off"], "starts at 00:00 UTC"),
    ],
)
async def test_a_zone_is_read_as_people_give_it_and_costs_no_guess(world, typed, told):
    player = world.player()
    await player.say("/daily")
    await player.say("/timezone")
    for text in typed:
        await player.say(text)
    assert told in player.last.text
    assert (await player.game("daily")).guesses == ()


@on_both
async def test_a_date_that_a_move_skips_neither_extends_nor_breaks_the_streak(world):
    player = world.player()
    world.clock.set(datetime(2026, 12, 25, 11, 30, tzinfo=UTC))
    await player.say("/daily 2026-12-01")
    await player.say("/timezone UTC-12")
    world.clock.advance(days=1)
    assert "December 25" in (await win(player, "/daily wordle")).text
    await player.say("/daily fillword")
    await player.say("/timezone Kiritimati")
    result = await win(player, "/daily wordle")
    assert "December 27" in result.text and "Streak: 2" in result.text
    assert "Closes at 03:00" in (await player.say("/daily fillword")).text, "it keeps the later deadline"
    await player.say("/timezone off")
    assert "December 27" in (await player.say("/today")).text, "the date never goes back"
    assert "have not finished" in (await player.say("/daily 2026-12-26")).text, "it stays in the archive"


@pytest.mark.parametrize(("lost", "streak"), [(["wordle"], 2), (["wordle", "fillword"], 1)])
async def test_a_move_that_takes_away_a_dates_second_puzzle_does_not_break_the_streak(world, lost, streak):
    player = world.player()
    await win(player, "/daily wordle")
    world.clock.advance(days=1)
    for kind in lost:
        await player.say(f"/daily {kind}")
        await player.give_up()
    await player.say("/timezone Kiritimati")
    assert f"Streak: {streak} " in (await win(player, "/daily wordle")).text


@pytest.mark.parametrize(
    ("zone", "hour", "command", "month", "points"),
    [
        ("Los Angeles", 2, "/daily wordle", "December 2026", 75),
        ("Los Angeles", 2, "/wordle 4", "January 2027", 10),
        ("Kiritimati", -2, "/daily wordle", "January 2027", 25),
        ("Kiritimati", -2, "/wordle 4", "December 2026", 10),
    ],
)
async def test_a_win_shows_while_the_players_month_is_not_utcs(world, zone, hour, command, month, points):
    player = world.player("Ann")
    await player.say(f"/timezone {zone}")
    world.clock.set(datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=hour))
    await win(player, command)
    top = (await player.say("/top")).text
    assert month in top and f"Ann — {points}" in top
    assert f"{points} points, rank 1" in (await player.say("/stats")).text


async def test_moving_west_extends_an_open_puzzle_and_reopens_no_closed_one(world):
    early, late = world.player(), world.player()
    for player in (early, late):
        await player.say("/daily")
    await early.say("/timezone Los Angeles")
    world.clock.set(datetime(2026, 12, 26, 2, tzinfo=UTC))
    await late.say("/timezone Los Angeles")
    assert "+75 points" in (await win(early, "/daily")).text
    assert "Archive" in (await win(late, "/daily 2026-12-25")).text
    assert await awards(late) == []


@on_both
async def test_a_puzzle_met_in_the_archive_cannot_count_after_an_erasure(world):
    player = world.player()
    await player.say("/timezone Kiritimati")
    await win(player, "/daily wordle 2026-12-25")
    await player.say("/deleteme")
    await player.press("Yes")
    await player.say("/timezone UTC-12")
    for moment, marks in [((12, 59), 1), ((13, 0), 0)]:
        if marks:
            assert "already used" in (await player.say("/daily wordle")).text
        world.clock.set(datetime(2026, 12, 26, *moment, tzinfo=UTC))
        await world.run_job(prune)
        assert await world.sql("SELECT count(*) FROM daily_attempts") == [(marks,)]


async def test_the_reminder_and_the_points_follow_the_players_own_date(world):
    player = world.player("Ann")
    await player.say("/timezone Kiritimati")
    await player.tap("rem:set:8")
    world.clock.set(datetime(2027, 1, 1, 8, tzinfo=KIRITIMATI))
    await world.run_job(remind)
    await world.settle()
    await player.press("Wordle · 25")
    await player.win()
    top = (await player.say("/top")).text
    assert "January 2027" in top and "Ann — 25" in top


@on_both
@takes_long
async def test_four_cities_get_the_same_pair_each_day_and_keep_a_streak_of_forty(world):
    """America's clocks change on March 14, and Europe's on March 28."""
    first, random = date(2027, 3, 2), Random(24)
    world.clock.set(datetime(2027, 2, 28, tzinfo=UTC))
    players = {}
    for name in ("America/Los_Angeles", "Europe/Berlin", "Asia/Kolkata", "Pacific/Kiritimati"):
        players[ZoneInfo(name)] = player = world.player()
        await player.say(f"/timezone {name}")
    times = [time(0, 0), time(23, 58), *(time(hour, 30) for hour in range(24))]
    visits = [
        (datetime.combine(first + DAY * days, random.choice(times[:2] if days % 3 else times), zone), player)
        for days in range(40)
        for zone, player in players.items()
    ]
    games = defaultdict(set)
    for moment, player in sorted(visits, key=lambda it: it[0].timestamp()):
        world.clock.set(moment)
        for kind in ("fillword", "wordle"):
            if "open today's" in labels(await player.say(f"/daily {kind}")):
                await player.confirm("open today's")
            round_ = await player.round()
            assert (round_.day, round_.counts) == (moment.date(), True)
            games[round_.day, kind].add(round_.game)
        assert f"Streak: {(moment.date() - first).days + 1} " in (await player.win()).text
    assert [len(dealt) for dealt in games.values()] == [1] * 80
    assert len(set().union(*games.values())) == 80
    query = "SELECT sum(points) FROM awards GROUP BY month, player_id ORDER BY month"
    assert await world.sql(query) == [(15 * 100,)] * 4 + [(5 * 100,)] * 4


@pytest.mark.parametrize(("engine", "seed"), [("sqlite", 0), ("postgres", 1)])
@takes_long
async def test_no_moving_or_erasing_lets_a_date_count_twice_or_a_known_or_future_puzzle_count(world, seed):
    random, player = Random(seed), world.player()
    zones = ["off", "UTC-12", "Pacific/Kiritimati", "America/Los_Angeles", "Asia/Kolkata", "UTC+14", "UTC-11"]
    offsets = dict(zip(zones, [0, -12, 14, -8, 5.5, 14, -11], strict=True))
    zone, today, rounds, met, counted = "off", date.min, set(), set(), set()

    def local_date():
        return max(today, (world.clock() + timedelta(hours=offsets[zone])).date())

    await player.say("/start")
    for _ in range(150):
        # Well clear of any zone's midnight, so that the seconds of a step change no date.
        now = world.clock() + timedelta(hours=random.choice([0, 0, 0, 1, 1, 5]))
        world.clock.set(now.replace(minute=10))
        today, step = local_date(), random.random()
        if step < 0.25:
            await player.say(f"/timezone {(zone := random.choice(zones))}")
        elif step < 0.33:
            await player.say(f"/{random.choice(['words', 'language'])} {random.choice(['en', 'ru'])}")
        elif step < 0.45:
            question = await player.say("/deleteme")
            await player.tap(question.keyboard[0][0]["callback_data"])
            await world.run_job(prune)
            zone, today = "off", date.min
        else:
            day = today + DAY * random.choice([0, 0, 0, -1, -1, 1])
            await player.say(
                f"/daily {random.choice(['wordle', 'fillword'])} {day} {random.choice(['', '', 'en', 'ru'])}"
            )
            if await player.round() and random.random() < 0.7:
                await player.give_up()
        for round_id, slot, day, kind in await world.sql(
            "SELECT id, slot, CAST(day AS TEXT), kind FROM rounds"
        ):
            if round_id not in rounds:
                assert day <= str(today)
                if slot != "archive":
                    assert day == str(today) and (day, kind) not in met
                    counted.add((day, kind))
                rounds.add(round_id)
                met.add((day, kind))
    assert 8 < len(counted) < len(rounds)
