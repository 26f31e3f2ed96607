"""Every screen of the real bot, beside the same with ten times the players, groups, duels and weeks."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from statistics import median

import aiohttp

from benchmarks.crowd import HISTORY, say
from benchmarks.scenarios import say_in
from benchmarks.standings import CROWD
from tests.support.chat import GRID
from tests.support.friends import found, on_card
from tests.support.groups import Club
from tests.support.postgres import Postgres, throw_away_postgres
from tests.support.world import World
from wordgames.engine.wordle import Wordle
from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import Dictionaries, load_dictionaries
from wordgames.storage.upkeep.upgrading import migrate

REPEATS = 41
PRIVATE = (
    "/start",
    "/today",
    "/daily",
    "/top",
    "/top daily",
    "/stats",
    "/archive",
    "/daily 2026-11-01",
    "/league",
    "/duels",
    "/start d_1",
)
IN_A_GROUP = ("/board", "/top", "/top daily", "/daily")
IN_THE_APP = ("home", "stats", "top", "archive", "archive?month=2026-11", "duels", "friends")
TABLES = ("week", "last", "month")
FRIENDS = 5

GROUPS = """
INSERT INTO groups (id, chat_id, language, plain_words)
    SELECT -n, -n, 'en', false FROM generate_series(1, {groups}) n;
INSERT INTO group_members SELECT id, n - id * 5, 'Player' FROM groups, generate_series(1, 5) n;
INSERT INTO circles SELECT id, 'Group', NULL, id, '2026-12-21' FROM groups;
INSERT INTO circle_members (circle_id, player_id, joined_at, hears_finale)
    SELECT group_id, player_id, now(), true FROM group_members WHERE player_id > {friends};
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
# The friends have played both puzzles of every date.
WEEKS = """
INSERT INTO rounds (id, player_id, slot, kind, language, state, day, started_at, ended_at, size, won, effort,
                    closes_at, seconds, stars)
    SELECT 10000000 + row_number() OVER (), player, slot, kind, 'en', state::json,
           day, day, day, 5, n % 7 > 0, 1 + n % 6, day + interval '25 hours', 60, n % 7 * 5 / 6
    FROM generate_series(1, {friends}) player, generate_series(1, 7 * {weeks}) n,
         date(date '2026-12-25' - n) day,
         (VALUES ('daily', 'wordle', '{wordle}'), ('unranked-fillword', 'fillword', '{fillword}'))
         AS puzzles (slot, kind, state);
"""
CROWNS = """
INSERT INTO crowns SELECT id, 1 + n % {friends}, date '2026-12-21' - 7 * n
    FROM circles, generate_series(1, {weeks}) n
    WHERE id IN (SELECT circle_id FROM circle_members WHERE player_id = 1);
UPDATE circle_members SET joined_at = '2020-01-01';
ANALYZE;
"""
# The first two friends have fought one each day. Other players have a hundred times as many.
DUELS = """
CREATE TEMPORARY TABLE fought AS
    SELECT to_hex(n) AS token,
           CASE WHEN n <= 7 * {weeks} THEN 1 ELSE 10 + n % ({players} - 10) END AS starter,
           timestamptz '2026-12-25' - (1 + (n - 1) % (7 * {weeks})) * interval '1 day' AS at
    FROM generate_series(1, 707 * {weeks}) n;
INSERT INTO duels (token, language, kind, state, created_at, closes_at, starter_id, version)
    SELECT token, 'en', 'wordle', '{wordle}', at, at + interval '1 day', starter, 0 FROM fought;
INSERT INTO duel_players (duel, player_id, seated_at, invited, told)
    SELECT token, starter + seat, at, false, true FROM fought, generate_series(0, 1) seat;
INSERT INTO rounds (id, player_id, slot, kind, language, state, duel, started_at, ended_at, size, won, effort,
                    closes_at, seconds, stars)
    SELECT 20000000 + row_number() OVER (), player_id, 'duel:' || duel, 'wordle', 'en', '{wordle}', duel,
           seated_at, seated_at, 5, true, 1, seated_at + interval '1 day', 60 + player_id % 2, 5
    FROM duel_players;
"""
STATES = {
    "wordle": json.dumps(Wordle("crane", ("crane",)).state()),
    "fillword": json.dumps(replace(GRID, found=GRID.paths).state()),
}

Screens = dict[str, Callable[[], Awaitable[object]]]


def sizes(scale: int) -> dict[str, int]:
    small = {"players": 10_000, "rounds": 20_000, "groups": 1_000, "dates": 365, "weeks": 10}
    return {name: size * scale for name, size in small.items()} | {"friends": FRIENDS}


@asynccontextmanager
async def bot(
    postgres: Postgres, dictionaries: Dictionaries, scale: int
) -> AsyncIterator[tuple[World, Screens]]:
    """The friends share a league and a group. The first of them looks."""
    url = postgres.create_database()
    await migrate(url)
    name = url.rpartition("/")[2]
    for script in (CROWD, HISTORY, GROUPS, DATES, WEEKS, DUELS, "VACUUM ANALYZE"):
        postgres.sql(script.format(**sizes(scale), **STATES), name)
    async with World(url, dictionaries) as world, aiohttp.ClientSession(raise_for_status=True) as http:
        first, *others = players = [world.player(user_id=number + 1) for number in range(FRIENDS)]
        await found(first, members=others)
        club = Club(world, users=[it.user for it in players])
        await club.wordle(first)
        await on_card(club)
        postgres.sql(CROWNS.format(**sizes(scale)), name)
        league = postgres.sql("SELECT id FROM circles WHERE token IS NOT NULL", name).strip()

        async def get(path: str) -> None:
            headers = {"Authorization": f"tma {first.user.init_data()}"}
            async with http.get(f"{world.public_url}/api/{path}", headers=headers) as answer:
                await answer.read()

        yield (
            world,
            {it: partial(say, first.user, it) for it in PRIVATE}
            | {f"Group: {it}": partial(say_in, club.group, first.user, it) for it in IN_A_GROUP}
            | {f"App: {it}": partial(get, it) for it in IN_THE_APP}
            | {f"App: a league's {it}": partial(get, f"friends/{league}?table={it}") for it in TABLES},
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
