"""/admin's screens with ten times the players and rounds, and an announcement to 20,000 across `kill -9`."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import text

from tests.support.postgres import throw_away_postgres
from tests.support.processes import BotProcess
from tests.support.turns import begin
from tests.support.world import ADMIN, World
from wordgames.bot.admin import obey
from wordgames.demo.users import User
from wordgames.jobs.admin import announce
from wordgames.paths import DICTIONARIES
from wordgames.services.admin import operating
from wordgames.services.dictionaries import Dictionaries, load_dictionaries
from wordgames.storage.machinery.database import Database
from wordgames.storage.tables import SHARDS
from wordgames.storage.upkeep.upgrading import migrate
from wordgames.views.site import Site

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
SIZES = (10_000, 100_000)
REPEATS = 25
AUDIENCE = 20_000
NEWS = "News"
SCREENS = (
    "",
    "day",
    "week",
    "month",
    "blockers",
    "players",
    "find player 1",
    "words",
    "feedback",
    "announce A",
)

PLAYERS = """
INSERT INTO players (id, name, language, seen_on, strict, high_contrast, anonymous, unlisted)
    WITH RECURSIVE n(id) AS (SELECT 1001 UNION ALL SELECT id + 1 FROM n WHERE id < 1000 + {players})
    SELECT id, 'Player ' || id, 'en', '2026-12-25', false, false, false, id % 100 = 0 FROM n;
INSERT INTO unreachable SELECT id, '2026-12-24 12:00:00' FROM players WHERE id % 10 = 1;
INSERT INTO opt_outs SELECT id FROM players WHERE id % 10 = 2
"""
THEIR_DOINGS = """
INSERT INTO name_keys SELECT id, lower(name) FROM players;
INSERT INTO bans SELECT id, '2026-12-24 12:00:00' FROM players WHERE unlisted;
INSERT INTO scores (player_id, month, points, reached_at)
    SELECT id, '2026-12-01', 10 + id % 997, '2026-12-24 12:00:00' FROM players;
INSERT INTO rounds (id, player_id, slot, kind, language, state, started_at, ended_at, size)
    SELECT id, id, 'wordle', 'wordle', 'en', '[]', '2026-12-24 12:00:00', '2026-12-24 12:00:00', 5
    FROM players;
INSERT INTO awards SELECT id, id, '2026-12-01', 25, '2026-12-24 12:00:00' FROM players;
INSERT INTO wanted_words SELECT 'en', 'w' || id, 1 + id % 7, 'awaited' FROM players WHERE id % 5 = 0;
INSERT INTO feedback
    SELECT id, id, 'anything', '', 'Hello', '2026-12-24 12:00:00', id % 20 = 0 FROM players WHERE id % 10 = 0
"""
# However many players there are, a period has at most one row for each name and shard.
COUNTERS = f"""
INSERT INTO counters SELECT '{{period}}', '{{start}}', '{{name}}', id - 1001, 1 FROM players
    WHERE id < 1001 + {SHARDS}
"""


async def fill(database: Database, script: str) -> None:
    for statement in script.split(";"):
        async with database.transaction() as db:
            await db.execute(text(statement))


async def populated(url: str, players: int) -> Database:
    await migrate(url)
    database, today = Database(url), NOW.date()
    await fill(database, f"{PLAYERS.format(players=players)}; {THEIR_DOINGS}")
    periods = {(it, it.start(today - timedelta(days))) for it in operating.Period for days in range(60)}
    for name in ("active", "new", "game:wordle"):
        await fill(
            database, ";".join(COUNTERS.format(period=it, start=day, name=name) for it, day in periods)
        )
    await fill(database, "ANALYZE")
    async with database.connection() as db:
        await operating.take_census(db, NOW)
    return database


async def timed(action: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await action()
    return 1000 * (time.perf_counter() - started)


async def screens(title: str, new_url: Callable[[], str], dictionaries: Dictionaries) -> None:
    databases = [await populated(new_url(), players) for players in SIZES]
    print(f"\n| {title}, ms | {SIZES[0]:,} players | {SIZES[1]:,} | Ratio |\n|---|---|---|---|")

    async def show(database: Database, order: str) -> None:
        async with database.connection() as db:
            turn = await begin(db, NOW, dictionaries, ADMIN, "Admin", "en")
            await obey(turn, Site("bot", admins=frozenset({ADMIN})), order)

    for order in SCREENS:
        runs = [
            [await timed(lambda it=it, order=order: show(it, order)) for it in databases]
            for _ in range(REPEATS)
        ]
        small, large = map(median, zip(*runs, strict=True))
        print(f"| /admin {order} | {small:.1f} | {large:.1f} | {large / small:.2f} |", flush=True)
    for database in databases:
        await database.close()


async def reply_time(user: User) -> float:
    async def ask() -> None:
        before = len(user.messages)
        user.send("/cancel")
        await user.until(lambda: len(user.messages) > before)

    times = []
    for _ in range(REPEATS):
        times.append(await timed(ask))
        await asyncio.sleep(0.33)
    return median(times)


async def announcement(url: str, folder: Path, dictionaries: Dictionaries) -> None:
    """A real process sends the first seconds and is killed. A test clock then skips the pauses."""
    await migrate(url)
    async with World(url, dictionaries) as world:
        world.clock.set(datetime.now(UTC))
        players = AUDIENCE * 10 // 8
        users = [world.telegram.user(1001 + number, "Player", "en") for number in range(players)]
        await fill(world.database, PLAYERS.format(players=players))
        admin, other = world.player(user_id=ADMIN), world.player(user_id=ADMIN + 1)
        for it in (other, admin):
            await it.say("/announcements off")
        await admin.say(f"/admin announce {NEWS}")
        await world.stop()

        async with BotProcess(folder, **world.settings):
            idle = await reply_time(other.user)
            await asyncio.sleep(2)
            admin.user.tap(admin.last, admin.button("Everyone")["callback_data"])
            started, busy = time.monotonic(), await reply_time(other.user)
            pace = sum(len(it.messages) for it in users) / (time.monotonic() - started)
        world.clock.advance(minutes=5)
        await world.start()
        while "Done" not in admin.last.text:
            world.clock.advance(seconds=1.1)
            await announce(world.app.backend)
            await world.settle()

    wanted = Counter(len(it.messages) for it in users if it.id % 10 not in (1, 2))
    unwanted = sum(len(it.messages) for it in users if it.id % 10 in (1, 2))
    print(
        f"\nAn announcement to {AUDIENCE:,}: {wanted[1]:,} got it once, {wanted[2]} twice "
        f"and {wanted[0]} never. "
        f"Of the {players - AUDIENCE:,} who had blocked the bot or opted out, {unwanted} got it.\n"
        f"It went at {pace:.0f} a second. A reply took {busy:.1f} ms meanwhile, and {idle:.1f} ms before."
    )


async def main() -> None:
    dictionaries = load_dictionaries(DICTIONARIES)
    with throw_away_postgres() as postgres, TemporaryDirectory() as folder:
        files = (f"sqlite:///{folder}/{players}.db" for players in SIZES)
        await screens("SQLite", lambda: next(files), dictionaries)
        await screens("PostgreSQL", postgres.create_database, dictionaries)
        await announcement(postgres.create_database(), Path(folder), dictionaries)


if __name__ == "__main__":
    asyncio.run(main())
