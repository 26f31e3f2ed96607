"""A database that is full, locked, damaged or gone, a clock that steps, and a bot that was down."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta

import asyncpg
import pytest
from sqlalchemy import event, exc

from tests.operations.replicas import both_modes, use_mode
from tests.operations.test_watching import HEALTHY, healthz, turns
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import awards, data_of, on_both, on_sqlite, rows, wordle
from tests.support.groups import MISSES
from tests.support.quick import needs_processes, takes_long
from tests.support.world import jobs_by_hand
from wordgames.delivery.incoming.flood import BURST, Admission, FloodLimit
from wordgames.delivery.outgoing import sender
from wordgames.demo import faults
from wordgames.jobs.tidying import close_dailies
from wordgames.storage.machinery.address import file_of
from wordgames.storage.machinery.database import POOL_SIZE
from wordgames.storage.traffic import jobs


@contextmanager
def pragma(world, statement):
    """In force on whatever connection the bot uses."""
    in_force = True

    @event.listens_for(world.app.database.engine.sync_engine, "checkout")
    def apply(connection, *_):
        if in_force:
            connection.cursor().execute(f"PRAGMA {statement}")

    yield
    # Removing the listener would break a checkout that is waiting inside it.
    in_force = False


@asynccontextmanager
async def full(world):
    await world.sql("CREATE TABLE ballast (weight)")
    await world.sql(
        "CREATE TRIGGER heavy AFTER UPDATE ON rounds BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    with pragma(world, "max_page_count=1"):
        yield


@asynccontextmanager
async def read_only(world):
    """Opened as SQLite opens a file that it may not write to. Permissions would not stop root."""
    engine = world.app.database.engine

    def connect(dialect, _record, positional, named):
        return dialect.connect(f"file:{positional[0]}?mode=ro", **named, uri=True)

    async def reconnect():
        async with engine.connect() as db:
            await db.invalidate()

    event.listen(engine.sync_engine, "do_connect", connect)
    await reconnect()
    yield
    event.remove(engine.sync_engine, "do_connect", connect)
    await reconnect()


@asynccontextmanager
async def deleted(world):
    path = file_of(world.database.url)
    moved = path.rename(path.with_suffix(".away"))
    yield
    assert not path.exists(), "an empty database was made in its place"
    moved.rename(path)


@asynccontextmanager
async def table_locked(world):
    holder = await asyncpg.connect(world.database_url)
    try:
        await holder.execute("BEGIN; LOCK rounds IN EXCLUSIVE MODE")
        yield
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        assert await holder.fetchval(waiting) <= POOL_SIZE + 3
    finally:
        await holder.close()


@asynccontextmanager
async def timing_out(world):
    trap = (
        "CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '57014'; END $$"
    )
    await world.sql(trap)
    await world.sql("CREATE TRIGGER trap BEFORE UPDATE ON rounds FOR EACH ROW EXECUTE FUNCTION trap()")
    yield
    await world.sql("DROP TRIGGER trap ON rounds")


@asynccontextmanager
async def turning_away(world):
    """New sessions fail with a code that says nothing of an outage, as they can on a full disk."""
    holder = await asyncpg.connect(world.database_url)
    name = world.database.url.database
    try:
        await holder.execute(f"ALTER DATABASE {name} SET local_preload_libraries = '/nowhere'")
        others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        await holder.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM {others}")
        yield
        await holder.execute(f"ALTER DATABASE {name} RESET ALL")
    finally:
        await holder.close()


@pytest.mark.parametrize(
    ("engine", "trouble"),
    [
        ("sqlite", full),
        ("sqlite", read_only),
        ("sqlite", deleted),
        ("postgres", table_locked),
        ("postgres", timing_out),
        ("postgres", turning_away),
    ],
)
@takes_long
async def test_while_nothing_can_be_saved_health_fails_and_no_move_is_dropped(world, trouble, monkeypatch):
    monkeypatch.setattr("wordgames.delivery.incoming.queues.RETRY_SECONDS", 0.02)
    monkeypatch.setattr("wordgames.delivery.runner.FAILING_SECONDS", 0.3)
    player = world.player()
    await wordle(player, "plant")

    async def failing():
        return (await healthz(world))[1]["database"] == "failing"

    async with trouble(world):
        for word in MISSES[:4]:
            player.user.send(word)
        await until(failing)
        await asyncio.sleep(0.3)
        assert len(player.user.messages) == 1
    await player.user.until(lambda: len(rows(player.last)) == 4, PATIENCE)
    assert [len(rows(board)) for board in player.user.messages] == [0, 1, 2, 3, 4]
    await turns(world, HEALTHY)


@on_sqlite
@needs_processes
async def test_health_fails_when_the_file_is_damaged(troubled):
    await wordle(troubled.player(), "plant")
    async with troubled.app.database.connection() as db:
        await db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    path = troubled.database.url.database
    # From another process: closing the file in this one would drop the bot's locks.
    damage = await asyncio.create_subprocess_exec(
        "dd", "if=/dev/zero", f"of={path}", "bs=4096", "seek=1", "count=60", "conv=notrunc", "status=none"
    )
    await damage.wait()
    assert (await healthz(troubled))[1]["database"] == "failing"


@on_sqlite
async def test_a_missing_column_is_a_bug_and_not_an_outage(troubled):
    player = troubled.player()
    await troubled.sql("ALTER TABLE rounds RENAME COLUMN state TO lost")
    with pytest.raises(exc.DBAPIError, match="no such column"):
        await troubled.sql("SELECT state FROM rounds")
    assert "went wrong" in (await player.say("/wordle 5")).text


@on_sqlite
async def test_health_fails_when_the_sender_stops_making_progress(world, monkeypatch):
    stall, exchange = asyncio.Event(), world.app.sender._exchange

    async def stalled():
        await stall.wait()
        await exchange()

    with monkeypatch.context() as patch:
        patch.setattr(sender, "STALL_SECONDS", 0.5)
        patch.setattr(world.app.sender, "_exchange", stalled)
        await turns(world, (503, HEALTHY[1] | {"replies": "failing"}))
    stall.set()
    await turns(world, HEALTHY)


@on_both
@pytest.mark.parametrize("hours", [-1, 1])
async def test_a_step_of_the_clock_stops_no_reply_and_no_job(world, hours):
    player = world.player()
    world.telegram.fail("sendMessage", faults.flood_wait(30))
    player.user.send("/wordle 4")

    async def postponed():
        return await world.sql("SELECT 1 FROM outbox WHERE failures = 1")

    await until(postponed)
    async with world.database.connection() as db:
        assert await jobs.take(db, "test", world.clock(), timedelta(seconds=1))
    world.telegram.flood.refuse(str(player.id), 0)
    world.clock.set(world.clock() + timedelta(hours=hours))
    assert "4 letters" in (await player.say("/board")).text
    assert len(player.user.messages) == 2
    async with world.database.connection() as db:
        assert await jobs.take(db, "test", world.clock(), timedelta(seconds=1))
    assert await healthz(world) == HEALTHY


def test_a_flood_is_forgiven_after_the_clock_steps_back():
    limit = FloodLimit(10_000)
    for _ in range(int(BURST) + 1):
        admission = limit.judge(1, 10_000, 10_000, tap=False)
    assert (admission, limit.judge(1, 6_410, 6_410, tap=False)) == (Admission.WARN, Admission.PASS)


@on_sqlite
@both_modes
@jobs_by_hand
async def test_a_word_that_was_sent_in_time_wins_the_daily_however_long_the_bot_was_down(world, mode):
    await use_mode(world, mode)
    prompt, late = world.player(), world.player()
    for player in (prompt, late):
        await player.say("/daily")
    answer = (await prompt.game()).answer
    # Telegram holds the updates back, while the bot's jobs go on.
    held = []
    world.telegram.repeat = held.append
    world.clock.set(datetime(2026, 12, 25, 23, 55, tzinfo=UTC))
    for words in ("/stats", "/board", answer):
        prompt.user.send(words)
    world.clock.set(datetime(2026, 12, 26, 1, 1, tzinfo=UTC))
    late.user.send(answer)
    world.clock.set(datetime(2026, 12, 26, 1, 2, tzinfo=UTC))
    await world.run_job(close_dailies)
    del world.telegram.repeat
    for update in held:
        world.telegram.repeat(update)
    await world.settle()
    assert (await awards(prompt), await awards(late)) == ([75], [])
    assert "Streak: 1" in (await prompt.say("/stats")).text


@on_sqlite
@takes_long
async def test_after_a_restore_an_old_button_acts_on_no_other_game(world, tmp_path):
    player = world.player()
    await player.say("/league new Old")
    await player.say("/wordle 4")
    await player.win()
    live, backup = world.database.url.database, tmp_path / "backup.db"

    async def copy(source, target):
        await world.stop()
        await world.database.close()
        with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
            one.backup(other)
        await world.start()

    await copy(live, backup)
    board, question = await player.say("/wordle 5"), await player.say("/giveup")
    await player.say("/league new Lost")
    leave = data_of(player.user.messages[-2], "l:leave")
    await copy(backup, live)
    await player.say("/league new Other")
    await player.say("/daily")
    await player.say("/giveup")
    assert "closed" in await player.press("Yes", question)
    assert "over" in await player.press("Give up", board)
    assert "no longer" in await player.tap(leave)
    assert await player.round("daily")
