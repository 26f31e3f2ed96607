"""Keep turns apart by chat, and address messages to a chat and topic."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

MOMENT = sa.DateTime(timezone=True)
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
AUTOINCREMENT = {"sqlite_autoincrement": True}

outbox = sa.table(
    "outbox",
    sa.column("id"),
    sa.column("subject"),
    sa.column("message_id"),
    sa.column("payload", sa.JSON),
)


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "waiting_updates",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("update_id", sa.BigInteger(), nullable=False, unique=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("arrived_at", MOMENT, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "unreachable",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("since", MOMENT, nullable=False),
    )
    replace_schedule("chores", "jobs")
    op.add_column("players", sa.Column("tap", sa.JSON()))
    op.add_column("players", sa.Column("question", sa.JSON()))
    op.alter_column("posts", "topic", new_column_name="subject")

    with op.batch_alter_table("rounds") as rounds:
        rounds.drop_constraint("uq_rounds_player_id_day", type_="unique")
        rounds.create_unique_constraint("uq_rounds_player_id_day_slot", ["player_id", "day", "slot"])
    if op.get_bind().dialect.name == "postgresql":
        op.execute("DROP SEQUENCE rounds_id_seq, leagues_id_seq CASCADE")
    else:
        for table in ("rounds", "leagues"):
            with op.batch_alter_table(table) as batch:
                batch.create_primary_key(f"pk_{table}", ["id"])

    op.alter_column("outbox", "topic", new_column_name="subject")
    for name in ("topic", "message_id", "holder"):
        op.add_column("outbox", sa.Column(name, sa.BigInteger()))
    op.add_column("outbox", sa.Column("attachment", sa.LargeBinary()))
    op.add_column("outbox", sa.Column("timed_at", MOMENT))
    op.execute("UPDATE outbox SET timed_at = created_at")
    with op.batch_alter_table("outbox", table_kwargs=AUTOINCREMENT) as batch:
        batch.alter_column("timed_at", nullable=False)
        batch.drop_column("claimed")
    for row in op.get_bind().execute(sa.select(outbox)).all():
        subject = None if (row.subject or "").startswith("message:") else row.subject
        converted = {"subject": subject, "message_id": row.payload.get("message_id")}
        op.get_bind().execute(
            outbox.update().where(outbox.c.id == row.id).values(**converted, payload=view_of(row.payload))
        )


def view_of(call: dict[str, Any]) -> dict[str, Any]:
    """The outbox held a call's parameters, and now holds a view's fields."""
    job = call.get("job")
    view = {
        "text": call.get("text"),
        "keyboard": call.get("reply_markup", {}).get("inline_keyboard"),
        "effect": call.get("message_effect_id"),
        "job": job and {"name": "advice" if "sheet" in job else "review", **job},
    }
    return {name: value for name, value in view.items() if value}


def replace_schedule(old: str, new: str) -> None:
    op.drop_table(old)
    op.create_table(
        new, sa.Column("name", sa.Text(), primary_key=True), sa.Column("due_at", MOMENT, nullable=False)
    )


def downgrade() -> None:
    """For development: unsent messages are dropped. Operators go back by restoring a backup."""
    op.execute("DELETE FROM outbox")
    with op.batch_alter_table("outbox", table_kwargs=AUTOINCREMENT) as batch:
        for name in ("topic", "message_id", "holder", "attachment", "timed_at"):
            batch.drop_column(name)
        batch.add_column(sa.Column("claimed", sa.Boolean(), nullable=False))
    for table in ("outbox", "posts"):
        op.alter_column(table, "subject", new_column_name="topic")
    with op.batch_alter_table("rounds") as rounds:
        rounds.drop_constraint("uq_rounds_player_id_day_slot", type_="unique")
        rounds.create_unique_constraint("uq_rounds_player_id_day", ["player_id", "day"])
    for table in ("rounds", "leagues"):
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"CREATE SEQUENCE {table}_id_seq OWNED BY {table}.id")
            op.alter_column(table, "id", server_default=sa.text(f"nextval('{table}_id_seq')"))
        else:
            with op.batch_alter_table(table, recreate="always", table_kwargs=AUTOINCREMENT):
                pass
    op.drop_column("players", "question")
    op.drop_column("players", "tap")
    replace_schedule("jobs", "chores")
    for table in ("unreachable", "waiting_updates", "chats"):
        op.drop_table(table)
