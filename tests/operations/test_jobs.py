import asyncio
from datetime import timedelta

from sqlalchemy import insert, select

from tests.operations.replicas import second_replica, use_mode
from tests.operations.waiting import until
from tests.support.chat import on_postgres
from tests.support.world import WORDLE_DAY
from wordgames.delivery import replies
from wordgames.jobs.schedule import Schedule
from wordgames.model.account import Player
from wordgames.model.messages import Address
from wordgames.model.play.screens import INFORMATION
from wordgames.services.daily import reminders
from wordgames.storage import tables
from wordgames.storage.account import players
from wordgames.storage.traffic import jobs, outbox

NOW = WORDLE_DAY
BROADCAST_RATE = 30


async def want_reminders(database, ids, moment):
    async with database.transaction() as db:
        for player_id in ids:
            players.add(
                db, Player(player_id, "Player", "en", NOW.date(), remind_at=moment, remind_time=moment.time())
            )


async def remind(database, now):
    async with database.connection() as db:
        due = await reminders.take_due(db, now)
        await replies.broadcast(
            db, [(Address(player.id), replies.View("Play!", sort=INFORMATION)) for player in due], now
        )


async def column(database, column):
    async with database.transaction() as db:
        return sorted(await db.scalars(select(column)))


@on_postgres
async def test_two_replicas_send_each_reminder_once(world):
    await use_mode(world, "webhook")
    crowd = [world.player() for _ in range(50)]
    await want_reminders(world.database, [player.id for player in crowd], NOW + timedelta(hours=1))

    async def everyone_is_reminded():
        return all(player.user.messages for player in crowd)

    async with second_replica(world):
        world.clock.advance(hours=1)
        await until(everyone_is_reminded)
        await world.settle()
    assert [len(player.user.messages) for player in crowd] == [1] * 50
    assert await column(world.database, tables.players.c.remind_at) == [NOW + timedelta(hours=25)] * 50


@on_postgres
async def test_reminders_stay_below_the_broadcast_rate_however_many_replicas_offer(database):
    await want_reminders(database, range(1, 71), NOW)
    sent = []
    for half_seconds in range(10):
        now = NOW + timedelta(seconds=half_seconds / 2)
        await asyncio.gather(*(remind(database, now) for _replica in range(3)))
        sent.append(await column(database, tables.outbox.c.chat_id))
        async with database.transaction() as db:
            await db.execute(tables.outbox.delete())
    assert sorted(chat for chats in sent for chat in chats) == list(range(1, 71))
    assert max(len(sent[n] + sent[n + 1]) for n in range(9)) < BROADCAST_RATE


async def test_reminders_do_not_pile_up_while_telegram_is_down(database):
    await want_reminders(database, range(1, 71), NOW)
    for seconds in range(5):
        now = NOW + timedelta(seconds=seconds)
        await remind(database, now)
        async with database.transaction() as db:
            await db.execute(tables.outbox.update().values(failures=1))
    async with database.transaction() as db:
        assert 0 < (await outbox.backlog(db))[0] < BROADCAST_RATE


async def add_old_and_new_bookkeeping(database):
    async with database.transaction() as db:
        for number, age in ((1, 2), (2, 4), (3, 29), (4, 31)):
            then = NOW - timedelta(days=age)
            await db.execute(insert(tables.applied_updates).values(id=number, applied_at=then))
            post = {"chat_id": number, "subject": "round:1", "message_id": 1, "posted_at": then}
            await db.execute(insert(tables.posts).values(post))
        for number, age in ((1, 0), (2, 2)):
            day = NOW.date() - timedelta(days=age)
            await db.execute(insert(tables.daily_attempts).values(player_id=number, day=day, kind="wordle"))


async def test_old_bookkeeping_is_pruned_and_the_rest_stays(database):
    await add_old_and_new_bookkeeping(database)
    async with database.connection() as db:
        await jobs.prune(db, NOW)
    assert await column(database, tables.applied_updates.c.id) == [1]
    assert await column(database, tables.posts.c.chat_id) == [1, 2, 3]
    assert await column(database, tables.daily_attempts.c.player_id) == [1]


async def test_a_job_that_fails_or_hangs_does_not_stop_the_others_and_a_hang_shows(caplog, monkeypatch):
    runs = asyncio.Queue()

    async def fail():
        raise KeyError("trapped")

    schedule = Schedule({fail: 0.01, asyncio.Event().wait: 0, lambda: runs.put(1): 0.01})
    running = asyncio.create_task(schedule.run())
    for _ in range(3):
        await runs.get()
    assert caplog.text.count("KeyError: 'trapped'") >= 2
    assert schedule.healthy
    monkeypatch.setattr("wordgames.jobs.schedule.STALL_SECONDS", 0.01)
    assert not schedule.healthy
    running.cancel()
