"""`wordgames copy`: whole and checked, or not at all."""

import asyncio
import resource
import signal
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
from sqlalchemy import MetaData, event, select
from sqlalchemy.util import await_

from tests.releases.record import HERE, cast
from tests.support.chat import on_postgres
from tests.support.postgres import PASSWORD
from tests.support.processes import COMMAND, environment
from tests.support.quick import needs_processes, takes_long
from tests.support.world import World
from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.machinery.database import Database
from wordgames.storage.tables import metadata
from wordgames.storage.upkeep import copying, maintenance
from wordgames.storage.upkeep.schema import examine
from wordgames.storage.upkeep.upgrading import migrate


def copy(source, target, *progress):
    return copying.copy(address.parse(source), address.parse(target), *progress)


async def rows_of(url):
    """Read with each database's own types, and not as the copy reads them."""

    def read(connection):
        found = MetaData()
        found.reflect(connection)
        return {
            name: sorted(repr(row).replace(", tzinfo=datetime.timezone.utc", "") for row in rows)
            for name, table in found.tables.items()
            for rows in [connection.execute(select(table))]
        }

    async with maintenance.transaction(address.parse(url), writing=False) as db:
        return await db.run_sync(read)


def sqlite(url, script):
    with closing(sqlite3.connect(address.file_of(address.parse(url)))) as connection:
        connection.executescript(script)
        return list(connection.iterdump())


@pytest.fixture
def released(tmp_path):
    """A database of 1.0.0, with every kind of data."""
    url = f"sqlite:///{tmp_path}/released.db"
    sqlite(url, (HERE / "1.0.0/sqlite.sql").read_text(encoding="utf-8") + "PRAGMA journal_mode=WAL;")
    return url


@pytest.fixture
def empty(engine, request, tmp_path):
    if engine == "postgres":
        return request.getfixturevalue("postgres").create_database()
    return f"sqlite:///{tmp_path}/copy.db"


def with_many_rounds(url, number):
    sqlite(
        url,
        f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {number})
        INSERT INTO rounds (player_id, slot, kind, language, state, started_at, ended_at, size)
        SELECT player_id, slot, kind, language, state, started_at, started_at, size
        FROM n, (SELECT * FROM rounds LIMIT 1)""",
    )
    return url


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_database_goes_to_postgresql_and_back_row_for_row(released, upgraded, postgres, tmp_path):
    sqlite(
        released,
        """UPDATE players SET solving = 'null', name = '<3 "\\ \U0001f7e9' WHERE id = 1;
        INSERT INTO daily_attempts VALUES ('2026-12-25', 5741591101);
        UPDATE sqlite_sequence SET seq = 5000000000 WHERE name = 'members'""",
    )
    if upgraded:
        await migrate(released)
        (tmp_path / "released-before-upgrade-1.db").unlink()
        sqlite(released, "UPDATE outbox SET attachment = x'89504e4700ff'")
        sqlite(released, "UPDATE sqlite_sequence SET seq = 5000000000 WHERE name = 'circle_members'")
    before = (tmp_path / "released.db").read_bytes()
    there, back = postgres.create_database(), f"sqlite:///{tmp_path}/back.db"
    copied = await copy(released, there)
    assert (copied.players, copied.source_in_use) == (4, False)
    await copy(there, back)

    assert sorted(it.name for it in tmp_path.iterdir()) == ["back.db", "released.db"]
    assert (tmp_path / "released.db").read_bytes() == before
    assert await rows_of(released) == await rows_of(there) == await rows_of(back)
    stored, restored = ({it for it in sqlite(url, "") if it.startswith("INSERT")} for url in (released, back))
    assert stored == restored, "the counters too"


@on_postgres
async def test_the_bot_goes_on_from_a_copy(released, engine, database_url, dictionaries):
    """The target has the newest schema, as when a bot has been started on it."""
    await copy(released, database_url)
    tops = []
    for url in (released, database_url):
        await migrate(url)
        world = World(url, dictionaries)
        first, second, _ = cast(world)
        world.clock.advance(hours=1)
        async with world:
            await world.settle()
            tops.append((await first.say("/top")).text)
            used = await world.sql("SELECT id FROM rounds")
            await second.say("/wordle 4")
            assert ((await second.round()).id,) not in used
            await second.say("/league new")
            await second.say("New league")
            assert await world.sql("SELECT max(id) FROM circle_members") == [(3,)]
    assert tops[0] == tops[1]
    assert "Player 1 — 170" in tops[1]


@takes_long
async def test_a_copy_of_a_live_bot_is_one_moment_and_its_buttons_work(world, tmp_path):
    player = world.player()
    await player.say("/wordle 4")
    await player.win()
    board = await player.say("/fillword easy")
    moved = []

    def move_in_the_middle(done, total):
        if not moved:
            moved.append(await_(world.player().say("/wordle 5")))

    moment = await rows_of(world.database_url)
    backup = f"sqlite:///{tmp_path}/backup.db"
    copied = await copy(world.database_url, backup, move_in_the_middle)
    assert moved
    assert (copied.players, copied.source_in_use) == (1, True)
    rows = await rows_of(backup)
    assert set(rows) == {*metadata.tables, "alembic_version"}
    assert [rows[it] for it in ("players", "rounds")] == [moment[it] for it in ("players", "rounds")]

    await world.stop()
    await migrate(backup)
    world.settings["database_url"] = backup
    await world.database.close()
    world.database = Database(backup)
    await world.start()
    assert "found" in await player.tap_cells((await player.game()).hidden[0], board)


async def test_a_target_that_holds_players_is_left_as_it_is(released, empty):
    await copy(released, empty)
    sqlite(released, "UPDATE players SET name = 'Changed'")
    before = await rows_of(empty)
    with pytest.raises(SetupError, match="already holds players"):
        await copy(released, empty)
    assert await rows_of(empty) == before


async def test_a_source_that_is_not_the_bots_makes_no_copy(released, postgres, tmp_path):
    (tmp_path / "notes.txt").write_text("This is no database. " * 100)
    (tmp_path / "cut.db").write_bytes((tmp_path / "released.db").read_bytes()[:50_000])
    (tmp_path / "zero.db").touch()
    sqlite(released, "UPDATE alembic_version SET version_num = '9999'")
    before = set(tmp_path.iterdir())
    for source, cause in {
        f"sqlite:///{tmp_path}/missing.db": "no such file",
        f"sqlite:///{tmp_path}/notes.txt": "not a database",
        f"sqlite:///{tmp_path}/cut.db": "malformed",
        f"sqlite:///{tmp_path}/zero.db": "holds no data",
        f"sqlite:///{tmp_path}/copy.db": "the same database",
        postgres.url("postgres"): "holds no data",
        postgres.url("missing"): "does not exist",
        released: "Upgrade wordgames",
    }.items():
        with pytest.raises(SetupError, match=cause) as refusal:
            await copy(source, f"sqlite:///{tmp_path}/copy.db")
        assert PASSWORD not in str(refusal.value)
    assert set(tmp_path.iterdir()) == before


async def test_a_journal_left_beside_the_target_is_not_let_into_the_copy(released, tmp_path):
    (tmp_path / "copy.db-wal").write_bytes(b"of another database")
    with pytest.raises(SetupError, match="Move it away"):
        await copy(released, f"sqlite:///{tmp_path}/copy.db")


async def test_a_copy_that_differs_is_undone(released, empty, monkeypatch):
    def with_a_fault(connection, url, revision):
        tables = build(connection, url, revision)
        event.listen(connection, "after_execute", spoil)
        return tables

    def spoil(connection, statement, *_):
        if str(statement).startswith("INSERT INTO scores"):
            connection.exec_driver_sql("UPDATE scores SET points = points + 1 WHERE player_id = 1")

    build = copying._build
    monkeypatch.setattr(copying, "_build", with_a_fault)
    with pytest.raises(SetupError, match="scores differs"):
        await copy(released, empty)
    assert (await examine(address.parse(empty))).revision is None


async def test_other_programs_tables_are_neither_copied_nor_dropped(released, postgres, postgres_url):
    name = postgres_url.rpartition("/")[2]
    sqlite(released, "CREATE TABLE notes (words TEXT)")
    postgres.sql("CREATE TABLE shop AS SELECT 7 AS price", name)
    assert (await copy(released, postgres_url)).left_out == ["notes"]
    assert postgres.sql("SELECT price FROM shop", name) == "7"


@needs_processes
async def test_a_killed_copy_leaves_the_target_empty_and_can_be_run_again(released, empty):
    with_many_rounds(released, 10_000)
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "copy", released, empty, env=environment(), stdout=asyncio.subprocess.PIPE
    )
    assert PASSWORD.encode() not in await process.stdout.readuntil(b"%")
    process.kill()
    assert await process.wait() == -signal.SIGKILL
    assert (await examine(address.parse(empty))).revision is None
    assert (await copy(released, empty)).rows > 10_000


@needs_processes
async def test_a_copy_that_runs_out_of_room_leaves_no_file(released, tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(*COMMAND, "copy", with_many_rounds(released, 5000), tmp_path / "copy.db"),
        env=environment(),
        stderr=asyncio.subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    _, errors = await process.communicate()
    assert process.returncode == 1
    assert errors.decode().startswith("The copy failed")
    assert [it.name for it in tmp_path.iterdir()] == ["released.db"]


@takes_long
async def test_memory_does_not_grow_with_the_rows(released, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "BATCH", 100)
    peaks = []

    def measure(done, total):
        if not tracemalloc.is_tracing():
            tracemalloc.start()
        peaks.append(tracemalloc.get_traced_memory()[1])

    try:
        await copy(with_many_rounds(released, 5000), f"sqlite:///{tmp_path}/copy.db", measure)
    finally:
        tracemalloc.stop()
    assert max(peaks) < 1_500_000, "all the rows at once take several times that"
