"""Runs migrations on the connection that `wordgames` hands over, or on DATABASE_URL under `alembic`."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from wordgames.settings import load_settings
from wordgames.storage.machinery import address
from wordgames.storage.tables import metadata
from wordgames.storage.upkeep import maintenance


def run(connection: Connection) -> None:
    context.configure(connection, target_metadata=metadata, render_as_batch=True)
    # For a migration that must tell an earlier release's database from one that is being built.
    context.config.attributes["found_revision"] = context.get_context().get_current_revision()
    context.run_migrations()


async def connect_and_run() -> None:
    url = address.parse(load_settings().database_url.get_secret_value())
    if (file := address.file_of(url)) and not file.exists():
        file.touch(0o600)
    async with maintenance.transaction(url, writing=True) as db:
        await db.run_sync(run)


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
