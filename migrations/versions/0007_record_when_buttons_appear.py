"""Record when buttons appear, whose update led to a message, and which comments it belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

COLUMNS = [
    ("outbox", "thread", sa.BigInteger),
    ("outbox", "player_id", sa.BigInteger),
    ("outbox", "new_buttons", sa.Text),
    ("posts", "layout", sa.Text),
]


def upgrade() -> None:
    for table, name, kind in COLUMNS:
        op.add_column(table, sa.Column(name, kind))
    op.create_table(
        "new_buttons",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger, nullable=False),
        sa.Column("player_id", sa.BigInteger),
        sa.Column("layout", sa.Text, nullable=False),
        sa.Column("shown_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Index("ix_new_buttons_chat_id_message_id", "chat_id", "message_id"),
        sqlite_autoincrement=True,
    )


def downgrade() -> None:
    op.drop_table("new_buttons")
    for table, name, _ in COLUMNS:
        op.drop_column(table, name)
