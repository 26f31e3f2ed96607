import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.support.quick import takes_long
from wordgames.storage.machinery import address
from wordgames.storage.tables import metadata
from wordgames.storage.upkeep import maintenance
from wordgames.storage.upkeep.migrating import alembic_config
from wordgames.storage.upkeep.schema import revisions


@pytest.fixture
def run(database_url):
    """Calls a function with a connection, as a migration gets one."""

    async def run(function):
        async with maintenance.transaction(address.parse(database_url), writing=True) as db:
            return await db.run_sync(function)

    return run


def described(connection):
    """More than Alembic compares: primary keys and the conditions of partial indexes too."""
    inspector, schema = inspect(connection), {}
    for table in set(inspector.get_table_names()) - {"alembic_version"}:
        indexes = inspector.get_indexes(table)
        for index in indexes:
            index["dialect_options"] = {
                name: str(it) for name, it in index.get("dialect_options", {}).items()
            }
        schema[table] = [
            {
                it["name"]: (str(it["type"]), it["nullable"], it["default"])
                for it in inspector.get_columns(table)
            },
            inspector.get_pk_constraint(table),
            *(
                {it["name"]: it for it in named}
                for named in (
                    indexes,
                    inspector.get_foreign_keys(table),
                    inspector.get_unique_constraints(table),
                )
            ),
        ]
    return schema


@takes_long
async def test_every_migration_goes_up_down_and_up_again(run):
    def climb(connection):
        config, built = alembic_config(connection), described(connection)
        command.downgrade(config, "base")
        assert described(connection) == {}
        for _revision in ScriptDirectory.from_config(config).walk_revisions():
            below = described(connection)
            command.upgrade(config, "+1")
            command.downgrade(config, "-1")
            assert described(connection) == below
            command.upgrade(config, "+1")
        assert described(connection) == built

    await run(climb)


@takes_long
async def test_the_migrations_build_exactly_the_declared_tables(run):
    def compare(connection):
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        migrated = described(connection)
        assert set(migrated) == set(metadata.tables)
        command.downgrade(alembic_config(connection), "base")
        metadata.create_all(connection)
        assert migrated == described(connection)

    await run(compare)


def test_the_files_are_named_after_their_revisions_in_order():
    assert revisions() == [
        it.revision for it in ScriptDirectory.from_config(alembic_config()).walk_revisions()
    ]
