"""Real processes on PostgreSQL, under every fault that the promises name. `make faults` is the long run.

The seed fixes the players' choices and the order of faults. Puzzles and timing differ from run to run.
"""

import asyncio
import json
import os
import shutil
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import asyncpg
import pytest

from tests.operations.balancer import balancing
from tests.operations.duel_model import Duellists
from tests.operations.forked import ForkedBot
from tests.operations.group_model import Friends
from tests.operations.model import POISON, Player, query
from tests.operations.replicas import SECRET
from tests.operations.waiting import PATIENCE, until
from tests.support.disks import filled, small_disk
from tests.support.postgres import PASSWORD, free_port
from tests.support.world import TOKEN
from wordgames.demo import faults
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram

UPDATES = int(os.environ.get("FAULT_UPDATES", 300))
KILLS = int(os.environ.get("FAULT_KILLS", 2))
SEED = int(os.environ.get("FAULT_SEED", 1))
TYPISTS, TAPPERS, GROUPS, DUELS = 9, 3, 3, 1
API_FAULTS = [faults.flood_wait(1), faults.server_error(), faults.html_502(), faults.lost_reply()]

TRAP = f"""
CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'poisoned'; END $$;
CREATE TRIGGER trap BEFORE UPDATE ON rounds FOR EACH ROW
WHEN (NEW.state::jsonb -> 'guesses' ?| ARRAY{list(POISON.values())}) EXECUTE FUNCTION trap()
"""
BLOCKED = "SELECT count(*) FROM pg_locks WHERE relation = 'rounds'::regclass AND NOT granted"


class CountingTelegram(Telegram):
    def __init__(self):
        super().__init__(TOKEN, history=100_000)
        self.struck = Counter()

    def spoil(self, method, faults):
        """Not while earlier faults wait: the bot backs off, so they would pile up into an endless outage."""
        if all(planned.method != method.lower() for planned in self._faults):
            for fault in faults:
                self.fail(method, fault)

    def take_fault(self, method, chat_id):
        if fault := super().take_fault(method, chat_id):
            self.struck[fault] += 1
        return fault


class Storm:
    """Lets the players go on in waves, and strikes in the middle of each."""

    def __init__(self, telegram, postgres, url, replicas, players, disk):
        self.telegram, self.postgres, self.url = telegram, postgres, url
        self.replicas, self.players, self.disk = replicas, players, disk
        self.random = Random(SEED)
        self.restarts = max(1, KILLS // 6)
        self.outages = [self.restart_database, self.lock_a_table, *([self.fill_the_disk] if disk else [])]
        self.wave = UPDATES // (KILLS + self.restarts * len(self.outages)) + 1
        self.allowed = 0
        self.over = False

    @property
    def sent(self):
        return sum(len(player.sent) for player in self.players)

    async def rage(self):
        kills = [(self.kill_inside_a_transaction, self.kill_at_random)[n % 2] for n in range(KILLS)]
        strikes = kills + self.outages * self.restarts
        self.random.shuffle(strikes)
        for strike in strikes:
            for method in ("sendMessage", "editMessageText", "getUpdates"):
                self.telegram.spoil(method, self.random.sample(API_FAULTS, len(API_FAULTS)))
            await strike()
            await self.telegram.drained(PATIENCE)
            assert all(replica.alive for replica in self.replicas)
        self.over = True

    async def play(self, game):
        while not self.over or self.sent < UPDATES:
            await (game() if self.over or self.sent < self.allowed else asyncio.sleep(0.05))

    async def kill_inside_a_transaction(self):
        """Updates are received and cannot commit: one that was acknowledged by now would be lost."""
        blocker = await asyncpg.connect(self.url)
        try:
            await blocker.execute("BEGIN; LOCK rounds IN SHARE MODE")
            self.allowed = self.sent + self.wave
            await until(lambda: blocker.fetchval(BLOCKED))
            await asyncio.sleep(0.5)
            victim = self.random.choice(self.replicas)
            await victim.kill()
        finally:
            await blocker.close()
        await victim.start()

    async def kill_at_random(self):
        await self.mid_wave()
        victim = self.random.choice(self.replicas)
        await victim.kill()
        await victim.start()

    async def restart_database(self):
        await self.mid_wave()
        await asyncio.to_thread(self.postgres.stop, self.random.choice(["immediate", "fast"]))
        try:
            await asyncio.sleep(self.random.uniform(0.5, 2 * self.restarts))
        finally:
            await asyncio.to_thread(self.postgres.start)

    async def lock_a_table(self):
        await self.mid_wave()
        blocker = await asyncpg.connect(self.url)
        try:
            await blocker.execute(f"BEGIN; LOCK {self.random.choice(['rounds', 'outbox', 'chats'])}")
            await self.until_unhealthy()
            await asyncio.sleep(4 * (self.restarts - 1))
        finally:
            await blocker.close()

    async def fill_the_disk(self):
        async def all_sent():
            return not await query(self.url, "SELECT 1 FROM outbox LIMIT 1")

        # An empty table that is vacuumed has no page left, so the next reply needs a new one.
        while await query(self.url, "SELECT 1 WHERE pg_relation_size('outbox') > 0"):
            await until(all_sent)
            await query(self.url, "VACUUM FULL outbox")
        with filled(self.disk):
            self.allowed = self.sent + self.wave
            await self.until_unhealthy()
            await asyncio.sleep(2 * self.restarts)

    async def until_unhealthy(self):
        async def unhealthy():
            return not all([await replica.healthy() for replica in self.replicas])

        await until(unhealthy)

    async def mid_wave(self):
        moment = self.sent + self.wave * self.random.uniform(0.2, 0.8)
        self.allowed = self.sent + self.wave

        async def reached():
            return self.sent >= moment

        await until(reached)


@pytest.fixture
def disk(postgres, postgres_url):
    """A small disk that the database's tables are moved to. None where it cannot be mounted."""
    name = postgres_url.rpartition("/")[2]
    with tempfile.TemporaryDirectory() as folder, small_disk(folder, 64) as mounted:
        if not mounted:
            yield None
            return
        tables = Path(folder, "tables")
        tables.mkdir()
        shutil.chown(tables, postgres.data.owner())
        postgres.sql(f"CREATE TABLESPACE {name} LOCATION '{tables}'")
        postgres.sql(f"ALTER DATABASE {name} SET TABLESPACE {name}")
        yield Path(folder)
        postgres.sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        postgres.sql(f"ALTER DATABASE {name} SET TABLESPACE pg_default")
        postgres.sql(f"DROP TABLESPACE {name}")


@pytest.mark.parametrize("mode", ["polling", "webhook"])
async def test_every_move_counts_once_and_in_order_and_every_reply_arrives(
    mode, postgres, postgres_url, dictionaries, tmp_path, disk
):
    started, telegram, port = time.monotonic(), CountingTelegram(), free_port()
    postgres.sql(TRAP, postgres_url.rpartition("/")[2])
    words = dictionaries.lexicons["en"].answers
    players = [
        Player(telegram, 1000 + n, Random(f"{SEED} {n}"), postgres_url, words)
        for n in range(TYPISTS + TAPPERS)
    ]
    groups = [
        Friends(telegram, 2000 + 10 * n, Random(f"{SEED} g{n}"), postgres_url, words) for n in range(GROUPS)
    ]
    duels = [
        Duellists(telegram, 3000 + 10 * n, Random(f"{SEED} d{n}"), postgres_url, words) for n in range(DUELS)
    ]
    async with AsyncExitStack() as stack:
        settings = {
            "bot_token": TOKEN,
            "telegram_api_url": await stack.enter_async_context(serve(telegram)),
            "database_url": postgres_url,
            "bot_mode": mode,
            "public_url": f"http://127.0.0.1:{port}",
            "webhook_secret": SECRET,
            "log_format": "json",
            "log_level": "debug",
        }
        replicas = [ForkedBot(tmp_path, **settings) for _ in range(1 if mode == "polling" else 2)]
        await stack.enter_async_context(balancing(port, [replica.url for replica in replicas]))
        async with asyncio.TaskGroup() as starts:
            for replica in replicas:
                starts.create_task(stack.enter_async_context(replica))

        storm = Storm(telegram, postgres, postgres_url, replicas, players + groups + duels, disk)
        async with asyncio.TaskGroup() as group:
            group.create_task(storm.rage())
            for n, player in enumerate(players):
                group.create_task(storm.play(player.play_wordle if n < TYPISTS else player.play_fillword))
            for friends in groups + duels:
                group.create_task(storm.play(friends.play))

        async def all_sent():
            return not await query(
                postgres_url, "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM waiting_updates LIMIT 1"
            )

        await telegram.drained(PATIENCE)
        await until(all_sent)

    for player in players + groups + duels:
        await player.check()
    assert telegram.rejections == []

    def total(name):
        return sum(getattr(player, name) for player in players)

    assert set(telegram.struck) == set(API_FAULTS)
    assert min(total("invalid"), total("poisoned"), total("repeated_updates")) > 0

    log = "".join(replica.log for replica in replicas)
    records = [json.loads(line) for line in log.splitlines()]
    assert any("poisoned" in record.get("exc_info", "") for record in records)
    assert not disk or "No space left on device" in log
    assert [secret for secret in (TOKEN.partition(":")[2], SECRET, PASSWORD) if secret in log] == []

    print(
        f"\n{mode}, seed {SEED}, {time.monotonic() - started:.0f} s: {storm.sent} updates "
        f"({total('invalid')} invalid, {total('poisoned')} raising) and {total('repeated_updates')} repeats, "
        f"{KILLS} kills, {storm.restarts} of each of {[it.__name__ for it in storm.outages]}, "
        f"{telegram.struck.total()} Bot API faults; {sum(len(it.games) for it in groups)} group games; "
        f"{sum(len(it.games) for it in duels)} duels; "
        f"{sum(len(player.games) for player in players)} games, {total('points')} points, "
        f"{sum(len(player.expected) for player in players)} replies, {total('repeated_replies')} sent twice"
    )
