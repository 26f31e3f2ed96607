"""Replicas' clocks differ a little, so a turn may still be in a day that another has left."""

from datetime import UTC, datetime, timedelta

from wordgames.engine.daily import GRACE
from wordgames.services.daily import puzzles
from wordgames.services.play import playing
from wordgames.storage.traffic import jobs

MIDNIGHT = datetime(2026, 12, 26, tzinfo=UTC)
SECOND = timedelta(seconds=1)


async def test_a_finished_daily_is_shown_again_after_its_attempt_was_pruned(database, turn_of):
    async with turn_of(1) as turn:
        finished = (await playing.give_up(turn, await puzzles.open_today(turn))).round
    async with database.transaction() as db:
        await jobs.prune(db, MIDNIGHT + GRACE + SECOND)
    async with turn_of(1, MIDNIGHT - SECOND) as turn:
        assert await puzzles.open_today(turn) == finished
