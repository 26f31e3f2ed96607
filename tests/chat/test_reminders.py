from datetime import UTC, datetime

from tests.support.chat import data_of, in_russian, labels, on_both
from wordgames.jobs.reminding import remind


async def set_reminder(player, hour):
    await player.tap(data_of(await player.say("/settings"), "rem:choose"))
    await player.press(f"{hour:02}:00")


async def reminded(world, players, day, hour, minute=0):
    """Moves to that time of December, and returns who has heard from the bot."""
    before = [len(player.user.messages) for player in players]
    world.clock.set(datetime(2026, 12, day, hour, minute, tzinfo=UTC))
    await world.run_job(remind)
    await world.settle()
    return [it for it, count in zip(players, before, strict=True) for _ in it.user.messages[count:]]


@on_both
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
    await ann.press("Play")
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
