"""Running Alembic on a connection of ours."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from wordgames.paths import MIGRATIONS


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(connection: Connection, revision: str = "head") -> None:
    command.upgrade(alembic_config(connection), revision)


def forget_revision(connection: Connection) -> None:
    command.stamp(alembic_config(connection), "base")
