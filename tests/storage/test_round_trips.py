"""With the database far away, a move's statements are what a player waits for."""

import pytest
from sqlalchemy import event
from sqlalchemy.engine.interfaces import CacheStats

from tests.support.chat import STOP, fillword, wordle
from tests.support.groups import Club
from wordgames.storage.machinery.transaction import Transaction

pytestmark = pytest.mark.parametrize("engine", ["postgres"])


@pytest.fixture
def round_trips(world, monkeypatch):
    """Takes an action, and counts all that its turn sends to the database."""
    runner, sent = world.app.backend.runner, []
    attempt = runner._attempt

    def note(_connection, _cursor, statement, _values, context, _many):
        uncached = context.compiled and context.cache_hit is CacheStats.NO_CACHE_KEY
        assert not uncached, "it would be compiled for every move"
        sent.append(statement)

    async def watched(chat, work, *rest):
        async def watching(db):
            event.listen(db.sync_connection, "before_cursor_execute", note)
            db.after_commit.append(lambda: event.remove(db.sync_connection, "before_cursor_execute", note))
            db.open = lambda: sent.append("BEGIN") or Transaction.open(db)
            return await work(db)

        return await attempt(chat, watching, *rest)

    monkeypatch.setattr(runner, "_attempt", watched)

    async def count(action):
        sent.clear()
        await action
        return len(sent)

    return count


async def test_a_guess_a_win_and_a_tap_take_two(world, round_trips):
    player = world.player()
    await wordle(player, "plant")
    assert await round_trips(player.say("crane")) == 2
    world.clock.advance(days=1)
    assert await round_trips(player.say("slate")) == 2, "the day's first"
    assert await round_trips(player.say("plant")) == 2
    await fillword(player)
    assert await round_trips(player.tap_cells(STOP[:1])) == 2


async def test_winning_the_daily_takes_five(world, round_trips):
    player = world.player()
    await player.say("/daily")
    assert await round_trips(player.win()) == 5


async def test_a_guess_and_a_win_in_a_group_take_two_and_a_plain_word_one(world, round_trips):
    ann, bob, cat = club = Club(world)
    club.group.privacy_mode = False
    await club.wordle(ann)
    assert await round_trips(club.say(bob, "hello")) == 1
    assert await round_trips(club.say(bob, "hello there")) == 0
    assert await round_trips(club.say(bob, "/guess crane")) == 2
    assert await round_trips(club.say(cat, "/guess plant")) == 2
