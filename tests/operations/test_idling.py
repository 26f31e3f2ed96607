"""An idle bot leaves its database alone, and reminders are on time and first all the same."""

import asyncio
import time
from datetime import timedelta

from sqlalchemy import event, select

from tests.operations.test_jobs import column, remind, want_reminders
from tests.operations.waiting import PATIENCE
from tests.support.chat import on_sqlite
from tests.support.quick import takes_long
from tests.support.world import WORDLE_DAY
from wordgames import app
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.jobs import Timing, schedule
from wordgames.services.housekeeping import BROADCASTS_A_SECOND, broadcast_room
from wordgames.storage import tables

# Whichever job runs last in the count has yet to rest for what it sent.
LONGEST_JOB = 8


def another_job(runs):
    async def job(backend):
        async with backend.runner.connection() as db:
            await db.execute(select(1))
        runs.append(job)

    return job


@on_sqlite
@takes_long
async def test_with_thirty_more_jobs_it_sends_three_statements_a_second_and_reminds_first(world, monkeypatch):
    runs, statements, player = [], [], world.player()
    monkeypatch.setattr(app, "JOBS", app.JOBS | {another_job(runs): Timing(rest=0.1) for _ in range(30)})
    monkeypatch.setattr(schedule, "AWAKE_SECONDS", 0)
    world.pace = Pace()
    await want_reminders(world.database, [player.id], WORDLE_DAY + timedelta(minutes=30))
    await world.restart()

    started = time.monotonic()
    event.listen(
        world.app.database.engine.sync_engine, "before_cursor_execute", lambda *it: statements.append(it)
    )
    await asyncio.sleep(6)
    assert 0 < len(statements) <= 3 * (time.monotonic() - started) + LONGEST_JOB

    world.clock.advance(minutes=30)
    await player.user.until(lambda: player.user.messages, PATIENCE)
    assert len(runs) < 30, "the reminder did not wait for a round of the other jobs"


async def test_a_stored_turn_and_the_hour_end_the_wait_for_a_ration(world):
    stored_at = 0.0
    ration = schedule.Ration(lambda: stored_at, world.clock)

    async def is_held():
        ration.settle(1000)
        waiting = asyncio.create_task(ration.wait())
        await asyncio.sleep(0)
        return waiting.cancel()

    await ration.wait()
    ration._hour_began = 0
    assert await is_held()
    world.clock.advance(hours=1)
    await ration.wait()
    ration._hour_began = 0
    assert await is_held()
    await world.player().say("/start")
    assert world.app.backend.runner.stored_at > 0
    stored_at = time.monotonic() + PATIENCE
    await ration.wait()


async def test_no_other_broadcast_gets_a_second_while_a_reminder_is_due(database):
    await want_reminders(database, range(1, 31), WORDLE_DAY)
    rooms, reminded = [], []
    for second in range(3):
        now = WORDLE_DAY + timedelta(seconds=second)
        async with database.connection() as db:
            rooms.append(await broadcast_room(db, now))
        await remind(database, now)
        reminded.append(len(await column(database, tables.outbox.c.chat_id)))
        async with database.transaction() as db:
            await db.execute(tables.outbox.delete())
    assert (rooms, reminded) == ([0, 0, BROADCASTS_A_SECOND], [20, 10, 0])
