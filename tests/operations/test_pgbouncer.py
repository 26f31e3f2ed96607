"""PostgreSQL behind a real PgBouncer in transaction mode."""

import asyncio

import pytest
from sqlalchemy import select

from tests.releases.record import HERE
from tests.support.servers import certificate, pgbouncer
from tests.support.world import World
from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.machinery.database import Database
from wordgames.storage.upkeep import copying, schema, upgrading


async def test_copies_migrate_together_and_are_backed_up_and_restored_through_it(postgres, tmp_path):
    released = postgres.create_database()
    postgres.sql((HERE / "1.0.0/postgres.sql").read_text(encoding="utf-8"), released.rpartition("/")[2])
    async with pgbouncer(postgres) as pooled:
        new, backup = pooled(postgres.create_database()), address.of_file(tmp_path / "backup.db")
        for url in (pooled(released), new):
            await asyncio.gather(*(upgrading.migrate(url) for _ in range(4)))
        await copying.copy(address.parse(pooled(released)), backup)
        await copying.copy(backup, address.parse(new))
        assert await schema.examine(address.parse(new)) == schema.Contents(schema.revisions()[0], players=4)


async def test_players_play_at_once_through_it_across_a_restart(postgres, postgres_url, dictionaries, caplog):
    async def play(player):
        for command in ("/wordle 5", "/fillword easy", "/daily"):
            await player.say(command)
            await player.win()

    async with pgbouncer(postgres) as pooled, World(postgres_url, dictionaries) as world:
        world.settings["database_url"] = pooled(postgres_url)
        for _ in range(2):
            await world.restart()
            players = [world.player() for _ in range(4)]
            await asyncio.gather(*map(play, players))
        assert "— 110" in (await players[0].say("/top")).text
        assert await world.sql("SELECT points FROM scores") == [(110,)] * 8
    assert [it.getMessage() for it in caplog.records if it.levelname in ("WARNING", "ERROR")] == []


async def test_sslrootcert_system_trusts_the_systems_authorities_and_checks_the_name(
    postgres, postgres_url, tmp_path, monkeypatch
):
    trusted, key = certificate(tmp_path, "localhost")
    tls = {"client_tls_sslmode": "require", "client_tls_cert_file": trusted, "client_tls_key_file": key}
    async with pgbouncer(postgres, **tls) as pooled:
        by_number = f"{pooled(postgres_url)}?sslmode=verify-full&sslrootcert=system"
        by_name = by_number.replace("127.0.0.1", "localhost")
        with pytest.raises(SetupError, match="certificate verify failed"):
            await upgrading.migrate(by_name)

        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        with pytest.raises(SetupError, match="mismatch"):
            await upgrading.migrate(by_number)
        await upgrading.migrate(by_name)
        database = Database(by_name)
        async with database.transaction() as db:
            assert await db.scalar(select(1)) == 1
        await database.close()
