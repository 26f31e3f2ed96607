"""Add duels, and make each challenge one that has a setter."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

MOMENT = sa.DateTime(timezone=True)
OPEN_DUELS = "ended_at IS NULL AND duel IS NOT NULL"

UNPLAYED = {
    "postgresql": "json_build_object('answer', word, 'guesses', json_build_array(), 'strict', false)",
    "sqlite": "json_object('answer', word, 'guesses', json_array(), 'strict', json('false'))",
}
ANSWER = {"postgresql": "state ->> 'answer'", "sqlite": "json_extract(state, '$.answer')"}


def refers(target: str, ondelete: str = "CASCADE") -> sa.ForeignKey:
    return sa.ForeignKey(target, ondelete=ondelete)


def partial_index(name: str, table: str, columns: list[str], where: str, unique: bool = False) -> None:
    op.create_index(
        name, table, columns, unique=unique, postgresql_where=sa.text(where), sqlite_where=sa.text(where)
    )


def repoint_rounds(old: str, new: str) -> None:
    """From the table that the column `old` is named after to that of `new`."""
    op.drop_index(f"uq_rounds_{old}", "rounds")
    op.execute(f"ALTER TABLE rounds RENAME COLUMN {old} TO {new}")
    with op.batch_alter_table("rounds") as rounds:
        rounds.drop_constraint(f"fk_rounds_{old}", type_="foreignkey")
        rounds.create_foreign_key(f"fk_rounds_{new}", f"{new}s", [new], ["token"], ondelete="SET NULL")
    partial_index(f"uq_rounds_{new}", "rounds", [new, "player_id"], f"{new} IS NOT NULL", unique=True)


def upgrade() -> None:
    op.create_table(
        "duels",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("closes_at", MOMENT),
        sa.Column("setter_id", sa.BigInteger, refers("players.id")),
        sa.Column("starter_id", sa.BigInteger),
        sa.Column("rematch", sa.Text),
        sa.Column("group_id", sa.BigInteger, refers("groups.id", "SET NULL")),
        sa.Column("topic", sa.BigInteger),
        sa.Column("due_at", MOMENT),
        sa.Column("version", sa.Integer, nullable=False),
    )
    for columns in (["group_id"], ["setter_id", "created_at"], ["starter_id", "created_at"]):
        op.create_index(f"ix_duels_{'_'.join(columns)}", "duels", columns)
    op.create_table(
        "duel_players",
        sa.Column("duel", sa.Text, refers("duels.token"), primary_key=True),
        sa.Column("player_id", sa.BigInteger, refers("players.id"), primary_key=True, index=True),
        sa.Column("seated_at", MOMENT),
        sa.Column("invited", sa.Boolean, nullable=False),
        sa.Column("told", sa.Boolean, nullable=False),
        sa.Column("due_at", MOMENT),
    )
    for table in ("duels", "duel_players"):
        partial_index(f"ix_{table}_due", table, ["due_at"], "due_at IS NOT NULL")
    op.create_table(
        "duel_marks",
        sa.Column("duel", sa.Text, refers("duels.token"), primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
    )

    op.execute(
        "INSERT INTO duels (token, language, kind, state, created_at, setter_id, version) "
        f"SELECT token, language, 'wordle', {UNPLAYED[op.get_bind().dialect.name]}, created_at, author_id, 0 "
        "FROM challenges"
    )
    op.execute("INSERT INTO duel_marks SELECT token, mark FROM used_challenges")
    repoint_rounds("challenge", "duel")
    partial_index("ix_rounds_open_duels", "rounds", ["closes_at"], OPEN_DUELS)
    op.drop_table("used_challenges")
    op.drop_table("challenges")


def downgrade() -> None:
    """For development. Only challenges are kept."""
    op.create_table(
        "challenges",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("author_id", sa.BigInteger, refers("players.id"), nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_index("ix_challenges_author_id_created_at", "challenges", ["author_id", "created_at"])
    op.create_table(
        "used_challenges",
        sa.Column("token", sa.Text, refers("challenges.token"), primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
    )
    op.execute(
        f"INSERT INTO challenges SELECT token, setter_id, {ANSWER[op.get_bind().dialect.name]}, language, "
        "created_at FROM duels WHERE setter_id IS NOT NULL"
    )
    op.execute(
        "INSERT INTO used_challenges SELECT * FROM duel_marks WHERE duel IN (SELECT token FROM challenges)"
    )
    op.execute("DELETE FROM rounds WHERE slot LIKE 'duel%'")
    op.drop_index("ix_rounds_open_duels", "rounds")
    repoint_rounds("duel", "challenge")
    for table in ("duel_marks", "duel_players", "duels"):
        op.drop_table(table)
