"""Replicas' clocks differ a little, so a turn may still be in a day that another has left."""

from datetime import UTC, datetime, timedelta

from wordgames.engine.daily import GRACE
from wordgames.services import daily, play
from wordgames.storage import jobs

MIDNIGHT = datetime(2026, 12, 26, tzinfo=UTC)
SECOND = timedelta(seconds=1)


async def test_a_finished_daily_is_shown_again_after_its_attempt_was_pruned(database, turn_of):
    async with turn_of(1) as turn:
        finished = (await play.give_up(turn, await daily.open_daily(turn))).round
    async with database.transaction() as db:
        await jobs.prune(db, MIDNIGHT + GRACE + SECOND)
    async with turn_of(1, MIDNIGHT - SECOND) as turn:
        assert await daily.open_daily(turn) == finished
