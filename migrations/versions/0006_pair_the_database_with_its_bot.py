"""Pair the database with its bot."""

import sqlalchemy as sa
from alembic import context, op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    paired_bot = op.create_table(
        "paired_bot",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), autoincrement=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    if context.config.attributes["found_revision"]:
        op.bulk_insert(paired_bot, [{"id": 0, "username": ""}])


def downgrade() -> None:
    op.drop_table("paired_bot")
