"""Every screen of the real bot, beside the same with ten times the players, groups, rounds and dates."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from statistics import median

import aiohttp

from benchmarks.crowd import HISTORY, say
from benchmarks.scenarios import say_in
from benchmarks.standings import CROWD
from benchmarks.standings import HISTORY as OWN_HISTORY
from tests.support.groups import Club
from tests.support.postgres import Postgres, throw_away_postgres
from tests.support.world import World
from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import Dictionaries, load_dictionaries
from wordgames.storage.upkeep.upgrading import migrate

REPEATS = 15
PRIVATE = (
    "/start",
    "/today",
    "/daily",
    "/top",
    "/top daily",
    "/stats",
    "/archive",
    "/daily 2026-06-01",
    "/league",
)
IN_A_GROUP = ("/board", "/top", "/top daily", "/daily")
IN_THE_APP = ("home", "stats", "top", "archive", "archive?month=2026-06")

GROUPS = """
INSERT INTO groups (id, chat_id, language, plain_words)
    SELECT -n, -n, 'en', false FROM generate_series(1, {groups}) n;
INSERT INTO group_members SELECT id, n - id * 5, 'Player', true FROM groups, generate_series(1, 5) n;
INSERT INTO group_rounds (id, group_id, topic, kind, language, state, seats, started_at, moved_at, ended_at)
    SELECT player_id, group_id, 0, 'wordle', 'en', '[]', '[]', now(), now(), now() FROM group_members;
INSERT INTO group_awards SELECT id, 0, group_id, id, '2026-12-01', 25, now() FROM group_rounds;
"""
DATES = """
INSERT INTO daily_puzzles
    SELECT language, date '2026-12-24' - n, 'wordle',
           '{{"answer": "crane", "guesses": [], "strict": false}}', n
    FROM generate_series(1, {dates}) n, unnest(ARRAY['en', 'ru']) language;
"""

Screens = dict[str, Callable[[], Awaitable[object]]]


def fill(postgres: Postgres, name: str, scale: int) -> None:
    for script in (
        CROWD.format(players=10_000 * scale),
        HISTORY.format(rounds=20_000 * scale),
        GROUPS.format(groups=1_000 * scale),
        DATES.format(dates=365 * scale),
        *(OWN_HISTORY.format(player=player) for player in (1, 2, 3)),
        "VACUUM ANALYZE",
    ):
        postgres.sql(script, name)


@asynccontextmanager
async def bot(
    postgres: Postgres, dictionaries: Dictionaries, scale: int
) -> AsyncIterator[tuple[World, Screens]]:
    """Three players with a year of Dailies each share a league and a group. The first of them looks."""
    url = postgres.create_database()
    await migrate(url)
    fill(postgres, url.rpartition("/")[2], scale)
    async with World(url, dictionaries) as world, aiohttp.ClientSession(raise_for_status=True) as http:
        first, *_others = players = [world.player(user_id=number) for number in (1, 2, 3)]
        await first.say("/league new")
        await first.say("Friends")
        club = Club(world)
        await club.wordle(club.members[0])
        card = await club.say(club.members[0], "/daily")
        for player in players:
            club.group.join(player.user)
            await player.press("Join", card)

        async def get(path: str) -> None:
            headers = {"Authorization": f"tma {first.user.init_data()}"}
            async with http.get(f"{world.public_url}/api/{path}", headers=headers) as answer:
                await answer.read()

        yield (
            world,
            {it: partial(say, first.user, it) for it in PRIVATE}
            | {f"Group: {it}": partial(say_in, club.group, first.user, it) for it in IN_A_GROUP}
            | {f"App: {it}": partial(get, it) for it in IN_THE_APP},
        )


async def timed(world: World, screen: Callable[[], Awaitable[object]]) -> float:
    # Past every flood limit.
    world.clock.advance(seconds=10)
    started = time.perf_counter()
    await screen()
    milliseconds = 1000 * (time.perf_counter() - started)
    await world.settle()
    return milliseconds


async def main() -> None:
    dictionaries = load_dictionaries(DICTIONARIES)
    with throw_away_postgres() as postgres:
        async with bot(postgres, dictionaries, 1) as small, bot(postgres, dictionaries, 10) as large:
            print("| Screen | Small, ms | Ten times, ms | Ratio |\n|---|---|---|---|")
            for name in small[1]:
                runs = [
                    [await timed(world, screens[name]) for world, screens in (small, large)]
                    for _ in range(REPEATS)
                ]
                before, after = map(median, zip(*runs, strict=True))
                print(f"| {name} | {before:.1f} | {after:.1f} | {after / before:.2f} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
