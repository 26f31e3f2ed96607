"""Give a group's rounds the form of private ones, and fill in what earlier releases left out of JSON."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

JSON = sa.JSON(none_as_null=True)
Row = dict[str, Any]

# Release 1.0.0 had no themes.
ADD_THEME = {
    "postgresql": """
        UPDATE {table} SET state = (state::jsonb || jsonb_build_object('theme', NULL))::json
        WHERE kind = 'fillword' AND state -> 'theme' IS NULL""",
    "sqlite": """
        UPDATE {table} SET state = json_set(state, '$.theme', NULL)
        WHERE kind = 'fillword' AND json_type(state, '$.theme') IS NULL""",
}


def rewrite(table: str, columns: list[str], where: str, change: Callable[[Any], Row]) -> None:
    """For the few rows that `where` picks. `columns` hold JSON."""
    rows = sa.table(table, sa.column("id", sa.BigInteger), *(sa.column(it, JSON) for it in columns))
    connection = op.get_bind()
    for row in connection.execute(sa.select(rows).where(sa.text(where))).all():
        connection.execute(rows.update().where(rows.c.id == row.id).values(change(row)))


def seated(row: Any) -> Row:
    """Who made which move leaves the game's state. A selection is not worth keeping."""
    state = dict(row.state)
    authors = state.pop("authors", None) or state.pop("finders", None) or []
    state.pop("selections", None)
    unmoved = {"selection": [], "selected_at": 0, "nudged": False}
    seats = [{"player_id": player_id, "name": name, **unmoved} for player_id, name in row.seats]
    return {"state": state, "seats": seats, "authors": authors}


def unseated(row: Any) -> Row:
    state = row.state | {"authors": row.authors, "finders": row.authors, "selections": []}
    return {"state": state, "seats": [[it["player_id"], it["name"]] for it in row.seats]}


def whole_sheet(sheet: Row) -> Row:
    return {"fixing": None, "refused": [], **sheet}


def whole_solving(row: Any) -> Row:
    return {"solving": row.solving and whole_sheet(row.solving)}


def whole_job(row: Any) -> Row:
    job = row.payload["job"]
    if job["name"] == "advice":
        job = {"player": None, **job, "sheet": whole_sheet(job["sheet"])}
    elif job["name"] == "review":
        job = {"challenge": False, "timed_out": False, **job}
    return {"payload": row.payload | {"job": job}}


def upgrade() -> None:
    op.execute("UPDATE players SET tap = NULL, question = NULL WHERE tap IS NOT NULL OR question IS NOT NULL")
    op.execute("UPDATE players SET prompt = 'levels ' || prompt WHERE prompt IN ('wordle', 'fillword')")
    op.execute("ALTER TABLE players RENAME COLUMN question TO confirmation")
    op.execute("ALTER TABLE players RENAME COLUMN invited_to TO offer")
    op.add_column("players", sa.Column("long_text_at", sa.DateTime(timezone=True)))
    rewrite("players", ["solving"], "solving IS NOT NULL", whole_solving)

    op.execute("UPDATE group_members SET tap = NULL")
    op.add_column("groups", sa.Column("confirmation", JSON))
    op.add_column("group_rounds", sa.Column("authors", sa.JSON, nullable=False, server_default="[]"))
    op.drop_column("group_rounds", "asked")
    rewrite("group_rounds", ["state", "seats", "authors"], "ended_at IS NULL", seated)

    dialect = op.get_bind().dialect.name
    for table in ("rounds", "daily_puzzles"):
        op.execute(ADD_THEME[dialect].format(table=table))
    job = "payload ->> 'job'" if dialect == "postgresql" else "json_extract(payload, '$.job')"
    rewrite("outbox", ["payload"], f"{job} IS NOT NULL", whole_job)


def downgrade() -> None:
    """For development."""
    rewrite("group_rounds", ["state", "seats", "authors"], "ended_at IS NULL", unseated)
    op.add_column("group_rounds", sa.Column("asked", JSON))
    op.drop_column("group_rounds", "authors")
    op.drop_column("groups", "confirmation")
    op.drop_column("players", "long_text_at")
    op.execute("UPDATE players SET tap = NULL, confirmation = NULL, prompt = NULL")
    op.execute("ALTER TABLE players RENAME COLUMN offer TO invited_to")
    op.execute("ALTER TABLE players RENAME COLUMN confirmation TO question")
