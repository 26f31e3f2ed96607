from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.chat import data_of, in_russian, labels, on_both, win
from tests.support.quick import takes_long
from tests.support.turns import begin
from tests.support.world import WORDLE_DAY
from wordgames.bot.typed.zones import read_zone
from wordgames.engine.daily import Puzzle, next_time
from wordgames.jobs.daily import remind
from wordgames.model.account import Player
from wordgames.services.daily import reminders
from wordgames.services.housekeeping import BROADCASTS_A_SECOND
from wordgames.storage.account import players
from wordgames.storage.daily import dailies


async def set_reminder(player, hour, offset=0):
    await player.tap(data_of(await player.say("/settings"), "rem:choose"))
    await player.tap(f"utc:{offset}")
    await player.tap(f"rem:set:{hour}")


async def app_says(player, zone):
    world = player.world
    async with world.database.connection() as db:
        return reminders.set_zone(
            await begin(db, world.clock(), world.dictionaries, player.id, "", "en"), zone
        )


async def reminded(world, players, day, hour, minute=0, month=(2026, 12)):
    """Moves to that time, in UTC, and returns who has heard from the bot."""
    before = [len(player.user.messages) for player in players]
    world.clock.set(datetime(*month, day, hour, minute, tzinfo=UTC))
    await world.run_job(remind)
    await world.settle()
    return [it for it, count in zip(players, before, strict=True) for _ in it.user.messages[count:]]


@on_both
@takes_long
async def test_a_reminder_comes_once_at_the_chosen_hour_and_only_if_the_daily_is_unopened(world):
    everyone = ann, vera, keen, default = [world.player(language=code) for code in ("en", "ru", "en", "en")]
    await default.say("/start")
    for player, hour in [(ann, 18), (vera, 0), (keen, 18)]:
        await set_reminder(player, hour)
    assert "18:00" in labels(ann.last)
    await keen.say("/daily")
    assert await reminded(world, everyone, 25, 17, 59) == []
    assert await reminded(world, everyone, 25, 18) == [ann]
    assert "Wordle" in ann.last.text
    assert await reminded(world, everyone, 25, 18, 1) == []
    await set_reminder(ann, 20)
    assert await reminded(world, everyone, 25, 20) == [], "a later hour brings no second one that day"
    assert await reminded(world, everyone, 26, 0) == [vera]
    assert in_russian(vera.last)
    assert await reminded(world, everyone, 26, 20) == [ann, keen]
    await ann.press("75")
    assert "6×6" in ann.last.text


async def test_reminders_stop_when_turned_off_and_pause_while_the_bot_is_blocked(world):
    everyone = off, blocker, unheard, loyal = [world.player() for _ in range(4)]
    for player in everyone:
        await set_reminder(player, 18)
    await off.press("Reminder")
    await off.press("No reminder")
    blocker.user.block()
    unheard.user.chat.blocked = True
    await world.settle()
    assert await reminded(world, everyone, 25, 18) == [loyal]
    calls = world.telegram.calls["sendMessage"]
    assert await reminded(world, everyone, 26, 18) == [loyal]
    assert world.telegram.calls["sendMessage"] == calls + 1

    world.clock.advance(hours=12)
    blocker.user.unblock()
    unheard.user.chat.blocked = False
    await unheard.say("/start")
    assert await reminded(world, everyone, 27, 18) == [blocker, unheard, loyal]


async def test_a_reminder_missed_in_an_outage_comes_on_its_own_date_only(world):
    everyone = early, late = [world.player(), world.player()]
    await set_reminder(early, 9)
    await set_reminder(late, 23)
    assert await reminded(world, everyone, 28, 11) == [early]
    assert await reminded(world, everyone, 28, 23) == [late]


async def test_a_player_at_half_past_five_who_picks_eight_is_reminded_at_half_past_two(world):
    everyone = tapper, typist = [world.player(), world.player()]
    await tapper.say("/settings")
    for label in ("Reminder", "not here", "17:30"):
        await tapper.press(label)
    await typist.say("/remind")
    assert "Tap the time" in (await typist.say("25:99")).text
    await typist.say("5:32 pm")
    for player in everyone:
        assert "It is 17:30 for you" in player.last.text
        assert "08:00" in await player.press("08:00")
        assert "Reminder: 08:00 |" in labels(player.last)
    assert await reminded(world, everyone, 26, 2, 29) == []
    assert await reminded(world, everyone, 26, 2, 30) == everyone


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("12:00", 0),
        ("11.58", 0),
        ("1745", 345),
        ("7:00 AM", -300),
        ("12:01 a.m.", 720),
        ("08:30", -210),
        ("8", None),
        ("UTC+3", 180),
        ("gmt -3:30", -210),
        ("UTC+15", None),
        ("utc", 0),
        ("Europe/Berlin", "Europe/Berlin"),
        ("america/los angeles", "America/Los_Angeles"),
        ("Paris.", "Europe/Paris"),
        ("são paulo", "America/Sao_Paulo"),
        ("Москва", "Europe/Moscow"),
        ("нью йорк", "America/New_York"),
        ("house", None),
        ("", None),
    ],
)
def test_a_typed_place_or_time_gives_the_zone_or_its_offset(typed, minutes):
    assert read_zone(typed, WORDLE_DAY) == minutes


async def test_a_named_zone_follows_summer_time_and_survives_the_chats_question(world):
    world.clock.set(datetime(2027, 3, 26, 12, tzinfo=UTC))
    everyone = [player] = [world.player()]
    await player.say("/start")
    assert [await app_says(player, it) for it in ("Europe/Berlin", "../etc", "Europe", "")] == [
        True,
        *[False] * 3,
    ]
    await set_reminder(player, 8, offset=60)
    for day, hour in [(27, 7), (28, 6), (29, 6)]:
        assert await reminded(world, everyone, day, hour - 1, 59, (2027, 3)) == []
        assert await reminded(world, everyone, day, hour, 0, (2027, 3)) == everyone


def test_an_hour_that_the_clocks_skip_or_repeat_comes_once_a_day():
    moment, berlin, days = datetime(2026, 12, 31, 12, tzinfo=UTC), ZoneInfo("Europe/Berlin"), []
    for _ in range(365):
        moment = next_time(time(2), berlin, moment)
        days.append(moment.astimezone(berlin))
    assert len({it.date() for it in days}) == 365
    assert [it.date() for it in days if it.hour != 2] == [date(2027, 3, 28)]


async def test_a_reminder_set_in_utc_keeps_its_moment_and_a_local_one_travels_with_the_player(world):
    everyone = [player] = [world.player()]
    await player.say("/start")
    await player.tap("rem:set:18")
    assert "18:00 UTC" in labels(player.last)
    await app_says(player, "Asia/Kolkata")
    assert "Reminder: 23:30 |" in labels(await player.say("/settings"))
    for day in (25, 26):
        assert await reminded(world, everyone, day, 17, 59) == []
        assert await reminded(world, everyone, day, 18) == everyone
    await app_says(player, "Asia/Tokyo")
    assert await reminded(world, everyone, 27, 14, 29) == []
    assert await reminded(world, everyone, 27, 14, 30) == everyone


async def test_a_reminder_is_offered_once_with_the_first_daily_result(world):
    player, decided = world.player(), world.player()
    await set_reminder(decided, 9)
    assert "Remind" not in labels(await win(decided, "/daily"))
    assert "Remind" not in labels(await win(player, "/wordle 4"))
    result = await win(player, "/daily")
    await player.press("Remind")
    assert "What time" in player.last.text
    assert "+75 points" in result.text
    world.clock.advance(days=2)
    assert "Remind" not in labels(await win(player, "/daily"))


async def test_a_reminder_that_is_unsent_at_midnight_goes_out_and_one_too_late_is_logged(world, caplog):
    everyone = [player] = [world.player()]
    await set_reminder(player, 23)
    assert await reminded(world, everyone, 26, 0, 5) == everyone
    assert "Fillword" in player.last.text
    assert await reminded(world, everyone, 26, 23) == [], "one for each Daily"
    assert await reminded(world, everyone, 28, 1) == []
    assert "1 reminders were not sent" in caplog.text


async def test_a_step_of_the_clock_neither_stops_nor_repeats_a_reminder(world):
    everyone = [player] = [world.player()]
    await set_reminder(player, 18)
    assert await reminded(world, everyone, 25, 18) == everyone
    for hour in (17, 18, 13, 18):
        assert await reminded(world, everyone, 25, hour) == []
    await reminded(world, everyone, 25, 12, month=(2030, 12))
    assert await reminded(world, everyone, 26, 12) == []
    assert await reminded(world, everyone, 26, 18) == everyone


@on_both
async def test_players_who_have_played_take_none_of_the_rate(database):
    async with database.transaction() as db:
        for number in range(1, 251):
            due = {"remind_at": WORDLE_DAY - timedelta(milliseconds=251 - number), "remind_time": time(12)}
            players.add(db, Player(number, "Player", "en", WORDLE_DAY.date(), **due))
            if number % 12:
                dailies.take_attempt(db, Puzzle(WORDLE_DAY.date(), "wordle", "en"), number)
    async with database.connection() as db:
        due = await reminders.take_due(db, WORDLE_DAY)
    assert [player.id for player in due] == [12 * (n + 1) for n in range(BROADCASTS_A_SECOND)]
