"""A crowd's statements share round trips, and each turn still succeeds or fails by itself."""

import asyncio
from datetime import UTC, date, datetime

import asyncpg
import pytest
from sqlalchemy import JSON, Date, LargeBinary, Text, bindparam, func, literal, select

from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_postgres, rows, wordle
from tests.support.groups import Club
from wordgames.delivery import runner
from wordgames.storage import tables
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.batches import MOST_TURNS, Batches
from wordgames.storage.machinery.database import ConflictError, ConstraintError, DatabaseDownError
from wordgames.storage.machinery.loops import Loop
from wordgames.storage.play import rounds
from wordgames.storage.traffic import chats
from wordgames.storage.traffic.updates import mark_applied

pytestmark = on_postgres

NOW = datetime(2026, 12, 25, tzinfo=UTC)
KINDS = {"text": Text, "json": JSON, "day": Date, "moment": tables.Moment, "bytes": LargeBinary}
ECHO = select(*(bindparam(name, type_=it) for name, it in KINDS.items()), literal(7))


@pytest.fixture
def calls(monkeypatch):
    """For each batch, whether each of its passes succeeded."""
    made, run = [], Loop.run

    async def noting(*arguments):
        made.append(outcomes := [])
        results = await run(*arguments)
        outcomes += [it is not None for it in results]
        return results

    monkeypatch.setattr(Loop, "run", noting)
    return made


@pytest.fixture
async def batches(database):
    await database.try_saving(NOW)
    return Batches(database.connection, database.engine.dialect)


@pytest.fixture
async def outsider(database):
    connection = await asyncpg.connect(database.url.set(drivername="postgresql").render_as_string(False))
    yield connection
    await connection.close()


@pytest.fixture
async def move(database, batches):
    """Stores an update's mark in one of the chats 1 to 5, under its guard."""
    async with database.connection() as db:
        for chat_id in range(1, 6):
            await chats.lock(db, chat_id)
        seen = await chats.versions(db, list(range(1, 6)))

    async def move(chat_id, update_id=None, version=None):
        async with database.connection(batches=batches) as db:
            chats.expect(db, chat_id, version or seen[chat_id])
            mark_applied(db, update_id or chat_id, NOW)

    return move


async def applied(outsider):
    return [it["id"] for it in await outsider.fetch("SELECT id FROM applied_updates ORDER BY id")]


async def echo(database, batches, values):
    async with database.connection(batches=batches) as db:
        return [list(row) for row in await db.read(ECHO, **values)]


async def test_values_of_every_kind_come_back_as_they_do_alone(database, batches, calls):
    asked = [
        dict(zip(KINDS, values, strict=True))
        for values in [
            ("it's $1 $body$ {a,b} \\ ё", {"a": [1, None, "ё"]}, date(2026, 1, 2), NOW, b"\0\xff"),
            ("NULL", [[1], [2, 3]], date.min, NOW.astimezone(), b""),
            (None,) * len(KINDS),
        ]
    ]
    together = await asyncio.gather(*(echo(database, batches, it) for it in asked))
    assert together == [await echo(database, None, it) for it in asked]
    assert calls == [[True] * 3]


async def test_a_crowd_is_split_into_batches_and_each_turn_gets_its_own_rows(database, batches, calls):
    texts = [str(number) for number in range(2 * MOST_TURNS + 1)]
    asked = (echo(database, batches, dict.fromkeys(KINDS) | {"text": it}) for it in texts)
    assert [row[0] for (row,) in await asyncio.gather(*asked)] == texts
    assert sorted(map(sum, calls)) == [1, MOST_TURNS, MOST_TURNS]


async def test_no_batch_has_more_subtransactions_than_postgresql_caches(database, batches, outsider, calls):
    async def mark(update_id):
        async with database.connection(batches=batches) as db:
            mark_applied(db, update_id, NOW)

    ids = list(range(1, runner.TURNS_AT_ONCE + 1))
    await asyncio.gather(*map(mark, ids))
    assert await applied(outsider) == ids
    assert sum(map(sum, calls)) == len(ids) and max(map(len, calls)) <= 64


async def test_a_value_that_cannot_be_sent_fails_only_its_own_turn(database, batches):
    good = dict.fromkeys(KINDS) | {"text": "fine"}
    asked = (good, good | {"text": "\0"}, good | {"day": "soon"})
    first, *others = await asyncio.gather(
        *(echo(database, batches, it) for it in asked), return_exceptions=True
    )
    assert first[0][0] == "fine"
    assert all(isinstance(it, Exception) and not isinstance(it, DatabaseDownError) for it in others)


async def test_a_conflict_and_a_repeat_fail_alone_and_leave_nothing(move, outsider, calls):
    before = await outsider.fetchval("SELECT version FROM chats WHERE id = 4")
    moves = (move(1), move(2, version=1), move(3), move(4, update_id=1), move(5))
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    assert [it and type(it) for it in outcomes] == [None, ConflictError, None, ConstraintError, None]
    assert calls == [[True, False, True, False, True]]
    assert await applied(outsider) == [1, 3, 5]
    assert await outsider.fetchval("SELECT version FROM chats WHERE id = 4") == before


async def test_a_locked_row_holds_up_only_its_own_turn(move, outsider, calls, database):
    async with database.connection() as db:
        await db.execute(select(func.set_config("lock_timeout", "0", False)))
    await outsider.execute("BEGIN; SELECT FROM chats WHERE id = 2 FOR UPDATE")
    first, locked, last = (asyncio.create_task(move(it)) for it in (1, 2, 3))
    await asyncio.gather(first, last)
    assert calls == [[True, False, True]] and not locked.done()
    await outsider.execute("COMMIT")
    await locked
    assert await applied(outsider) == [1, 2, 3]


async def test_a_batch_whose_answer_is_lost_is_an_outage_and_is_not_sent_again(move, outsider, monkeypatch):
    run = Loop.run

    async def unanswered(*arguments):
        await run(*arguments)
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(Loop, "run", unanswered)
        outcomes = await asyncio.gather(move(1), move(2), return_exceptions=True)
    assert [type(it) for it in outcomes] == [DatabaseDownError] * 2
    await asyncio.gather(move(3), move(4))
    assert await applied(outsider) == [1, 2, 3, 4]


async def test_a_new_connection_gets_the_function_again(move, outsider, calls, database):
    await move(1)
    async with database.connection() as db:
        db.driver.terminate()
    await move(2)
    assert calls == [[True], [True]]


async def test_a_turn_that_is_cancelled_while_it_waits_stores_nothing(move, outsider):
    first, second = (asyncio.create_task(move(it)) for it in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert await applied(outsider) == [2]


async def test_every_kind_of_move_can_go_in_a_batch(world, calls, monkeypatch):
    player, (ann, bob, _) = world.player(), (club := Club(world))
    await ann.say("/daily")
    await player.say("/start")
    monkeypatch.setattr(runner, "CROWD", 0)
    await player.say("/daily")
    assert calls == [[True]] * 6
    await wordle(player, "plant")
    await club.wordle(ann)
    world.clock.advance(hours=1)
    for word in ("crane", "plant"):
        for move in (player.say(word), club.say(bob, f"/guess {word}")):
            calls.clear()
            await move
            assert calls == [[True], [True]]


async def test_a_history_read_in_a_batch_is_the_one_read_alone(world, calls):
    player = world.player()
    for days in (4, 1, 0):
        await player.say("/daily wordle")
        await player.win()
        world.clock.advance(days=days)
    database, read = world.database, []
    for batches in (None, Batches(database.connection, database.engine.dialect)):
        async with database.connection(batches=batches) as db:
            history = await dailies.history(db, player.id, since=world.clock().date())
            read.append((history, await rounds.tallies(db, player.id)))
    assert read[0] == read[1] and calls == [[True], [True]]
    assert (len(history.attempts), list(history.earlier.values()), history.stars) == (1, [True, True], 15)


async def test_a_crowd_plays_in_batches_and_everyone_gets_their_own_board(world, calls):
    crowd = {world.player(): word for word in ("crane", "slate", "plant", "house") * 4}
    for player in crowd:
        await wordle(player, "plant")
    for player, word in crowd.items():
        player.user.send(word)

    async def all_answered():
        return all(len(it.user.messages) > 1 for it in crowd)

    await until(all_answered)
    await world.telegram.drained(PATIENCE)
    assert [rows(it.last)[-1][1].lower() for it in crowd] == list(crowd.values())
    assert max(map(sum, calls)) > runner.CROWD
    assert await world.sql("SELECT sum(players) FROM score_counts WHERE NOT daily") == [(4,)]
