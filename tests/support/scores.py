"""The leaderboard, checked against a plain count of the awards."""

from collections import Counter
from itertools import product

from sqlalchemy import select

from wordgames.storage import tables
from wordgames.storage.standings import scores


async def assert_scores_add_up(database):
    async with database.transaction() as db:
        unlisted = set(await db.scalars(select(tables.players.c.id).where(tables.players.c.unlisted)))
        awards = (await db.execute(select(tables.awards, tables.rounds.c.slot).join(tables.rounds))).all()
        months = {*await db.scalars(select(tables.score_counts.c.month)), *(it.month for it in awards)}
        for month, daily in product(months, (False, True)):
            sums = Counter()
            for award in awards:
                if (
                    award.month == month
                    and award.player_id not in unlisted
                    and (award.slot == "daily" or not daily)
                ):
                    sums[award.player_id] += award.points
            assert {it.player_id: it.points for it in await scores.leaders(db, month, 10_000, daily)} == sums
            for points in {0, *sums.values()}:
                above = sum(other > points for other in sums.values())
                assert await scores.players_above(db, month, points, daily) == above
