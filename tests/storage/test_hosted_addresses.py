"""Addresses as hosts hand them out, tried on a PostgreSQL that has TLS."""

import shutil

import pytest
from sqlalchemy import text

from tests.support.postgres import PASSWORD, find_binaries, throw_away_postgres
from tests.support.servers import certificate
from wordgames.errors import SetupError
from wordgames.storage.machinery.database import Database
from wordgames.storage.upkeep.upgrading import migrate


@pytest.fixture(scope="module")
def host(processes, tmp_path_factory):
    """Its certificate, for the name localhost, is `host.certificate`."""
    if not find_binaries():
        pytest.skip("PostgreSQL's initdb is not installed")
    with throw_away_postgres() as server:
        server.stop()
        server.certificate, key = certificate(tmp_path_factory.mktemp("tls"), "localhost")
        for file, name in ((server.certificate, "server.crt"), (key, "server.key")):
            shutil.chown(shutil.copy(file, server.data / name), server.data.stat().st_uid)
        with (server.data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        server.start()
        yield server


@pytest.fixture(autouse=True)
def no_own_authority(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("PGSSLROOTCERT", "PGSSLMODE", "PGCHANNELBINDING"):
        monkeypatch.delenv(name, raising=False)


def filled(form, server, name="localhost"):
    place = f"{name}:{server.port}/postgres"
    return form.format(at=f"wordgames:{PASSWORD}@{place}", place=place, password=PASSWORD)


async def ask(url, question="SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"):
    """Connects both ways that the bot does. By default, tells whether the connection is encrypted."""
    await migrate(url)
    database = Database(url)
    try:
        async with database.transaction() as db:
            return await db.scalar(text(question))
    finally:
        await database.close()


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://{at}?pgbouncer=true&connection_limit=1",
        "postgresql://{at}?schema=public",
        "postgresql://{at}?schema=public&pool_timeout=0&socket_timeout=5&sslaccept=accept_invalid_certs",
        "postgres://{at}?sslmode=require&supa=base-pooler.x",
        "postgres://{at}?workaround=supabase-pooler.vercel&pool_mode=transaction",
        "postgres://{at}?sslmode=require&uselibpqcompat=true&pool=true",
        "postgres://{at}?ssl=true",
        "postgres://{at}?sslmode=no-verify",
        "postgres://{at}?keepalives=1&keepalives_idle=30&gssencmode=disable&target_session_attrs=read-write",
        "postgresql://{at}?serverVersion=16&charset=utf8",
        "postgresql+psycopg2://{at}",
        "postgresql+psycopg://{at}?sslmode=require",
        "postgresql+asyncpg://{at}?ssl=require&prepared_statement_cache_size=0",
        "jdbc:postgresql://{place}?user=wordgames&password={password}&sslmode=require&prepareThreshold=0",
        "jdbc:postgresql://{place}?user=wordgames&password={password}&ssl=true&ApplicationName=games"
        "&sslfactory=org.postgresql.ssl.NonValidatingFactory&currentSchema=public&connectTimeout=10",
        "psql 'postgresql://{at}?sslmode=require'",
        '"postgresql://{at}"',
    ],
)
async def test_it_connects_with_encryption(host, form):
    assert await ask(filled(form, host)) is True


async def test_encryption_is_off_only_when_asked_and_never_falls_back(host, postgres):
    assert await ask(filled("postgres://{at}?ssl=false", host)) is False
    for wish in ("ssl=true", "ssl=1", "sslmode=no-verify", "sslmode=prefer&channel_binding=require"):
        with pytest.raises(SetupError, match="rejected SSL"):
            await migrate(f"{postgres.url('postgres')}?{wish}")


@pytest.mark.parametrize(
    "wish",
    [
        "sslmode=require&channel_binding=require",
        "channel_binding=require&sslmode=disable",
        "sslmode=require&channelBinding=require",
        "sslaccept=strict",
        "sslmode=verify-full",
    ],
)
async def test_the_certificate_and_its_name_are_checked(host, wish, monkeypatch):
    by_name, by_number = (filled(f"postgres://{{at}}?{wish}", host, it) for it in ("localhost", "127.0.0.1"))
    with pytest.raises(SetupError, match=r"(?s)certificate verify failed.+sslrootcert=FILE"):
        await migrate(by_name)

    own = f"&sslrootcert={host.certificate}"
    assert await ask(by_name + own) is True
    with pytest.raises(SetupError, match="mismatch"):
        await migrate(by_number + own)

    monkeypatch.setenv("SSL_CERT_FILE", str(host.certificate))
    assert await ask(by_name) is True
    with pytest.raises(SetupError, match="mismatch"):
        await migrate(by_number)


async def test_libpqs_variable_and_its_usual_file_count_too(host, monkeypatch, tmp_path):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(SetupError, match="certificate verify failed"):
        await migrate(filled("postgres://{at}", host))
    (tmp_path / ".postgresql").mkdir()
    shutil.copy(host.certificate, tmp_path / ".postgresql/root.crt")
    assert await ask(filled("postgres://{at}", host)) is True


@pytest.mark.parametrize("wish", ["channel_binding=required", "sslmod=require", "gssencmode=require"])
async def test_a_wish_that_cannot_be_met_is_named_and_not_dropped(host, wish):
    with pytest.raises(SetupError, match=wish.partition("=")[0]):
        await migrate(filled(f"postgres://{{at}}?{wish}", host))


@pytest.mark.parametrize(("wish", "name"), [("schema=Games", "Games"), ("currentSchema=words", "words")])
async def test_the_tables_go_in_the_schema_that_is_named(host, wish, name):
    host.sql(f'CREATE SCHEMA "{name}"')
    url = filled(f"postgres://{{at}}?{wish}", host)
    assert await ask(url, "SELECT current_schema() FROM alembic_version") == name


async def test_a_host_after_the_question_mark_wins(host):
    assert await ask(filled("postgres://{at}?host=127.0.0.1", host, "127.0.0.2")) is True
