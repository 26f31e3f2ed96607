"""A chat for which Telegram keeps failing holds up no other, and its messages expire."""

from datetime import timedelta

from tests.operations.test_jobs import column, remind, want_reminders
from tests.operations.waiting import until
from tests.support.quick import takes_long
from tests.support.world import WORDLE_DAY, jobs_by_hand
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.replies import View, broadcast
from wordgames.demo import faults
from wordgames.jobs import daily
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION
from wordgames.storage import tables


@jobs_by_hand
@takes_long
async def test_with_one_chat_failing_for_30_days_the_others_are_reminded_every_day(world):
    failing, other = world.player(), world.player()
    world.pace = Pace(busy=0, idle=0.01, asleep=0.01)
    await world.restart()
    world.telegram.fail("sendMessage", faults.server_error(), chat_id=failing.id, times=10**6)
    await want_reminders(world.database, [failing.id, other.id], WORDLE_DAY)
    for day in range(1, 31):
        errors = world.telegram.errors[500]
        await world.run_job(daily.remind)
        await other.user.until(lambda day=day: len(other.user.messages) == day)

        async def has_failed_again(errors=errors):
            held = await world.sql("SELECT id FROM outbox WHERE holder IS NOT NULL")
            return world.telegram.errors[500] > errors and not held

        await until(has_failed_again)
        world.clock.advance(days=1)
    assert len(await world.sql("SELECT id FROM outbox")) <= 4


async def test_many_chats_that_keep_failing_leave_room_for_the_others(database):
    async with database.connection() as db:
        await broadcast(
            db, [(Address(n), View("Old", sort=INFORMATION)) for n in range(100, 150)] * 2, WORDLE_DAY
        )
        await db.execute(tables.outbox.update().where(tables.outbox.c.id <= 50).values(failures=100))
    await want_reminders(database, range(1, 11), WORDLE_DAY)
    await remind(database, WORDLE_DAY)
    assert (await column(database, tables.outbox.c.chat_id))[:10] == list(range(1, 11))


async def test_a_message_that_waited_out_a_long_stop_survives_a_passing_failure(world):
    player = world.player()
    world.telegram.fail("sendMessage", faults.server_error())
    async with world.database.connection() as db:
        await broadcast(
            db, [(Address(player.id), View("Late", sort=INFORMATION))], WORDLE_DAY - timedelta(days=3)
        )
    await world.settle()
    assert player.last.text == "Late"
