"""Add the archive, the Daily's own table, and reminders on the player's clock."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

PLAYER_COLUMNS = {
    "invited_to": sa.Text,
    "zone": sa.Text,
    "remind_time": sa.Time,
    "reminder_offered_on": sa.Date,
}
HAS_DAILY_POINTS = sa.text("daily_reached_at IS NOT NULL")

NUMBER_THE_PUZZLES = """
UPDATE daily_puzzles SET number = drawn.number
FROM (
    SELECT language, day, row_number() OVER (PARTITION BY language, kind ORDER BY day) AS number
    FROM daily_puzzles
) AS drawn
WHERE drawn.language = daily_puzzles.language AND drawn.day = daily_puzzles.day
"""
ADD_UP_DAILY_AWARDS = """
UPDATE scores SET daily_points = won.points, daily_reached_at = won.reached_at
FROM (
    SELECT awards.player_id, month, sum(points) AS points, max(awarded_at) AS reached_at
    FROM awards JOIN rounds ON rounds.id = awards.round_id
    WHERE slot = 'daily' GROUP BY awards.player_id, month
) AS won
WHERE won.player_id = scores.player_id AND won.month = scores.month
"""
COUNT_SCORES = """
INSERT INTO score_counts
SELECT month, {key}, CASE WHEN {points} < 1000 THEN player_id % 16 ELSE 0 END AS shard, count(*)
FROM scores WHERE {points} > 0 GROUP BY month, {points}, shard
"""


def upgrade() -> None:
    for name, kind in PLAYER_COLUMNS.items():
        op.add_column("players", sa.Column(name, kind))
    # With no zone, a reminder's time is read as UTC.
    postgres = op.get_bind().dialect.name == "postgresql"
    time = "CAST(remind_at AT TIME ZONE 'UTC' AS time)" if postgres else "substr(remind_at, 12)"
    op.execute(
        f"UPDATE players SET remind_time = {time}, reminder_offered_on = seen_on WHERE remind_at IS NOT NULL"
    )

    op.drop_index("ix_awards_player_id", "awards")
    op.create_index("ix_awards_player_id_month", "awards", ["player_id", "month"])
    op.add_column("rounds", sa.Column("moved_at", sa.DateTime(timezone=True)))
    op.add_column("rounds", sa.Column("told", sa.Text()))
    op.add_column("daily_puzzles", sa.Column("number", sa.Integer()))
    op.execute(NUMBER_THE_PUZZLES)
    with op.batch_alter_table("daily_puzzles") as puzzles:
        puzzles.alter_column("number", nullable=False)
        puzzles.create_unique_constraint(
            "uq_daily_puzzles_language_kind_number", ["language", "kind", "number"]
        )

    op.add_column("scores", sa.Column("daily_points", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("scores", sa.Column("daily_reached_at", sa.DateTime(timezone=True)))
    op.execute(ADD_UP_DAILY_AWARDS)
    op.create_index(
        "ix_scores_daily_table",
        "scores",
        ["month", sa.literal_column("daily_points DESC"), "daily_reached_at", "player_id"],
        postgresql_where=HAS_DAILY_POINTS,
        sqlite_where=HAS_DAILY_POINTS,
    )
    empty_score_counts(sa.Column("daily", sa.Boolean(), primary_key=True))
    op.execute(COUNT_SCORES.format(key="false, points", points="points"))
    op.execute(COUNT_SCORES.format(key="true, daily_points", points="daily_points"))


def empty_score_counts(*more: sa.Column[bool]) -> None:
    op.drop_table("score_counts")
    op.create_table(
        "score_counts",
        sa.Column("month", sa.Date(), primary_key=True),
        *more,
        sa.Column("points", sa.Integer(), primary_key=True),
        sa.Column("shard", sa.Integer(), primary_key=True),
        sa.Column("players", sa.Integer(), nullable=False),
    )


def downgrade() -> None:
    """For development: archive games are dropped."""
    empty_score_counts()
    op.execute(COUNT_SCORES.format(key="points", points="points"))
    op.drop_index("ix_scores_daily_table", "scores")
    op.drop_column("scores", "daily_reached_at")
    op.drop_column("scores", "daily_points")
    with op.batch_alter_table("daily_puzzles") as puzzles:
        puzzles.drop_constraint("uq_daily_puzzles_language_kind_number", type_="unique")
        puzzles.drop_column("number")
    op.execute("DELETE FROM rounds WHERE slot = 'archive'")
    op.drop_column("rounds", "told")
    op.drop_column("rounds", "moved_at")
    op.drop_index("ix_awards_player_id_month", "awards")
    op.create_index("ix_awards_player_id", "awards", ["player_id"])
    for name in PLAYER_COLUMNS:
        op.drop_column("players", name)
